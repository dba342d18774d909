//! One page of pictures of a board's figures.

use kurbo::{Point, Rect, Size, Vec2};
use statrs::distribution::DiscreteCDF;

use super::diagram;
use super::plots::{self, FAINT, Plot};
use crate::analysis::{Figures, Histogram, Length, Lengths, Observed, Timing};
use crate::draw::Sheet;
use crate::draw::tools::assets::{Assets, missing_glyph};
use crate::draw::tools::pen::Pen;
use crate::model::{Board, Diagnostic, Place, english};
use crate::scene::geometry::{closed, polyline, rectangle, rounded, spaced};
use crate::scene::{Align, Colour, Page, Paragraph, Style};

/// The least room that the plots are laid out in, in millimetres before they are scaled to the paper.
const ROOM: Size = Size::new(186.0, 245.0);

/// A heading across the top of `area`.
pub fn title(pen: &mut Pen, board: &Board, area: Rect, assets: &Assets) -> Result<(), Diagnostic> {
    let title = Paragraph::new(&crate::words::title(board), &assets.fonts, Style::Bold)
        .map_err(|letter| missing_glyph(letter, Place::Key("name")))?;
    pen.paragraph(&title, Rect { y1: area.y0 + 10.5, ..area }, 8.5, Align::Start);
    Ok(())
}

/// `rules` describes the board in one line.
pub fn page(
    board: &Board,
    rules: &str,
    figures: &Figures,
    observed: &Observed,
    paper: Sheet,
    assets: &Assets,
) -> Result<Page, Diagnostic> {
    let mut items = Vec::new();
    let mut pen = Pen::new(&mut items);
    let scale = f64::min(paper.printable.width() / ROOM.width, paper.printable.height() / ROOM.height);
    let area = (paper.printable.size() / scale).to_rect().inset(-2.0);
    let mut pen = pen.at(paper.printable.origin(), scale);
    let band = |top: f64, bottom: f64| Rect { y0: area.y0 + top, y1: area.y0 + bottom, ..area };
    title(&mut pen, board, area, assets)?;
    pen.paragraph(&Paragraph::plain(rules, Style::Regular), band(11.0, 18.0), 3.3, Align::Start);
    pen.fill(&rounded(band(19.0, 36.0), 3.0), Colour::grey(238));
    pen.paragraph(
        &Paragraph::plain(&figures.timing.sentence().to_string(), Style::Bold),
        band(19.0, 36.0).inflate(-5.0, -2.0),
        4.6,
        Align::Centre,
    );

    let rest = area.height() - 47.0;
    let (second, third) = (41.0 + 0.29 * rest, 41.0 + 0.56 * rest);
    still_going(&mut pen, band(41.0, second - 3.0), &figures.timing);
    let (left, right) = halves(band(second, third - 4.0));
    let (exact, seen) = (&figures.lengths, &observed.lengths);
    histogram(&mut pen, left, "One player", "turns", &exact.solo_turns, &seen.solo_turns);
    histogram(
        &mut pen,
        right,
        &format!("The last of {}", english::count(figures.timing.group.players, "player")),
        "rounds",
        &exact.rounds_to_last,
        &seen.rounds_to_last,
    );
    let (left, right) = halves(band(third, area.height() - 9.0));
    let whose = if board.rules.tokens_meet(figures.timing.group.players) { "a token alone" } else { "each token" };
    heat_map(&mut pen, left, board, &figures.visits, whose);
    numbers(&mut pen, Rect { x0: right.x0 + 4.0, ..right }, figures);
    let method = match figures.timing.simulated_games {
        None => "Curves and figures are exact.".into(),
        Some(games) => {
            format!(
                "One player’s figures are exact. The group’s are simulated, from {} games.",
                english::thousands(games)
            )
        }
    };
    let note = format!(
        "{method} Bars count {}, played by the computer. Minutes are estimates, at {}.",
        english::count(observed.games() as usize, "game"),
        figures.timing.group.describe_pace()
    );
    let foot = band(area.height() - 7.5, area.height());
    pen.paragraph(&Paragraph::plain(&note, Style::Regular), foot, 2.9, Align::Start);
    Ok(Page { size: paper.size, items })
}

fn halves(area: Rect) -> (Rect, Rect) {
    (Rect { x1: area.center().x - 2.0, ..area }, Rect { x0: area.center().x + 2.0, ..area })
}

fn still_going(pen: &mut Pen, room: Rect, timing: &Timing) {
    let turns = &timing.turns;
    let per_turn = timing.minutes_per_turn();
    let budget = timing.group.budget.map(|minutes| minutes / per_turn);
    let longest = turns.inverse_cdf(0.99) as f64;
    let most = longest.max(budget.unwrap_or(0.0).min(3.0 * longest) * 1.05).ceil();
    let along = format!(
        "turns, all players together ({} take about {})",
        plots::tidy(most),
        english::duration(most * per_turn)
    );
    let plot = Plot::new(pen, room, "The chance that the game is still going", &along, Point::new(most, 1.0));
    let points: Vec<(f64, f64)> =
        spaced(0.0, most, (most / 400.0).max(1.0)).map(|turn| (turn.round(), turns.sf(turn.round() as u64))).collect();
    pen.fill(&closed(plot.path(&[&[(0.0, 0.0)], points.as_slice(), &[(most, 0.0)]].concat())), FAINT);
    plot.curve(pen, &points);
    let mut note = |text: &str, at: Point, style| {
        let leftwards = at.x > plot.area.x1 - 45.0;
        pen.write(text, at + Vec2::new(if leftwards { -2.0 } else { 2.0 }, -1.6), 3.1, style, f64::from(leftwards));
    };
    let marks = [(0.5, "typical", timing.minutes.median), (0.9, "9 in 10", timing.minutes.p90)].map(
        |(share, name, minutes)| {
            let turn = turns.inverse_cdf(share);
            let at = plot.at(turn as f64, turns.sf(turn));
            note(&format!("{name}: about {}", english::duration(minutes)), at, Style::Regular);
            at
        },
    );
    if let Some((turn, minutes)) = budget.zip(timing.group.budget) {
        let beyond = if turn > most { ", far to the right" } else { "" };
        note(
            &format!("aim: {}{beyond}", english::duration(minutes)),
            plot.at(turn, 1.0) + Vec2::new(0.0, 0.5),
            Style::Bold,
        );
        pen.dashed(&polyline([plot.at(turn, 0.0), plot.at(turn, 1.0) - Vec2::new(0.0, 3.5)]), 0.45, 1.2);
    }
    marks.into_iter().for_each(|at| pen.dot(at, 0.95));
}

