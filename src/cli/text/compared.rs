//! Boards, or one board's house rules, side by side.

use super::table::{DIM, table};
use crate::model::{Code, english};
use crate::report::{Analysed, Compared};

pub fn comparison(boards: &[Compared]) -> String {
    let groups: Vec<_> =
        boards.iter().filter_map(|board| Some(board.result.as_ref().ok()?.figures.timing.group)).collect();
    let mixed = groups.iter().any(|group| *group != groups[0]);
    let heading = ["", "solo turns", "all turns", "typical minutes", "9 in 10", "", ""];
    let mut rows = vec![heading.map(String::from).to_vec()];
    for board in boards {
        let name = english::harmless(
            &board.variant.map_or(board.source.clone(), |variant| format!("{}, {variant}", board.source)),
        );
        rows.push(match &board.result {
            Ok(Analysed { figures, .. }) => {
                let timing = &figures.timing;
                let lengths = &figures.summaries;
                let all = if timing.group.play_on { lengths.turns_to_last } else { lengths.turns_to_win };
                let fails = if timing.is_too_close() { "too close to call" } else { "too long" };
                let verdict = timing.verdict.map(|verdict| if verdict.suits { "suits" } else { fails });
                let verdict =
                    english::joined(verdict.into_iter().chain(timing.simulated_games.map(|_| "simulated")), ", ");
                let whom = if mixed { format!("({})", timing.group.describe()) } else { String::new() };
                let minutes = [timing.shown_typical(), timing.shown_long()].map(|minutes| minutes.to_string());
                [name, format!("{:.2}", lengths.solo_turns.mean), format!("{:.2}", all.mean)]
                    .into_iter()
                    .chain(minutes)
                    .chain([verdict, whom])
                    .collect()
            }
            Err(faults) => {
                let why = faults.iter().find(|fault| fault.is_error()).map(|fault| match fault.code {
                    Code::Trap => format!("trap: a token can get stuck on {}", english::ranges(&fault.squares)),
                    code => format!("{code}: {}", fault.message),
                });
                vec![name, why.unwrap_or_default()]
            }
        });
    }
    let whom = groups
        .first()
        .filter(|_| !mixed)
        .map_or(String::new(), |group| format!(", for {} at {}", group.describe(), group.describe_pace()));
    let is_simulated = |board: &Compared| board.result.as_ref().is_ok_and(|analysed| analysed.figures.sample.is_some());
    let unless = if boards.iter().any(is_simulated) { ", unless marked as simulated" } else { "" };
    format!(
        "{}\n{DIM}Turns are exact averages{unless}. Minutes are estimates{whom}.{DIM:#}\n",
        table(&rows, |column| !(1..=4).contains(&column))
    )
}
