//! A row for each label and a column for each child, in which to mark their tries.

use kurbo::Rect;

use super::table::{self, Cells};
use crate::draw::kit::Stationery;
use crate::draw::rules::tasks::tasks;
use crate::draw::rules::yes_or_no;
use crate::draw::tools::pen::Pen;
use crate::model::Diagnostic;
use crate::scene::geometry::{polyline, rectangle};
use crate::scene::{Align, Page, Style};

/// The rows for the date and for the names, in sizes of the type.
const DATE: f64 = 2.4;
const NAMES: f64 = 3.0;

impl Stationery<'_> {
    /// There is none for a board that has no tasks.
    pub fn tally(&self) -> Result<Vec<Page>, Diagnostic> {
        let tasks = self.measured(tasks(self.board), |_| true)?;
        if tasks.is_empty() {
            return Ok(Vec::new());
        }
        let (words, size) = (&self.speech.words, self.type_size());
        let cells = Cells { type_size: size };
        let names = Vec::from_iter(self.board.group.seated().seats.into_iter().map(|seat| seat.name));
        let are_named = !names.is_empty() && names.iter().all(Option::is_some);
        let form = self.form("tally.heading", &words.say_with("tally", [("named", yes_or_no(are_named))]));
        let players = self.board.group.number_of_players();
        let widest_name =
            names.iter().flatten().map(|name| self.speech.line(name, Style::Bold).width).fold(3.5, f64::max);
        let names_that_fit = (0.5 * self.body(&form).width() / (size * widest_name + 2.0)) as usize;
        let sheets = players.div_ceil(if self.is_large_print() { names_that_fit.max(1) } else { 6 }).max(1);
        let children = players.div_ceil(sheets).max(if are_named { 1 } else { 2 });

        let longest = tasks.iter().map(|task| task.label.text.chars().count()).max().unwrap_or(0);
        let is_brief = longest <= 14;
        let most_columns = match (longest, children) {
            _ if self.is_large_print() => 1,
            (..=8, ..=2) if !tasks.iter().any(|task| task.content.has_picture()) => 3,
            (_, ..=4) if is_brief => 2,
            _ => 1,
        };
        let label_width = |row: f64| if is_brief { (12.0 * size).min(0.42 * row) } else { 0.5 * row };
        let body = self.body(&form);
        let area = Rect { y0: body.y0 + (DATE + NAMES) * size, ..body };
        // The totals are one more row.
        let roomy = (area.height() / (tasks.len() + 1) as f64).clamp(1.8 * size, 16.0);
        let height = |row: usize, width: f64| {
            tasks.get(row).map_or(0.0, |task| cells.label_height(&task.content, label_width(width))).max(roomy)
        };
        let pages = table::flow(tasks.len() + 1, area, most_columns, height);
        let boxes = |row: Rect| {
            let first = row.x0 + label_width(row.width());
            let edge = move |child: usize| first + (row.x1 - first) * child as f64 / children as f64;
            (0..children).map(move |child| Rect { x0: edge(child), x1: edge(child + 1), ..row })
        };
        let total = self.speech.paragraph(&words.say("lesson-total"), Style::Bold);
        let page = |sheet: usize, rows: &table::Rows| {
            self.page(&form, |pen| {
                self.date(pen, body);
                for &(index, row) in rows {
                    let heads = boxes(Rect { y0: area.y0 - NAMES * size, y1: area.y0, ..row });
                    for (child, cell) in (sheet * children..).zip(heads).filter(|_| row.y0 == area.y0) {
                        self.name(pen, names.get(child).and_then(Option::as_deref), cell);
                    }
                    let label = Rect { x1: row.x0 + label_width(row.width()), ..row };
                    let lines = boxes(row).chain([label]).flat_map(rectangle).collect();
                    pen.line(&lines, if index < tasks.len() { 0.3 } else { 0.7 });
                    match tasks.get(index) {
                        Some(task) => cells.draw_label(pen, &task.content, label),
                        None => cells.draw_text(pen, &total, label),
                    }
                }
            })
        };
        Ok((0..sheets)
            .flat_map(|sheet| pages.iter().map(move |rows| (sheet, rows)))
            .map(|(sheet, rows)| page(sheet, rows))
            .collect())
    }

    /// A line to write it on, at the top of an area.
    fn date(&self, pen: &mut Pen, area: Rect) {
        let (date, size) = (self.speech.words.say("lesson-date"), self.type_size());
        let (line, y) = (area.x1 - 55.0, area.y0 + 1.2 * size);
        pen.write(
            &date,
            (line - 2.0, y),
            pen.size_within(&date, line - area.x0 - 2.0, size, Style::Bold),
            Style::Bold,
            1.0,
        );
        pen.line(&polyline([(line, y), (area.x1, y)]), 0.3);
    }

    /// The head of a child's column.
    fn name(&self, pen: &mut Pen, name: Option<&str>, cell: Rect) {
        pen.line(&rectangle(cell), 0.5);
        if let Some(name) = name {
            pen.paragraph(&self.own_words(name, Style::Bold), cell.inset(-1.0), self.at_least(5.0), Align::Centre);
        } else {
            let prompt = self.speech.words.say("tally-name");
            let size = pen.size_within(&prompt, cell.width() - 2.0, self.at_least(3.2), Style::Regular);
            pen.write(&prompt, (cell.x0 + 1.0, cell.y0 + 0.4 + size), size, Style::Regular, 0.0);
        }
    }
}
