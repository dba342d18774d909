//! Which tokens a game has, and the sheets that they are cut from.

use std::sync::Arc;

use kurbo::Size;

use super::photo::cropped;
use super::stationery::{Form, Stationery};
use super::tent::{Name, PADDING, Portrait, Tent};
use super::{GAP, colours};
use crate::draw::art::{Art, Clipart};
use crate::draw::rules::dice::{Face, has_rival};
use crate::draw::rules::seats::{all_named, seat_names};
use crate::draw::rules::yes_or_no;
use crate::draw::worlds;
use crate::model::{Code, Diagnostic, Place, Seat, Value, message};
use crate::scene::{Page, Picture, Style};

/// A larger token is no easier to hold.
const WIDEST_USUAL: f64 = 42.0;
/// The bore of the cylinder that toy standards use to test for small parts.
const SMALL_PART: f64 = 31.7;
/// Without names, there is a choice of at least this many.
const CHOICE: usize = 8;
/// One for each of the most players there can be.
const ANIMALS: &str = "🐸🐱🐶🐰🦊🐻🐷🦁🐵🐭🐮🐯🐨🐼🐔🐧🦉🐢🐙🦋🐞🐝🐌🐳🐘🦒🦓🦔🐑🐴🦆🦀🐠🐬🦕🦄🐊🐪🦜🦘";

/// The width of a token that stands within a square of this side, in whole millimetres.
pub fn foot_for(side: f64) -> f64 {
    (0.95 * side).floor().clamp(side.min(1.0), WIDEST_USUAL)
}

impl Stationery<'_> {
    /// A team's token is followed by the sun, if it races one.
    pub(super) fn tents(&self, foot: f64, sun_step: Option<f64>) -> Result<Vec<Tent>, Diagnostic> {
        let board = self.board;
        let seats = board.group.seated().seats;
        let photos: Vec<_> = seats.iter().map(|seat| self.photo(seat)).collect::<Result<_, _>>()?;
        let drawings = &worlds::cast(board, self.assets).unwrap_or_default().tokens;
        let mut tents = if board.rules.together {
            let names = Vec::from_iter(seats.iter().filter_map(|seat| seat.name.clone()));
            let names = (1..=4).contains(&names.len()).then(|| all_named(&self.speech.words, &names));
            vec![self.tent(drawings, 0, foot, names, photos.into_iter().flatten().collect())]
        } else if seats.iter().any(|seat| seat.name.is_some() || seat.picture.is_some() || seat.head_start > 0) {
            let players = seat_names(board).into_iter().zip(photos).enumerate();
            players
                .map(|(index, (name, photo))| self.tent(drawings, index, foot, Some(name), Vec::from_iter(photo)))
                .collect()
        } else {
            let count = board.group.number_of_players().next_multiple_of(CHOICE);
            (0..count).map(|index| self.tent(drawings, index, foot, None, Vec::new())).collect()
        };
        tents.extend(has_rival(&board.rules).then(|| {
            // Its steps are smaller than squares, so only its foot is as narrow as they are.
            let width = foot.min(WIDEST_USUAL);
            let (portrait, tint) = (Portrait::Sun, colours::behind(Face::Sun));
            Tent {
                portrait,
                tint,
                name: None,
                foot: sun_step.map_or(width, foot_for).min(width),
                width,
                picture_height: width,
            }
        }));
        // Wide tokens are made less tall, so that one sheet holds a whole choice of them, or else at least one.
        let rows = if seats.is_empty() && tents.len() >= CHOICE && foot <= WIDEST_USUAL && !self.is_large_print() {
            2.0
        } else {
            1.0
        };
        let room = (self.body(&self.tokens_form(&tents)).height() + GAP) / rows - GAP;
        for tent in &mut tents {
            tent.picture_height = (tent.picture_height - (tent.size().height - room).max(0.0) / 2.0).max(1.0);
        }
        Ok(tents)
    }

    fn tent(&self, drawings: &[Art], index: usize, foot: f64, name: Option<String>, photos: Vec<Arc<Picture>>) -> Tent {
        const WIDEST_NAME: f64 = 80.0;
        let portrait = match drawings.get(index) {
            _ if !photos.is_empty() => Portrait::Photos(photos),
            Some(file) => Portrait::Drawing(Clipart::new(file, worlds::seed(self.board))),
            None => Portrait::Emoji(ANIMALS.chars().cycle().nth(index).unwrap_or_default()),
        };
        let words = name.map(|name| self.own_words(&name, Style::Bold));
        let largest = self.at_least((0.2 * foot).clamp(3.6, 9.0));
        let width = match &words {
            Some(words) if self.is_large_print() => {
                // How much too wide the longest word is for a millimetre tells how wide it is.
                let longest_word = largest / words.size_to_fit(Size::new(1.0, f64::MAX), largest);
                foot.max((longest_word + 2.0 * PADDING + 0.01).min(WIDEST_NAME))
            }
            _ => foot,
        };
        let name = words.map(|words| {
            let room =
                Size::new((width - 2.0 * PADDING).max(0.5), largest * if self.is_large_print() { 6.0 } else { 1.9 });
            Name { type_size: words.size_to_fit(room, largest).max(0.1), words }
        });
        Tent { portrait, tint: colours::of_token(index), name, foot, width, picture_height: width }
    }

    fn photo(&self, seat: &Seat) -> Result<Option<Arc<Picture>>, Diagnostic> {
        let Some(name) = &seat.picture else { return Ok(None) };
        let picture = self.assets.pictures.get(name).ok_or_else(|| {
            let message = message!("fault-token-picture-not-supplied", name = Value::typed(name));
            Diagnostic::new(Code::BadPicture, message).at(Place::Key("seats"))
        })?;
        let picture = if self.board.colour { picture.in_colour() } else { picture };
        Ok(Some(Arc::new(cropped(picture, seat.crop.unwrap_or_default()))))
    }

    pub(super) fn how_to_fold(&self, tents: &[Tent]) -> String {
        let size = if tents.iter().any(|tent| tent.width <= SMALL_PART) { "small" } else { "big" };
        self.speech.words.say_with("kit-tokens", [("colour", yes_or_no(self.board.colour)), ("size", size.into())])
    }

    fn tokens_form(&self, tents: &[Tent]) -> Form {
        self.form("kit-tokens.heading", &self.how_to_fold(tents)).with_ruler()
    }

    pub(super) fn tokens(&self, tents: &[Tent]) -> Vec<Page> {
        let form = self.tokens_form(tents);
        let body = self.body(&form);
        let largest = |a: Size, b: Size| Size::new(a.width.max(b.width), a.height.max(b.height));
        let cell = tents.iter().map(Tent::size).fold(Size::ZERO, largest) + Size::new(GAP, GAP);
        let fits = |room: f64, each: f64| (((room + GAP + 1e-6) / each) as usize).max(1);
        let (across, down) = (fits(body.width(), cell.width), fits(body.height(), cell.height));
        let page = |tents: &[Tent]| {
            let in_a_row = tents.len().div_ceil(tents.len().div_ceil(across));
            self.page(&form, |pen| {
                for (row, tents) in tents.chunks(in_a_row).enumerate() {
                    for (column, tent) in tents.iter().enumerate() {
                        let x = body.center().x + cell.width * (column as f64 - (tents.len() - 1) as f64 / 2.0);
                        tent.draw(&mut pen.at((x, body.y0 + cell.height * (row as f64 + 0.5) - GAP / 2.0), 1.0));
                    }
                }
            })
        };
        tents.chunks(across * down).map(page).collect()
    }
}
