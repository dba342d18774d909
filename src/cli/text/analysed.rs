//! A board's exact figures: the verdict first, and then the numbers behind it.

use statrs::distribution::DiscreteCDF;

use super::table::{BOLD, DIM, table};
use crate::analysis::{Minutes, Summary, duration};
use crate::model::{Kind, english};
use crate::report::{Analysed, Voice, describe};

impl Analysed {
    /// The verdict, and what to try.
    pub fn headline(&self, voice: &dyn Voice) -> String {
        let lead = if self.figures.timing.is_too_long() { "Try: " } else { "" };
        let advice = self.advice.as_ref().map_or(String::new(), |advice| format!("{lead}{}\n", voice.advice(advice)));
        let practice = self.practice.as_ref().map_or(String::new(), |practice| {
            describe::practice(&self.board, practice, self.figures.timing.group.repeats) + "\n"
        });
        format!("{BOLD}{}{BOLD:#}\n{}{advice}{practice}", self.figures.timing.sentence(), self.head_starts())
    }

    fn head_starts(&self) -> String {
        let seats =
            self.figures.timing.group.head_starts.0.into_iter().zip(&self.figures.win_chance_by_seat).enumerate();
        let line = |(seat, (square, &chance))| {
            let name = describe::player(&self.board, seat);
            format!("{name} starts on {square}, and wins {} of games.\n", english::percent(chance))
        };
        seats.filter(|(_, (square, _))| *square > 0).map(line).collect()
    }

    /// Says that the minutes are an estimate, and on what it rests.
    pub fn caveat(&self) -> String {
        let turns = self.method();
        format!("{DIM}{turns}Minutes are estimates, at {}.{DIM:#}\n", self.figures.timing.group.describe_pace())
    }

    fn method(&self) -> String {
        let alone = "What is said of one player, or of a jump's uses, is for a token that plays alone.";
        match &self.figures.sample {
            Some(sample) => {
                let [low, high] = sample.lengths.turns_to_win.mean_interval();
                format!(
                    "{alone}\nThe group's figures are simulated, as so many who bump cannot be solved: the average \
                     turns to a winner are {low:.2} to {high:.2} (95% interval).\n"
                )
            }
            None if self.board.rules.tokens_meet(self.figures.timing.group.players) => {
                format!("{alone}\nTurns are exact. ")
            }
            None if self.figures.team.is_none() && !self.figures.is_plain_race => {
                "What is said of one player is for a token with no head start.\nTurns are exact. ".into()
            }
            None => "Turns are exact. ".into(),
        }
    }

    pub fn words(&self, voice: &dyn Voice) -> String {
        let title = format!(
            "{}: {}\n",
            english::harmless(&crate::words::title(&self.board)),
            describe::board_and_rules(&self.board)
        );
        let parts = [
            self.headline(voice),
            title,
            self.histogram(),
            self.lengths(),
            self.facts(),
            self.jumps(),
            self.action_uses(),
            self.caveat(),
        ];
        english::joined(parts.iter().filter(|part| !part.is_empty()), "\n")
    }

    /// The share of games that end in each stretch of minutes.
    fn histogram(&self) -> String {
        const WIDTH: f64 = 36.0;
        let timing = &self.figures.timing;
        let turns = &timing.turns;
        let per_turn = timing.minutes_per_turn();
        // Whole turns to a bar, or some bars would hold one turn more than their neighbours.
        let (first, last) = (turns.inverse_cdf(0.002) - 1, turns.inverse_cdf(0.98));
        let stride = (last - first).div_ceil(10);
        // One bar ends just where the time is up.
        let aim = timing.group.turns_allowed(timing.minutes.rolls_per_turn).filter(|&aim| first < aim && aim <= last);
        let start = aim.map_or(first + stride, |aim| first + 1 + (aim - first - 1) % stride);
        let ends: Vec<u64> = (start..last + stride).step_by(stride as usize).collect();
        let before = |end: u64| if end == start { 0.0 } else { turns.cdf(end - stride) };
        let mut bars: Vec<(String, f64)> = ends
            .iter()
            .map(|&end| (format!("to {}", english::minutes(end as f64 * per_turn)), turns.cdf(end) - before(end)))
            .collect();
        bars.extend(ends.last().map(|&end| ("longer".into(), turns.sf(end))).filter(|bar| bar.1 > 1e-9));
        let tallest = bars.iter().map(|bar| bar.1).fold(0.0, f64::max);
        let aim_row = aim.map(|aim| ends.partition_point(|&end| end < aim));
        let mut rows = vec![vec!["minutes".into(), "games".into(), String::new()]];
        for (row, (label, share)) in bars.into_iter().enumerate() {
            let eighths = (8.0 * WIDTH * share / tallest).round() as usize;
            let bar = "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
            rows.push(vec![
                label,
                format!("{:.0}%", 100.0 * share.max(0.0)),
                bar + if aim_row == Some(row) { " ← the aim" } else { "" },
            ]);
        }
        table(&rows, |column| column == 2)
    }

