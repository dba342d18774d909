//! The labels that `design` and `render` deal: lists, tables, folders of pictures, or sums.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::failure::Failure;
use super::files;
use super::flags::{choice, number};
use super::terminal::Terminal;
use crate::api;
use crate::model::{Board, Diagnostic, Label, Language, Lesson, Operation, Pack, Sums, english, limits, threads};
use crate::report::{Listed, Lists};
use crate::spec::{self, Choices, ColumnChoices, Each, List};

#[derive(Args)]
#[command(next_help_heading = "Words, pictures and sums")]
pub struct LessonFlags {
    /// A list, a spreadsheet or a folder of pictures, to deal over the squares; repeat it for each group
    #[arg(long, value_name = "FILE")]
    labels: Vec<PathBuf>,
    /// What makes one label of the list [default: guessed]
    #[arg(long, value_name = "PART", value_parser = choice::<Each>(), ignore_case = true, requires = "labels")]
    label_each: Option<Each>,
    /// Whether the list begins with headings [default: guessed]
    #[arg(long, value_name = "ANSWER", ignore_case = true, requires = "labels")]
    #[arg(value_parser = PossibleValuesParser::new(["yes", "no"]).map(|word| word.eq_ignore_ascii_case("yes")))]
    headings: Option<bool>,
    /// The column to print: its number from 1, its heading, or none
    #[arg(long, value_name = "COLUMN", requires = "labels")]
    word_column: Option<String>,
    /// The column of answers
    #[arg(long, value_name = "COLUMN", requires = "labels")]
    answer_column: Option<String>,
    /// The column of emoji, or of pictures' files
    #[arg(long, value_name = "COLUMN", requires = "labels")]
    picture_column: Option<String>,
    /// The column that says which group each row is for
    #[arg(long, value_name = "COLUMN", requires = "labels")]
    group_column: Option<String>,
    /// Give each word the emoji that it names, in the board's language
    #[arg(long, requires = "labels")]
    find_pictures: bool,
    /// Put sums on the squares
    #[arg(long, value_name = "KIND", value_parser = choice::<Operation>(), ignore_case = true, conflicts_with = "labels")]
    sums: Option<Operation>,
    /// The largest total, factor or number to double, or what the bonds make [default: 10]
    #[arg(long, value_name = "N", value_parser = number(Sums::UP_TO), requires = "sums", conflicts_with = "labels")]
    up_to: Option<usize>,
    /// The times tables to multiply or divide by, such as 2,5,10
    #[arg(long, value_name = "LIST", value_parser = spec::tables, requires = "sums", conflicts_with = "labels")]
    tables: Option<std::vec::Vec<usize>>,
}

/// All that the flags ask to be dealt.
#[derive(Default)]
pub struct Lessons {
    pub each: Vec<Lesson>,
    /// About the lists. They have been shown already, and are kept for the JSON.
    pub warnings: Vec<Diagnostic>,
    /// The files that were read.
    pub paths: Vec<PathBuf>,
    lists: Vec<(String, Listed)>,
    pictures: BTreeMap<String, Arc<[u8]>>,
}

impl LessonFlags {
    pub fn read(&self, language: &Language, terminal: &Terminal) -> Result<Lessons, Failure> {
        let mut lessons = Lessons::default();
        if let Some(operation) = self.sums {
            if self.tables.is_some() && !operation.has_tables() {
                let message = "--tables goes only with --sums times or --sums divide.";
                return Err(Failure::usage(message, "Choose one of those, or leave --tables out."));
            }
            lessons.each.push(Sums::new(operation, self.up_to, self.tables.clone()).into());
        }
        for path in &self.labels {
            let source = path.to_string_lossy();
            let mut list = self.list_in(path)?;
            if self.find_pictures {
                let without = api::find_pictures(list.wanting_pictures(), language);
                list.warnings.extend(without);
            }
            terminal.warn(&source, &list.warnings);
            let mut each = list.lessons().map_err(Failure::of(&source))?;
            for lesson in &mut each {
                lessons.load_pictures(&mut lesson.pack, path)?;
                if self.labels.len() > 1 {
                    lesson.group = Some(lessons.unused_name(lesson.group.take().unwrap_or_else(|| group_of(path))));
                }
            }
            lessons.each.append(&mut each);
            lessons.lists.push((source.into(), Listed::of(&list)));
            lessons.warnings.append(&mut list.warnings);
            lessons.paths.push(path.clone());
        }
        Ok(lessons)
    }

