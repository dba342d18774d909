//! Diagnostics, with the line of the file that each is about.

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use crate::model::{Diagnostic, Position, english};
use crate::report::Voice;

/// A longer line is not shown. It would be a whole file of JSON, or no board at all.
const LONGEST_LINE: usize = 2_000;

/// In colour, which is stripped again wherever the output is not a terminal.
pub fn words(source: &str, diagnostics: &[Diagnostic], voice: &dyn Voice) -> String {
    let source = english::harmless(source);
    diagnostics.iter().map(|diagnostic| one(&source, diagnostic, voice) + "\n\n").collect()
}

fn one(source: &str, diagnostic: &Diagnostic, voice: &dyn Voice) -> String {
    let level = if diagnostic.is_error() { Level::ERROR } else { Level::WARNING };
    let mut group = annotate_snippets::Group::with_title(
        level.primary_title(english::harmless(&diagnostic.message.to_string())).id(diagnostic.code.to_string()),
    );
    let mut lines: Vec<&Position> = Vec::new();
    for position in &diagnostic.positions {
        if !lines.iter().any(|seen| seen.line == position.line) {
            lines.push(position);
        }
    }
    for first in lines {
        if first.text.len() > LONGEST_LINE {
            group = group.element(Origin::path(source).line(first.line).char_column(first.column));
            continue;
        }
        let line = english::harmless(&first.text);
        let byte = |characters: usize| line.char_indices().nth(characters).map_or(line.len(), |(index, _)| index);
        let here = diagnostic.positions.iter().filter(|position| position.line == first.line);
        let marks: Vec<_> =
            here.map(|at| AnnotationKind::Primary.span(byte(at.column - 1)..byte(at.column - 1 + at.width))).collect();
        group = group.element(Snippet::source(line).path(source).line_start(first.line).annotations(marks));
    }
    Renderer::styled().render(&[group.element(Level::HELP.message(english::harmless(&voice.help(diagnostic))))])
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::model::Keyword;
    use crate::report::advice::InFile;

    #[test]
    fn the_faults_of_any_text_can_be_shown() {
        let scraps: Vec<&str> =
            "squares|ladders|labels|: |:|\n|\n  |- |, |[|]|{|}|\"|“|\\| #1|4|-3|\t|é|🐸| ".split('|').collect();
        let random = &mut crate::samples::random(1);
        for length in (0..1500).map(|case| case % 30) {
            let file: String = (0..length).map(|_| *scraps.choose(random).unwrap()).collect();
            let diagnostics = crate::spec::read(file.as_bytes()).diagnostics;
            let shown = words("file", &diagnostics, &InFile);
            assert!(diagnostics.iter().all(|diagnostic| shown.contains(diagnostic.code.word())), "{file}");
        }
    }
}
