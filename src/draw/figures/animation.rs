//! Where a token may be, turn by turn.

use kurbo::{Point, Rect, Size};
use statrs::distribution::DiscreteCDF;

use super::plots::{FAINT, SHADE};
use super::{diagram, report};
use crate::analysis::Analysis;
use crate::draw::tools::assets::Assets;
use crate::draw::tools::pen::Pen;
use crate::model::{Diagnostic, english};
use crate::scene::geometry::{rectangle, rounded};
use crate::scene::{BLACK, Colour, Item, Page, Style};

const MOST_FRAMES: u64 = 120;
const SECONDS: f64 = 30.0;

pub fn page(analysis: &Analysis, assets: &Assets) -> Result<Page, Diagnostic> {
    let board = analysis.game.board();
    let (track, origin, side) = diagram::fit(board, Rect::new(10.0, 28.0, 190.0, 208.0));
    let bottom = origin.y + side * track.area().height();
    let bar = Rect::new(10.0, bottom + 14.0, 190.0, bottom + 20.0);
    let last_turn = analysis.solo_turns().inverse_cdf(0.95).min(50_000);
    let stride = last_turn.div_ceil(MOST_FRAMES);

    let frame = |(turn, chances): (usize, Vec<f64>)| {
        let mut items = Vec::new();
        let mut pen = Pen::new(&mut items);
        let home = chances[board.last()];
        let playing = &chances[1..board.last()];
        // The floor lets the board fade as tokens get home.
        let likeliest = playing.iter().copied().fold(3.0 / board.last() as f64, f64::max);
        for (square, chance) in (1..).zip(playing).filter(|(_, chance)| **chance > 0.01 * likeliest) {
            let shade = 255.0 - 165.0 * (chance / likeliest).min(1.0).sqrt();
            pen.at(origin, side).fill(&rectangle(track.square(square).inset(-0.07)), Colour::grey(shade as u8));
        }
        pen.fill(&rectangle(Rect { x1: bar.x0 + home * bar.width(), ..bar }), BLACK);
        let when = if turn == 0 { "At the start".into() } else { format!("After {}", english::count(turn, "turn")) };
        pen.write(&when, (bar.x0, bar.y0 - 3.0), 5.5, Style::Bold, 0.0);
        pen.write(
            &format!("Chance of being home: {}", english::percent(home)),
            (bar.x1, bar.y0 - 3.0),
            5.5,
            Style::Regular,
            1.0,
        );
        items
    };
    let turns = analysis.whereabouts().enumerate().take((last_turn + stride) as usize).step_by(stride as usize);
    let frames: Vec<Vec<Item>> = turns.map(frame).collect();

    let mut items = Vec::new();
    Pen::new(&mut items).fill(&rectangle(bar), FAINT);
    items.push(Item::Flipbook { seconds_each: (SECONDS / frames.len() as f64).min(0.8), frames });
    let mut pen = Pen::new(&mut items);
    pen.coloured_line(&rounded(bar, 0.2), 0.3, SHADE);
    report::title(&mut pen, board, Rect::from_origin_size(Point::new(10.0, 8.0), (180.0, 11.0)), assets)?;
    pen.write(
        "Where one player’s token may be. The darker a square, the likelier.",
        (10.0, 23.0),
        4.0,
        Style::Regular,
        0.0,
    );
    diagram::draw(&mut pen.at(origin, side), board, &track);
    Ok(Page { size: Size::new(200.0, bar.y1 + 10.0), items })
}
