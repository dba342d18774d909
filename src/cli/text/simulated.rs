//! Simulated games beside the exact figures.

use super::table::{BOLD, table};
use crate::analysis::{Fit, Played};
use crate::model::{After, Course, Movement, english};
use crate::report::{Simulated, describe};

const SHAPES: [&str; 6] = ["circle", "square", "triangle", "heart", "cross", "moon"];

impl Simulated {
    pub fn words(&self) -> String {
        let (Fit { chi_squared, degrees_of_freedom, p_value }, players) = (self.fit(), self.exact.timing.group.players);
        let is_solved = self.exact.sample.is_none();
        let if_known = |is_known: bool, figure: String| if is_known { figure } else { "-".into() };
        let agreement = match p_value {
            _ if !is_solved => "With so many who bump, only the games that are played alone have exact figures.",
            _ if degrees_of_freedom == 0 => "That is too little variety to test against the exact figures.",
            0.001.. => "The results agree with the exact figures.",
            _ => "The results differ from the exact figures by more than luck should allow. Try another --seed.",
        };
        let games = english::count(self.observed.games() as usize, "game");
        let headline =
            format!("{BOLD}Played {games} with {}. {agreement}{BOLD:#}\n", english::count(players, "player"));

        let mut rows = vec![["", "average", "95% interval", "exact", "9 in 10", "exact"].map(String::from).to_vec()];
        let lengths =
            self.exact.titles().iter().copied().zip(self.observed.lengths.each()).zip(self.exact.summaries.each());
        for (row, ((title, seen), exact)) in lengths.enumerate() {
            let (summary, [low, high]) = (seen.summary(), seen.mean_interval());
            let interval = if seen.games() > 1 { format!("{low:.2} to {high:.2}") } else { "-".into() };
            rows.push(vec![
                title.into(),
                format!("{:.2}", summary.mean),
                interval,
                if_known(is_solved || row == 0, format!("{:.2}", exact.mean)),
                summary.p90.to_string(),
                if_known(is_solved || row == 0, exact.p90.to_string()),
            ]);
        }
        let seats = self
            .observed
            .win_chance_by_seat()
            .into_iter()
            .zip(self.observed.win_intervals())
            .zip(&self.exact.win_chance_by_seat);
        let is_team = self.exact.team.is_some();
        for (seat, ((seen, [low, high]), exact)) in
            seats.enumerate().filter(|&(seat, _)| if is_team { seat == 0 } else { players > 1 })
        {
            let [seen, low, high, exact] = [seen, low, high, *exact].map(|share| format!("{:.2}", 100.0 * share));
            rows.push(
                [
                    format!(
                        "{} wins, %",
                        if is_team { "The team".into() } else { describe::player(&self.board, seat) }
                    ),
                    seen,
                    format!("{low} to {high}"),
                    if_known(is_solved, exact),
                    String::new(),
                    String::new(),
                ]
                .to_vec(),
            );
        }
        let tested = match (self.tests_the_table(), is_team) {
            (true, true) => "all turns to the end",
            (true, false) => "all turns to a winner",
            (false, _) => "one player's turns",
        };
        let test = format!(
            "Chi-squared on {tested}: {chi_squared:.1}, with {degrees_of_freedom} degrees of freedom; p = \
             {p_value:.3}.\n"
        );
        let story = self.trace.as_ref().map(|trace| self.story(trace));
        english::joined(story.into_iter().chain([headline, table(&rows, |column| column == 0), test]), "\n")
    }

    fn story(&self, trace: &[Played]) -> String {
        let course = Course::new(&self.board);
        let group = self.exact.timing.group;
        let mut story = String::new();
        let mut round = 0;
        let mut home = 0;
        for step in trace {
            if std::mem::replace(&mut round, step.round) != step.round {
                story += &format!("Round {round}\n");
            }
            let player = describe::player(&self.board, step.seat);
            if let Some(taken) = step.rival {
                let steps = self.board.rules.rival_steps;
                story += &format!("  {player} gets the sun, which takes step {taken} of {steps}.\n");
                story += if taken == steps { "The sun has set, and it is bedtime.\n" } else { "" };
                continue;
            }
            let Some((faces, throw, played)) = &step.roll else {
                story += &format!("  {player} misses a turn.\n");
                continue;
            };
            story += &format!(
                "  {player} {}: {}.\n",
                match self.board.rules.movement {
                    Movement::Match => format!("spins the {}", SHAPES[faces[0] - 1]),
                    Movement::Count => format!("rolls {}", english::joined(faces, " + ")),
                },
                describe::played(&self.board, &course, step.from, throw.total, *played)
            );
            story.extend(
                step.bumped
                    .map(|seat| format!("  {} is bumped back to the start.\n", describe::player(&self.board, seat))),
            );
            home += usize::from(played.after == After::Home);
            if played.after == After::Home && home == 1 {
                let player = if self.board.rules.together { "Everybody" } else { &player };
                story += &format!("{player} wins in round {round}.\n");
                if !group.play_on {
                    break;
                }
            }
        }
        story
    }
}
