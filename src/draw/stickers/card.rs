//! A card to keep in the box: the changed rules, and the minutes that they save.

use kurbo::{Rect, Size};

use super::change::Change;
use crate::analysis::Timing;
use crate::draw::art::icons;
use crate::draw::kit::Stationery;
use crate::draw::rules::{seats::order_of_play, until};
use crate::draw::tools::palette::Tint;
use crate::draw::tools::pen::Pen;
use crate::model::{Keyword, english};
use crate::scene::geometry::{circle, rounded, spaced};
use crate::scene::{Align, BLACK, Style};
use crate::words::Words;

/// What is set on the card, from the top down. Its unit of height is the size of the type.
enum Row {
    Text { text: String, style: Style, size: f64, is_rule: bool },
    Bar { label: String, minutes: String, share: f64, is_now: bool },
    Space(f64),
}

const BAR: f64 = 1.35;
const BAR_TYPE: f64 = 0.85;
const INDENT: f64 = 1.2;

/// The card is as tall as its words need, within the area. Tells how far down it reaches.
pub fn draw(pen: &mut Pen, area: Rect, sheet: &Stationery, change: &Change) -> f64 {
    const PADDING: f64 = 5.0;
    let mut rows = rows(pen.words(), change);
    // Large print has no fine print.
    for row in rows.iter_mut().filter(|_| sheet.is_large_print()) {
        if let Row::Text { size, .. } = row {
            *size = size.max(BAR_TYPE);
        }
    }
    let inside = area.inset(-PADDING);
    let height = |size| rows.iter().map(|row| row.height(pen, inside.width(), size)).sum::<f64>();
    let size = spaced(sheet.at_least(4.6 * BAR_TYPE) / BAR_TYPE, 1.0, 0.1)
        .find(|&size| height(size) <= inside.height())
        .unwrap_or(1.0);
    let card = area.with_size(Size::new(area.width(), height(size) + 2.0 * PADDING));
    pen.line(&rounded(card, 4.0), 0.5);
    pen.line(&rounded(card.inset(-1.3), 2.9), 0.3);
    let mut top = inside.y0;
    for row in &rows {
        let bottom = top + row.height(pen, inside.width(), size);
        row.draw(pen, Rect { y0: top, y1: bottom + 0.01, ..inside }, size);
        top = bottom;
    }
    icons::star(&mut pen.at((card.x1 - 7.5, card.y0 + 7.8), 4.2));
    card.y1
}

fn rows(words: &Words, change: &Change) -> Vec<Row> {
    let text = |text, style, size| Row::Text { text, style, size, is_rule: false };
    let (before, after) = (change.before.1, change.after.1);
    let mut rows = vec![
        text(words.say("stickers-card"), Style::Bold, 1.45),
        text(crate::words::title(change.before.0), Style::Regular, 0.85),
        Row::Space(0.7),
    ];
    for text in rules(words, change) {
        rows.extend([Row::Text { text, style: Style::Regular, size: 1.0, is_rule: true }, Row::Space(0.35)]);
    }
    let mut compare = |id, minutes: fn(&Timing) -> (f64, f64)| {
        let longest = before.minutes.p90.max(after.minutes.p90);
        let bar = |label, timing, is_now| {
            let (length, shown) = minutes(timing);
            let minutes = words.say_with("stickers-minutes", [("minutes", shown.into())]);
            Row::Bar { label: words.say(label), minutes, share: length / longest, is_now }
        };
        rows.extend([Row::Space(0.55), text(words.say(id), Style::Bold, 0.9)]);
        rows.extend((!change.is_needless()).then(|| bar("stickers-minutes.before", before, false)));
        rows.push(bar("stickers-minutes.now", after, true));
    };
    compare("stickers-typical", |timing| (timing.minutes.median, timing.shown_typical()));
    compare("stickers-long", |timing| (timing.minutes.p90, timing.shown_long()));
    let until = if after.group.play_on && !change.after.0.rules.together { "everyone" } else { "winner" };
    let note = words.say_with("stickers-estimate", [("players", after.group.players.into()), ("until", until.into())]);
    let simulated = before.simulated_games.or(after.simulated_games).map(|_| words.say("length-is-simulated"));
    rows.extend([
        Row::Space(0.6),
        text(english::joined([note].into_iter().chain(simulated), " "), Style::Regular, 0.72),
    ]);
    rows
}