fn histogram(pen: &mut Pen, room: Rect, heading: &str, unit: &str, exact: &Length, seen: &Histogram) {
    let longest = exact.inverse_cdf(0.99) + 1;
    let width = longest.div_ceil(45);
    let count = longest.div_ceil(width);
    let mut shares = vec![0.0; count as usize];
    let games = seen.games() as f64;
    for (length, times) in seen.iter().take_while(|&(length, _)| length <= count * width) {
        shares[((length - 1) / width) as usize] += times as f64 / games;
    }
    let bin = |index: u64| (index as f64 * width as f64 + 0.5, (index + 1) as f64 * width as f64 + 0.5);
    let chance = |index: u64| {
        (f64::midpoint(bin(index).0, bin(index).1), exact.cdf((index + 1) * width) - exact.cdf(index * width))
    };
    let curve: Vec<(f64, f64)> = (0..count).map(chance).collect();
    let tallest = curve.iter().map(|point| point.1).chain(shares.iter().copied()).fold(0.0, f64::max);
    let along = if width == 1 { unit.into() } else { format!("{unit}, {width} to a bar") };
    let plot = Plot::new(pen, room, heading, &along, Point::new(bin(count - 1).1, (1.08 * tallest).min(1.0)));
    plot.bars(pen, (0..count).zip(shares).map(|(index, share)| (bin(index).0, bin(index).1, share)));
    plot.curve(pen, &curve);
}

fn heat_map(pen: &mut Pen, room: Rect, board: &Board, visits: &[f64], whose: &str) {
    const DARKEST: f64 = 150.0;
    pen.write("Where tokens land", (room.x0, room.y0 + 3.5), 3.9, Style::Bold, 0.0);
    let most = visits[1..].iter().copied().fold(1e-9, f64::max);
    let grey = |share: f64| Colour::grey((255.0 - DARKEST * share) as u8);
    let (track, origin, side) = diagram::fit(board, Rect::new(room.x0, room.y0 + 7.0, room.x1, room.y1 - 7.0));
    let mut squares = pen.at(origin, side);
    (1..=board.last()).for_each(|square| squares.fill(&rectangle(track.square(square)), grey(visits[square] / most)));
    diagram::draw(&mut squares, board, &track);
    let y = origin.y + side * track.area().height() + 2.5;
    for step in 0..10 {
        pen.fill(
            &rectangle(Rect::from_origin_size((room.x0 + 3.5 + 2.5 * f64::from(step), y), (2.55, 2.6))),
            grey(f64::from(step + 1) / 10.0),
        );
    }
    pen.write("0", (room.x0, y + 2.3), 2.9, Style::Regular, 0.0);
    pen.write(&format!("{most:.1} visits by {whose} in a game"), (room.x0 + 30.0, y + 2.3), 2.9, Style::Regular, 0.0);
}

fn numbers(pen: &mut Pen, room: Rect, figures: &Figures) {
    pen.write("In figures", (room.x0, room.y0 + 3.5), 3.9, Style::Bold, 0.0);
    let columns = [room.x1 - 30.0, room.x1 - 15.0, room.x1];
    let mut y = room.y0 + 10.0;
    columns
        .into_iter()
        .zip(["average", "typical", "9 in 10"])
        .for_each(|(x, name)| pen.write(name, (x, y), 2.9, Style::Regular, 1.0));
    for (name, summary) in Lengths::<()>::TITLES.into_iter().zip(figures.summaries.each()) {
        pen.coloured_line(&polyline([(room.x0, y + 1.9), (room.x1, y + 1.9)]), 0.3, FAINT);
        y += 6.0;
        pen.write(name, (room.x0, y), 3.1, Style::Regular, 0.0);
        let values = [
            plots::tidy((summary.mean * 10.0).round() / 10.0),
            english::thousands(summary.median),
            english::thousands(summary.p90),
        ];
        columns.into_iter().zip(values).for_each(|(x, value)| pen.write(&value, (x, y), 3.1, Style::Bold, 1.0));
    }
    let mut facts = Vec::new();
    facts.extend(figures.timing.verdict.map(|verdict| {
        format!("{} of games end in time.", english::capitalised(&english::percent(verdict.chance_within_budget)))
    }));
    if let [first, .., last] = figures.win_chance_by_seat[..] {
        facts.push(format!(
            "The first to roll wins {:.1}% of games, and the last {:.1}%.",
            100.0 * first,
            100.0 * last
        ));
    }
    facts.extend(figures.play.halfway.map(|halfway| {
        format!("Whoever leads half-way goes on to lose {} of the time.", english::percent(halfway.leader_loses))
    }));
    facts.push("On the map, a dotted arrow is a ladder, and a solid one goes down.".into());
    pen.paragraph(
        &Paragraph::plain(&facts.join("\n"), Style::Regular),
        Rect { y0: y + 6.0, ..room },
        3.2,
        Align::Start,
    );
}
