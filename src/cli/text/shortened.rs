//! Ways to shorten a board that is already printed.

use super::table::{BOLD, DIM};
use crate::model::english;
use crate::report::Shortened;

impl Shortened {
    pub fn words(&self) -> String {
        let mut text = format!("{BOLD}{}{BOLD:#}\n", self.before.sentence());
        if self.before.suits() {
            return text + "Nothing needs to change.\n";
        }
        text += "\n";
        for (number, option) in (1..).zip(&self.found.options) {
            text += &format!("  {number}. {}\n", english::capitalised(&self.sentence(option).to_string()));
        }
        let proof = self.proof();
        let pace = self.before.group.describe_pace();
        text + &format!("\n{proof}\n{DIM}A long game is 1 in 10. Minutes are estimates, at {pace}.{DIM:#}\n")
    }
}
