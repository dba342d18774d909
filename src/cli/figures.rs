//! `check`, `analyze`, `simulate` and `compare`.

use super::args::{Analyze, Check, Compare, Simulate};
use super::failure::{Done, Failure};
use super::files::{self, Content, Output, Writer};
use super::input::Input;
use super::terminal::Terminal;
use super::{assets, input, region, text};
use crate::api::{self, Exports};
use crate::draw::{Assets, Print};
use crate::export::Format;
use crate::model::{Group, Keyword, Looks, Progress, english};
use crate::report::{Checked, Compared};

#[derive(serde::Serialize)]
struct CheckReply {
    #[serde(flatten)]
    checked: Checked,
    method: &'static str,
}

fn worst(status: u8) -> Done {
    if status == 0 { Ok(()) } else { Err(Failure::Told(status)) }
}

pub fn check(args: &Check, terminal: &Terminal) -> Done {
    let one = |input: &Input| {
        let blame = |faults| Failure::of(&input.source)(input.numbered(faults));
        let (timing, warnings) = api::check(&input.file, args.group.group()).map_err(blame)?;
        let warnings = input.numbered(warnings);
        terminal.result(
            || CheckReply {
                checked: Checked::new(&input.source, &warnings, &terminal.voice(&input.source)),
                method: timing.method(),
            },
            || {
                terminal.warn(&input.source, &warnings);
                let proof = match timing.simulated_games {
                    None => "the finish can be reached from everywhere.",
                    Some(_) => {
                        "one token can reach the finish from everywhere. It is unproved that so many who bump always \
                         get home, but every simulated game ended."
                    }
                };
                format!("{} works: {proof} {}\n", english::harmless(&input.name()), timing.sentence())
            },
        )
    };
    let mut status = 0;
    for board in &args.boards {
        let failures = match input::open_set(board, &args.rules.changes(), &Looks::default()) {
            Ok(inputs) => {
                inputs.iter().filter_map(|input| one(input).err()).map(|failure| terminal.failed(failure)).max()
            }
            Err(failure) => Some(terminal.failed(failure)),
        };
        status = status.max(failures.unwrap_or(0));
    }
    worst(status)
}

pub fn analyze(args: &Analyze, terminal: &Terminal) -> Done {
    let report_format = args.report.as_deref().map(|path| files::format_of(path, Format::ALL)).transpose()?;
    args.animate.as_deref().map(|path| files::format_of(path, &[Format::Svg])).transpose()?;
    let input = input::open(&args.play.board, &args.play.rules.changes())?;
    let blame = Failure::of(&input.source);
    let writer = Writer::new(terminal, input.paths().chain(args.font.iter().cloned()));
    args.csv.iter().chain(&args.matrix).try_for_each(|path| writer.check(path, Content::Table))?;
    args.report.iter().chain(&args.animate).try_for_each(|path| writer.check(path, Content::Drawing))?;
    let group = args.play.group.group();
    let for_chance = |wins| terminal.watching("Searching", |progress| input.file.for_chance(&group, wins, progress));
    let (changed, missed) = args.wins.map(for_chance).transpose().map_err(&blame)?.unzip();
    // A changed board holds the whole group already.
    let (file, group) = changed.as_ref().map_or((&input.file, group), |file| (file, Group::default()));
    let mut analysed = api::analyze(file, group, args.fraction, &Progress::default()).map_err(&blame)?;
    analysed.warnings.extend(missed.flatten());

    let mut outputs = Vec::new();
    for (path, table) in [(&args.csv, Exports::Lengths), (&args.matrix, Exports::Matrix)] {
        if let Some(path) = path {
            outputs.push(Output::table(path, api::exports(file, &analysed, table).map_err(&blame)?));
        }
    }
    if args.report.is_some() || args.animate.is_some() {
        let fonts = assets::fonts(&args.font, &file.board.language, &crate::words::title(&file.board))?;
        let paper = args.paper.unwrap_or_else(region::local_paper);
        let print = Print { margin: args.margin.unwrap_or_default(), no_source: args.no_source, ..Print::on(paper) };
        let assets = Assets { fonts, pictures: assets::pictures_to_carry(&input, &print) };
        if let Some((path, format)) = args.report.as_ref().zip(report_format) {
            outputs.push(Output::drawing(
                path,
                api::report_page(file, &analysed, &print, format, &assets).map_err(&blame)?,
            ));
        }
        if let Some(path) = &args.animate {
            outputs.push(Output::drawing(path, api::animation(file, &assets).map_err(&blame)?));
        }
    }
    let outputs = writer.write(outputs)?;
    terminal.warn(&input.source, &analysed.warnings);
    let wrote: String = outputs.chunks(1).map(|output| format!("Wrote {}.\n", files::names(output))).collect();
    let voice = &terminal.voice(&input.source);
    let to_keep = changed.as_ref().map_or(String::new(), |file| voice.to_print(&file.board));
    writer.result(&outputs, || analysed.reply(voice), || analysed.words(voice) + &to_keep + &wrote)
}

pub fn simulate(args: &Simulate, terminal: &Terminal) -> Done {
    let input = input::open(&args.play.board, &args.play.rules.changes())?;
    let play = |progress: &Progress| {
        api::simulate(&input.file, args.play.group.group(), args.games, args.seed, args.trace, progress)
    };
    let simulated = terminal.watching("Playing", play).map_err(Failure::of(&input.source))?;
    terminal.warn(&input.source, &input.file.warnings);
    terminal.result(|| simulated.reply(), || simulated.words())
}

pub fn compare(Compare { variants, boards: args }: &Compare, terminal: &Terminal) -> Done {
    let mut rows = Vec::new();
    let mut status = 0;
    let group = args.group.group();
    let opened = |board: &std::path::PathBuf| match input::open_set(board, &args.rules.changes(), &Looks::default()) {
        Ok(inputs) => inputs.into_iter().map(Ok).collect(),
        Err(failure) => vec![Err(failure)],
    };
    for input in args.boards.iter().flat_map(opened) {
        let first = rows.len();
        match input {
            Ok(input) if *variants => rows.extend(api::variants(&input.file, &input.name(), group.clone())),
            Ok(input) => rows.push(Compared {
                result: api::analyze(&input.file, group.clone(), false, &Progress::default()),
                source: input.name(),
                variant: None,
            }),
            Err(Failure::Faults { source, faults }) => {
                rows.push(Compared { source, variant: None, result: Err(faults) })
            }
            Err(failure) => status = terminal.failed(failure),
        }
        // A variant may trap, but the board as it is must work.
        if let Some(Compared { source, result, .. }) = rows.get(first) {
            terminal.warn(source, result.as_ref().map_or_else(Vec::as_slice, |analysed| &analysed.warnings));
            status = status.max(u8::from(result.is_err()));
        }
    }
    if terminal.json {
        for rows in rows.chunk_by(|_, next| next.variant.is_some_and(|variant| variant != Compared::AS_IT_IS)) {
            let lines = Compared::replies(rows, &terminal.voice(&rows[0].source));
            lines.into_iter().try_for_each(|line| terminal.result(|| line, String::new))?;
        }
    } else if !rows.is_empty() {
        terminal.say(&text::comparison(&rows))?;
    }
    worst(status)
}