fn rules(words: &Words, change: &Change) -> Vec<String> {
    /// More squares than this are left to the map.
    const MOST_NAMED: usize = 12;
    let (before, after) = (change.before.0, change.after.0);
    let covered = change.covered();
    let named = words.all_of(covered.iter().map(|&square| before.number_of(square)));
    let cover = match covered.len() {
        0 => None,
        1..=MOST_NAMED => {
            Some(words.say_with("stickers-cover", [("squares", named.into()), ("count", covered.len().into())]))
        }
        _ => Some(words.say("stickers-cover-many")),
    };
    let finish = match change.new_finish() {
        Some(square) => {
            Some(words.say_with("stickers-race", [("square", before.number_of(square).into()), until(after)]))
        }
        None => (after.rules.finish != before.rules.finish)
            .then(|| words.say_with("rule-finish", [("finish", after.rules.finish.word().into()), until(after)])),
    };
    let rest = words.say(if change.is_needless() { "stickers-needless" } else { "stickers-rest" });
    let has_head_start = after.group.seated().seats.iter().any(|seat| seat.head_start > 0);
    let head_starts = order_of_play(words, after).filter(|_| has_head_start);
    cover.into_iter().chain(finish).chain(head_starts).chain([rest]).collect()
}

impl Row {
    fn height(&self, pen: &Pen, width: f64, unit: f64) -> f64 {
        match self {
            Self::Text { text, style, size, is_rule } => {
                pen.speech().paragraph(text, *style).height(text_width(width, unit, *size, *is_rule), size * unit)
            }
            Self::Bar { .. } => BAR * unit,
            Self::Space(height) => height * unit,
        }
    }

    fn draw(&self, pen: &mut Pen, area: Rect, unit: f64) {
        match self {
            Self::Text { text, style, size, is_rule } => {
                let x0 = area.x0 + if *is_rule { INDENT * unit } else { 0.0 };
                if *is_rule {
                    pen.tinted(&circle((area.x0 + 0.35 * unit, area.y0 + 0.65 * unit), 0.24 * unit), Tint::Goal, 0.35);
                }
                let x1 = x0 + text_width(area.width(), unit, *size, *is_rule);
                pen.paragraph(
                    &pen.speech().paragraph(text, *style),
                    Rect { x0, x1, ..area },
                    size * unit,
                    Align::Start,
                );
            }
            Self::Bar { label, minutes, share, is_now } => {
                let size = BAR_TYPE * unit;
                let baseline = area.center().y + 0.28 * unit;
                let [label_room, minutes_room] = [4.2 * unit, 5.0 * unit];
                let label_size = pen.size_within(label, label_room - 1.0, size, Style::Regular);
                pen.write(label, (area.x0, baseline), label_size, Style::Regular, 0.0);
                let length = (share * (area.width() - label_room - minutes_room)).max(unit);
                let bar = Rect::from_origin_size((area.x0 + label_room, area.y0 + 0.25 * unit), (length, 0.85 * unit));
                pen.tinted(&rounded(bar, 0.4 * unit), Tint::Down, 0.35);
                if *is_now {
                    pen.fill(&rounded(bar, 0.4 * unit), BLACK);
                }
                let style = if *is_now { Style::Bold } else { Style::Regular };
                let size = pen.size_within(minutes, area.x1 - bar.x1 - 1.5, size, style);
                pen.write(minutes, (bar.x1 + 1.5, baseline), size, style, 0.0);
            }
            Self::Space(_) => {}
        }
    }
}

/// A rule leaves room for its dot, and the heading for the star in the corner.
fn text_width(width: f64, unit: f64, size: f64, is_rule: bool) -> f64 {
    const STAR: f64 = 8.0;
    match is_rule {
        true => width - INDENT * unit,
        false if size > 0.8 => width - STAR,
        false => width,
    }
}
