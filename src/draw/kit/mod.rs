//! The rest of the game on paper: the rules, a spinner, a die and tokens.

mod die;
mod spinner;
mod tokens;

use kurbo::Rect;

use crate::draw::rules::{cards, wording};
use crate::draw::tools::assets::{Assets, missing_glyph};
use crate::draw::tools::pen::Pen;
use crate::draw::tools::speech::Speech;
use crate::draw::{Sheet, worlds};
use crate::model::{Board, Diagnostic, Place};
use crate::scene::geometry::{polyline, spaced};
use crate::scene::{Align, Page, Paragraph, Style};

/// `length` is a sentence on how long games last.
pub fn pages(
    board: &Board,
    length: &str,
    players: usize,
    paper: Sheet,
    assets: &Assets,
) -> Result<Vec<Page>, Diagnostic> {
    let own = board.instructions.as_ref().map(|text| Paragraph::new(text, &assets.fonts, Style::Regular)).transpose();
    let own = own.map_err(|letter| missing_glyph(letter, Place::Key("instructions")))?;
    let die = board.rules.die.simplest();
    let speech = &Speech::new(board, assets)?;
    let headed = |id: &str, fill: &dyn Fn(&mut Pen, Rect)| sheet(paper, speech, &speech.words.say(id), fill);
    let mut pages = vec![
        headed("kit-rules", &|pen, area| rules(pen, area, board, own.as_ref(), length)),
        spinner_page(board, paper, speech),
    ];
    if die::can_fold(&die) {
        pages.push(headed("kit-die.heading", &|pen, area| die::draw(pen, area, &die, board.rules.dice_count)));
    }
    pages.extend(token_pages(board, players, paper, speech));
    Ok(pages)
}

/// What each further table of a class needs: a spinner and tokens.
pub fn for_a_table(board: &Board, players: usize, paper: Sheet, assets: &Assets) -> Result<Vec<Page>, Diagnostic> {
    let speech = &Speech::new(board, assets)?;
    Ok([spinner_page(board, paper, speech)].into_iter().chain(token_pages(board, players, paper, speech)).collect())
}

fn spinner_page(board: &Board, paper: Sheet, speech: &Speech) -> Page {
    sheet(paper, speech, &speech.words.say("kit-spinner.heading"), |pen, area| {
        spinner::draw(pen, area, &board.rules.die.simplest(), board.rules.dice_count)
    })
}

fn token_pages(board: &Board, players: usize, paper: Sheet, speech: &Speech) -> Vec<Page> {
    let heading = speech.words.say("kit-tokens.heading");
    let page = |first| sheet(paper, speech, &heading, |pen, area| tokens::draw(pen, area, board, first));
    (0..players).step_by(tokens::PER_SHEET).map(page).collect()
}

/// A page with a heading, and a line to check the printer's scale by.
pub(super) fn sheet(paper: Sheet, speech: &Speech, heading: &str, fill: impl FnOnce(&mut Pen, Rect)) -> Page {
    let area = paper.printable.inset(-0.5);
    speech.page(paper.size, |pen| {
        let size = pen.size_within(heading, area.width(), 10.0, Style::Bold);
        pen.write(heading, (area.x0, area.y0 + 8.0), size, Style::Bold, 0.0);
        fill(pen, Rect::new(area.x0, area.y0 + 14.0, area.x1, area.y1 - 10.0));
        let ticks = spaced(area.x0, area.x0 + 100.0, 10.0).flat_map(|x| polyline([(x, area.y1), (x, area.y1 - 2.5)]));
        pen.line(&polyline([(area.x0, area.y1), (area.x0 + 100.0, area.y1)]).into_iter().chain(ticks).collect(), 0.3);
        let scale = speech.paragraph(&speech.words.say("kit-scale"), Style::Regular);
        let room = Rect::new(area.x0 + 103.0, area.y1 - 8.0, area.x1, area.y1 + 0.5);
        let size = scale.size_to_fit(room.size(), 3.3);
        pen.paragraph(
            &scale,
            Rect { y0: room.y1 - scale.height(room.width(), size) - 0.01, ..room },
            size,
            Align::Start,
        );
    })
}

/// Sets directions at the top of an area, and gives what is left of it.
fn directions(pen: &mut Pen, area: Rect, text: &str) -> Rect {
    let room = area.with_size((area.width(), area.height() / 2.0));
    let height = pen.paragraph(&pen.speech().paragraph(text, Style::Regular), room, 4.2, Align::Start);
    Rect { y0: area.y0 + height + 6.0, ..area }
}

fn rules(pen: &mut Pen, mut area: Rect, board: &Board, own: Option<&Paragraph>, length: &str) {
    const HEADINGS: f64 = 46.0;
    let speech = pen.speech();
    let words = pen.words();
    let plain = |(heading, text): wording::Headed| (heading, speech.paragraph(&text, Style::Regular));
    let mut rows = Vec::new();
    match own {
        Some(instructions) => rows.push((words.say("kit-own-rules"), instructions.clone())),
        None => {
            let cards = wording::cards(board, false);
            let height = if cards.len() > 6 { 60.0 } else { 36.0 };
            cards::draw(
                &mut pen.on_page().with(worlds::palette(board)),
                board,
                &cards,
                Rect { y1: area.y0 + height, ..area },
                1.1,
            );
            area.y0 += height + 6.0;
            rows.extend(wording::rules(board).into_iter().map(plain));
            // The race has its own rule for a turn, and nothing to pass over.
            if !wording::is_number_race(board) {
                rows.insert(1, plain(wording::passage(words, "rule-turn", [])));
            }
            rows.push(plain((words.say("rule-length.heading"), length.into())));
        }
    }
    let tips_from = rows.len();
    rows.extend(wording::tips(board).into_iter().map(plain));
    let width = area.width() - HEADINGS;
    let rows = Vec::from_iter(rows.into_iter().map(|(heading, text)| (speech.paragraph(&heading, Style::Bold), text)));
    let tall = |(heading, text): &(Paragraph, Paragraph), size: f64| {
        f64::max(heading.height(HEADINGS - 4.0, size), text.height(width, size)) + size
    };
    let height = |size: f64| rows.iter().map(|row| tall(row, size)).sum::<f64>() + 4.0 * size;
    let size = spaced(4.6, 1.0, 0.1).find(|&size| height(size) <= area.height()).unwrap_or(1.0);
    for (index, row @ (heading, text)) in rows.iter().enumerate() {
        if index == tips_from {
            let tips = words.say("tips");
            let large = pen.size_within(&tips, area.width(), 1.5 * size, Style::Bold);
            pen.write(&tips, (area.x0, area.y0 + 2.2 * size), large, Style::Bold, 0.0);
            area.y0 += 3.8 * size;
        }
        pen.paragraph(heading, Rect { x1: area.x0 + HEADINGS - 4.0, ..area }, size, Align::Start);
        pen.paragraph(text, Rect { x0: area.x0 + HEADINGS, ..area }, size, Align::Start);
        area.y0 += tall(row, size);
    }
}
