//! Boards, or one board's house rules, side by side.

use serde_json::{Value, json};

use super::{Analysed, DIM, diagnostics, merged, table};
use crate::model::{Code, Faults, words};

pub struct Compared {
    pub source: String,
    /// The house rule in force, when variants are compared.
    pub variant: Option<&'static str>,
    pub result: Result<Analysed, Faults>,
}

impl Compared {
    pub fn json(&self) -> Value {
        let figures =
            self.result.as_ref().map_or_else(|faults| diagnostics::json(&self.source, faults), Analysed::json);
        let variant = json!(self.variant.map(|variant| json!({"variant": variant})));
        merged([json!({"source": self.source}), variant, json!({"ok": self.result.is_ok()}), figures])
    }
}

pub fn comparison(boards: &[Compared]) -> String {
    let parties: Vec<_> =
        boards.iter().filter_map(|board| Some(board.result.as_ref().ok()?.figures.timing.party)).collect();
    let mixed = parties.iter().any(|party| *party != parties[0]);
    let heading = ["", "solo turns", "all turns", "typical minutes", "9 in 10", "", ""];
    let mut rows = vec![heading.map(String::from).to_vec()];
    for board in boards {
        let name = words::harmless(
            &board.variant.map_or(board.source.clone(), |variant| format!("{}, {variant}", board.source)),
        );
        rows.push(match &board.result {
            Ok(Analysed { figures, .. }) => {
                let (timing, lengths) = (&figures.timing, &figures.summaries);
                let all = if timing.party.play_on { lengths.turns_to_last } else { lengths.turns_to_win };
                let verdict = timing.verdict.map_or("", |verdict| if verdict.suits { "suits" } else { "too long" });
                let whom = if mixed { format!("({})", timing.party.describe()) } else { String::new() };
                let minutes = [timing.minutes.median, timing.minutes.p90].map(words::minutes);
                [name, format!("{:.2}", lengths.solo_turns.mean), format!("{:.2}", all.mean)]
                    .into_iter()
                    .chain(minutes)
                    .chain([verdict.into(), whom])
                    .collect()
            }
            Err(faults) => {
                let why = faults.iter().find(|fault| fault.is_error()).map(|fault| match fault.code {
                    Code::Trap => format!("trap: a token can get stuck on {}", words::ranges(&fault.squares)),
                    code => format!("{code}: {}", fault.message),
                });
                vec![name, why.unwrap_or_default()]
            }
        });
    }
    let whom = parties.first().filter(|_| !mixed).map_or(String::new(), |party| {
        format!(", for {} at {} seconds a roll", party.describe(), party.seconds_per_roll)
    });
    format!(
        "{}\n{DIM}Turns are exact averages. Minutes are estimates{whom}.{DIM:#}\n",
        table(&rows, |column| !(1..=4).contains(&column))
    )
}
