//! Bytes, however they were saved, to text with plain line ends.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::Source;
use super::source::Span;
use crate::model::{Code, Diagnostic, Faults, limits, message};

/// Files that people mistake for text: how each begins, and what it is.
const IMPOSTORS: &[(&[u8], &str)] = &[
    (br"{\rtf", "rtf"),
    (b"%PDF-", "pdf"),
    (b"PK\x03\x04", "document"),
    (b"\xd0\xcf\x11\xe0", "document"),
    (b"\x89PNG", "picture"),
    (b"\xff\xd8\xff", "picture"),
    (b"<svg", "picture"),
];

/// The text, and a warning if its encoding had to be guessed.
pub fn decode(bytes: &[u8]) -> Result<(String, Option<Diagnostic>), Faults> {
    if let Some(&(_, kind)) = IMPOSTORS.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Diagnostic::new(Code::Syntax, message!("fault-not-plain-text", kind)).into());
    }
    if bytes.len() > limits::BOARD_BYTES + limits::CARRIED_BYTES || without_pictures(bytes) > limits::BOARD_BYTES {
        return Err(Diagnostic::new(Code::TooLarge, message!("fault-large-file")).into());
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked_encoding(bytes), 0));
    let Some(text) = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]) else {
        return Err(Diagnostic::new(Code::Syntax, message!("fault-broken-text", encoding = encoding.name())).into());
    };
    // Old DOS editors end a file with Ctrl-Z.
    let text = text.trim_end_matches(['\u{1a}', '\0']).replace("\r\n", "\n");
    let text = text.replace(['\r', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    let at_first = |diagnostic: Diagnostic, suspect: fn(char) -> bool| {
        let start = text.find(suspect)?;
        Some(Source::new(text.clone()).point(diagnostic, Span { start, length: 0 }))
    };
    let control = Diagnostic::new(Code::Syntax, message!("fault-control-character"));
    let unprintable = |c: char| (c.is_control() && !matches!(c, '\n' | '\t')) || matches!(c, '\u{fffe}' | '\u{ffff}');
    if let Some(fault) = at_first(control, unprintable) {
        return Err(fault.into());
    }
    let guess = Diagnostic::new(Code::Encoding, message!("fault-guessed-encoding", encoding = encoding.name()));
    let is_guessed = ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding);
    let warning = is_guessed.then(|| at_first(guess, |c| !c.is_ascii())).flatten();
    Ok((text, warning))
}

/// A file's size, less its white space and its long runs of base64, which cost the parser little.
fn without_pictures(bytes: &[u8]) -> usize {
    const LONG: usize = 60;
    let is_base64 = |byte: &u8| byte.is_ascii_alphanumeric() || b"+/\0".contains(byte);
    let runs = bytes.chunk_by(|a, b| is_base64(a) && is_base64(b));
    runs.filter(|run| run.len() < LONG && !run[0].is_ascii_whitespace()).map(<[u8]>::len).sum()
}

fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    // In UTF-16, every digit and English letter has a zero byte on the same side.
    let zeros = |side: usize| bytes.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > 4 * even && odd > bytes.len() / 8 => UTF_16LE,
        (even, odd) if even > 4 * odd && even > bytes.len() / 8 => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            // One accent fits many Latin alphabets. Naming a Western country settles those as Windows-1252.
            detector.guess(Some(b"fr"), Utf8Detection::Deny)
        }
    }
}