    fn list_in(&self, path: &Path) -> Result<List, Failure> {
        let help = "Give --labels a text file with a word on each line, a spreadsheet or a folder of pictures.";
        let unreadable = |error| files::unreadable("list", path, &error, help);
        let columns = [&self.word_column, &self.answer_column, &self.picture_column, &self.group_column];
        let columns = ColumnChoices::new(columns.map(|column| column.as_deref().unwrap_or_default()));
        let choices = Choices { each: self.label_each, headings: self.headings, columns };
        let list = match path.is_dir() {
            true => spec::picture_list(&names_in(path).map_err(unreadable)?).map_err(Into::into),
            false => spec::read_list(&files::read(path, limits::ASSET_BYTES).map_err(unreadable)?, &choices),
        };
        list.map_err(Failure::of(&path.to_string_lossy()))
    }
}

fn names_in(folder: &Path) -> std::io::Result<Vec<String>> {
    folder.read_dir()?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
}

/// `red_group.txt` is for the "Red group".
fn group_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy().replace('_', " ");
    english::capitalised(&english::harmless(&stem)).chars().take(limits::GROUP_CHARACTERS).collect()
}

impl Lessons {
    /// Two files may have the same name, in different folders.
    fn unused_name(&self, name: String) -> String {
        let is_taken = self.each.iter().any(|lesson| lesson.group.as_ref() == Some(&name));
        if is_taken { format!("{name} ({})", self.each.len() + 1) } else { name }
    }

    fn load_pictures(&mut self, pack: &mut Pack, list: &Path) -> Result<(), Failure> {
        let folder = if list.is_dir() { list } else { list.parent().unwrap_or(Path::new("")) };
        let names: BTreeSet<&str> = pack.items().iter().filter_map(Label::image).collect();
        let named = Vec::from_iter(names.into_iter().map(|name| (name, folder.join(name.replace('\\', "/")))));
        let load = |(name, path): &(&str, PathBuf)| {
            let file = super::assets::picture_file(path, "A picture's path starts from the list's own folder.")?;
            let carried = api::picture_to_carry(pack, name, &file).map_err(Failure::of(&list.to_string_lossy()))?;
            Ok((name.to_string(), carried))
        };
        // A photograph takes a lot of memory until it has been shrunk, so only two are opened at once.
        let loaded: Vec<_> =
            named.chunks(2).flat_map(|pair| threads::map(pair, load)).collect::<Result<_, Failure>>()?;
        self.paths.extend(named.into_iter().map(|(_, path)| path));
        for (mut name, file) in loaded {
            // Another group's folder may have another picture of the same name.
            if self.pictures.get(&name).is_some_and(|other| *other != file) {
                let apart = format!("{}/{name}", self.pictures.len());
                let uses = pack.items_mut().iter_mut().filter_map(Label::image_mut).filter(|used| **used == name);
                uses.for_each(|used| used.clone_from(&apart));
                name = apart;
            }
            self.pictures.insert(name, file);
        }
        Ok(())
    }

    /// Puts the pictures that a board was dealt inside it, so that its file is whole by itself.
    pub fn add_pictures(&self, board: &mut Board) {
        let shown = board.labels.values().filter_map(|label| self.pictures.get_key_value(label.image()?));
        board.pictures.extend(shown.map(|(name, file)| (name.clone(), file.clone())));
    }

    /// A line for each list, on how it was read.
    pub fn words(&self) -> String {
        self.lists.iter().map(|(source, list)| format!("{}: {}\n", english::harmless(source), list.line)).collect()
    }

    pub fn lists(&self) -> Lists {
        self.lists.iter().map(|(_, list)| list.clone()).collect()
    }
}
