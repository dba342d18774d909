//! Refuses text that would cost the parser too much.

use crate::model::{Code, Diagnostic, Step, message};

/// The parser keeps every item in memory. A full board of 1,000 squares has under 15,000, and commas in its labels.
const MOST_ITEMS: usize = 150_000;
/// About a third of a second of the parser's time.
const MOST_STEPS: u64 = 100_000_000;

/// The parser looks at every open bracket for every item. Here a bracket counts as closed only if nothing since its
/// opening could have hidden the closer.
pub fn check(text: &str) -> Result<(), Diagnostic> {
    let mut open = 0;
    let mut in_plain_sight = 0;
    let mut steps = 0;
    let mut items = 0;
    for byte in text.bytes() {
        match byte {
            b'[' | b'{' => (open, in_plain_sight) = (open + 1, in_plain_sight + 1),
            b']' | b'}' if in_plain_sight > 0 => (open, in_plain_sight) = (open - 1, in_plain_sight - 1),
            b'"' | b'\'' | b'#' | b'!' => in_plain_sight = 0,
            _ => {}
        }
        steps += if b"[]{},:?".contains(&byte) { open } else { 0 };
        items += usize::from(b"[{,:?".contains(&byte));
    }
    items += text.split_ascii_whitespace().filter(|word| *word == "-").count();
    if steps > MOST_STEPS || items > MOST_ITEMS { Err(too_intricate()) } else { Ok(()) }
}

pub fn too_intricate() -> Diagnostic {
    Diagnostic::new(Code::TooLarge, message!("fault-intricate")).steps([Step::Starter])
}
