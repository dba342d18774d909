//! Which sizes of board a list could not be read on, across a table.

use super::drawing::smallest_side;
use super::labels::type_sizes::{POINT, SMALL_TYPE};
use super::labels::{Content, free_room, largest_type, type_size_alone};
use super::print::options::Print;
use super::tools::assets::Assets;
use crate::model::{Board, Grid, Illustration, Label, PathKind};

/// The type that most labels should have beside a jump, and that even the longest should have there.
const FOR_MOST: f64 = 12.0 * POINT;
const FOR_THE_LONGEST: f64 = 9.5 * POINT;
const SHARE_THAT_IS_MOST: f64 = 0.8;
/// The least squares for short words and for pictures, in millimetres.
const FOR_WORDS: f64 = 22.0;
const FOR_PICTURES: f64 = 28.0;
/// What is left of a label's size where a jump passes by.
const BESIDE_A_JUMP: f64 = 0.85;
/// Larger type is not worth a game of fewer squares than this.
const FEWEST_SQUARES: usize = 20;
const FEWEST_STONES: usize = 15;

/// What one label asks of a square.
struct Need {
    /// Its type size, in squares.
    size: f64,
    is_question: bool,
    has_picture: bool,
}

/// `boards` are empty, and alike but for their size. Whatever cannot be measured is left for the drawing to report.
pub fn cramped(boards: &[Board], labels: &[Label], print: &Print, assets: &Assets) -> Vec<Grid> {
    let sides: Vec<(Grid, f64)> =
        boards.iter().filter_map(|board| Some((board.grid, smallest_side(board, &[*print], assets)?))).collect();
    let Some(largest) = boards.iter().max_by_key(|board| board.last()) else { return Vec::new() };
    let fewest = if largest.path == PathKind::Trail { FEWEST_STONES } else { FEWEST_SQUARES };
    let playable = sides.iter().filter(|(grid, _)| grid.squares >= fewest.min(largest.last()));
    let roomiest = playable.map(|&(_, side)| side).fold(0.0, f64::max);

    let mut needs = needs(largest, labels, assets);
    // Questions that will be on cards anyway ask nothing of the squares.
    let is_on_card = |need: &Need| need.is_question && need.size * roomiest < SMALL_TYPE;
    let questions = needs.iter().filter(|need| need.is_question).count();
    let are_all_on_cards = 4 * needs.iter().filter(|need| is_on_card(need)).count() > questions;
    needs.retain(|need| !(is_on_card(need) || need.is_question && are_all_on_cards));

    let side = side_for(&needs).min(roomiest);
    sides.into_iter().filter(|&(_, other)| other < side).map(|(grid, _)| grid).collect()
}

fn needs(board: &Board, labels: &[Label], assets: &Assets) -> Vec<Need> {
    let boxes = free_room::usual(board, true);
    let largest = largest_type(labels.iter());
    let need = |label: &Label| {
        // Any picture takes the same room, and the real one may not be at hand yet.
        let picture = label.picture.as_ref().map(|_| Illustration::Emoji("⭐".into()));
        let content = Content::on_board(&Label { picture, ..label.clone() }, 1, board, assets).ok()?;
        let size = type_size_alone(&content, &boxes, largest / BESIDE_A_JUMP) * BESIDE_A_JUMP;
        Some(Need { size, is_question: label.is_sentence(), has_picture: content.has_picture() })
    };
    labels.iter().filter_map(need).collect()
}

/// The side of a square that would do for them all, in millimetres.
fn side_for(needs: &[Need]) -> f64 {
    let comfortable = |need: &Need| if need.has_picture { FOR_PICTURES } else { FOR_WORDS.max(FOR_MOST / need.size) };
    let mut sides: Vec<f64> = needs.iter().map(comfortable).collect();
    sides.sort_by(f64::total_cmp);
    let for_most = sides.get((SHARE_THAT_IS_MOST * sides.len() as f64) as usize).copied().unwrap_or(0.0);
    needs.iter().map(|need| FOR_THE_LONGEST / need.size).fold(for_most, f64::max)
}