    fn lengths(&self) -> String {
        let heading = ["", "average", "spread", "least", "likeliest", "typical", "9 in 10", "99 in 100"]
            .map(String::from)
            .to_vec();
        let row = |(index, (title, summary)): (usize, (&str, &Summary))| {
            let mark = if index > 0 && self.figures.sample.is_some() { " (simulated)" } else { "" };
            let whole = [summary.min, summary.mode, summary.median, summary.p90, summary.p99].map(english::thousands);
            [format!("{title}{mark}"), format!("{:.2}", summary.mean), format!("{:.2}", summary.sd)]
                .into_iter()
                .chain(whole)
                .collect()
        };
        let rows = self.figures.titles().iter().copied().zip(self.figures.summaries.each()).enumerate().map(row);
        table(&[heading].into_iter().chain(rows).collect::<Vec<_>>(), |column| column == 0)
    }

    fn facts(&self) -> String {
        let figures = &self.figures;
        let group = self.figures.timing.group;
        let fraction =
            self.exact_mean.as_ref().map_or(String::new(), |fraction| format!(", which is exactly {fraction}"));
        let who = if figures.team.is_some() { "With no rival, the token" } else { "One player" };
        let mut facts =
            vec![format!("{who} needs {:.6} turns on average{fraction}.", figures.summaries.solo_turns.mean)];
        facts.extend(figures.timing.verdict.map(|verdict| {
            format!(
                "{} of games end within {}.",
                english::capitalised(&english::percent(verdict.chance_within_budget)),
                english::duration(verdict.budget_minutes)
            )
        }));
        if let Some(team) = figures.team {
            let [wins, close] = [team.win_chance, team.close_finish].map(|chance| format!("{:.1}%", 100.0 * chance));
            facts.extend((self.board.rules.rival_steps > 0).then(|| {
                format!(
                    "The team wins {wins} of games. In {close}, whichever side loses is within two moves of winning."
                )
            }));
        } else if group.players > 1 {
            let (way, Minutes { median, p90, .. }) = match group.play_on {
                true => ("Stopping at the first winner", figures.minutes_to_win),
                false => ("Playing on until everyone is home", figures.minutes_to_last),
            };
            facts.push(format!(
                "{way} typically takes about {}, and 9 in 10 end within {}.",
                duration(median.round().max(1.0)),
                duration(p90.ceil())
            ));
            let seats = figures.win_chance_by_seat.iter().enumerate().map(|(seat, chance)| {
                let name = self.board.group.seats.get(seat).and_then(|seat| seat.name.as_deref());
                format!("{}{:.1}%", name.map_or(String::new(), |name| english::harmless(name) + " "), 100.0 * chance)
            });
            facts.push(format!("Chance of winning, in order of play: {}.", english::joined(seats, ", ")));
        }
        facts.extend(figures.play.halfway.map(|halfway| {
            format!(
                "Whoever leads half-way (after round {}) goes on to lose {} of the time ({}).",
                halfway.round,
                english::percent(halfway.leader_loses),
                halfway.method
            )
        }));
        facts.extend(describe::play(&self.board, figures.play));
        let mut rolls: Vec<String> =
            figures.shortest.iter().map(|(throw, played)| format!("{} ({})", throw.total, played.to)).collect();
        if rolls.len() > 24 {
            rolls.splice(12..rolls.len() - 6, ["…".to_owned()]);
        }
        let least = english::count(figures.summaries.solo_turns.min as usize, "turn");
        facts.push(format!("A shortest game takes {least}. Rolls (and squares): {}.", rolls.join(", ")));
        facts.join("\n") + "\n"
    }

    fn action_uses(&self) -> String {
        let heading = ["square", "action", "uses a game"].map(String::from).to_vec();
        let rows = self
            .actions()
            .map(|(square, action, uses)| vec![square.to_string(), action.to_string(), format!("{uses:.2}")]);
        let rows: Vec<_> = [heading].into_iter().chain(rows).collect();
        if rows.len() > 1 { table(&rows, |column| column == 1) } else { String::new() }
    }

    /// Ladders and snakes side by side.
    fn jumps(&self) -> String {
        let [ladders, snakes] = [Kind::Ladder, Kind::Snake].map(|kind| {
            let jumps = self.board.jumps.iter().zip(&self.figures.uses).filter(|(jump, _)| jump.kind == kind);
            let heading = [self.board.theme.way(kind).to_string(), "uses a game".into()];
            let rows: Vec<[String; 2]> = jumps.map(|(jump, uses)| [jump.to_string(), format!("{uses:.2}")]).collect();
            if rows.is_empty() { rows } else { [vec![heading], rows].concat() }
        });
        let row = |index: usize| {
            [&ladders, &snakes]
                .into_iter()
                .filter(|side| !side.is_empty())
                .flat_map(|side| side.get(index).cloned().unwrap_or_default())
                .collect()
        };
        table(&(0..ladders.len().max(snakes.len())).map(row).collect::<Vec<_>>(), |_| false)
    }
}
