//! `optimize`: a board's jumps, placed afresh.

use std::path::Path;

use serde::Serialize;

use super::args::{GoalName, Optimize};
use super::failure::{Done, Failure};
use super::files::{self, Content, Writer};
use super::terminal::Terminal;
use super::{input, text};
use crate::api;
use crate::model::{Progress, english};
use crate::optimize::{Goal, SearchOptions};
use crate::report::{self, AnalysisReply, describe};

#[derive(Serialize)]
struct Reply {
    #[serde(flatten)]
    after: AnalysisReply,
    before: Option<AnalysisReply>,
}

pub fn run(args: &Optimize, terminal: &Terminal) -> Done {
    let input = input::open(&args.play.board, &args.play.rules.changes())?;
    let writer = Writer::new(terminal, input.paths());
    args.output.iter().try_for_each(|path| writer.check(path, Content::Board))?;
    let group = input.file.group(&args.play.group.group());
    let goal = match (args.target_mean, args.goal, group.budget) {
        (Some(mean), ..) => Goal::Target(mean),
        (_, Some(GoalName::Mean), _) => Goal::Mean,
        (_, Some(GoalName::Shortest), _) | (_, None, None) => Goal::Shortest,
        _ => Goal::Fit,
    };
    let voice = &terminal.voice(&input.source);
    let options = SearchOptions {
        ladders: args.search.ladders,
        snakes: args.search.snakes,
        climb: args.search.climb.clone(),
        drop: args.search.drop.clone(),
        keep: args.keep.clone().unwrap_or_default(),
        free: args.free,
        effort: args.effort,
        seed: args.search.seed,
        ..SearchOptions::new(goal, group)
    };
    let after = terminal
        .watching("Searching", |progress| api::optimize(&input.file, &options, progress))
        .map_err(Failure::of(&input.source))?;
    let saved = |path| files::changed_board(&input, &after.board, args.play.group.group(), path);
    let outputs = writer.write(Vec::from_iter(args.output.as_deref().map(saved)))?;
    let printed = outputs.is_empty().then(|| saved(Path::new("-")));
    terminal.warn(&input.source, &after.warnings);
    let before = api::analyze(&input.file, args.play.group.group(), false, &Progress::default());
    if terminal.json {
        let reply = Reply { after: after.reply(voice), before: before.ok().map(|before| before.reply(voice)) };
        return terminal.result(|| files::wrote(&outputs, reply), String::new);
    }
    let headline = after.headline(voice);
    let mean = after.figures.summaries.solo_turns.mean;
    let found = format!(
        "{}One player needs {mean:.6} turns on average. {} were weighed.\n",
        describe::jumps(&after.board),
        english::count(after.evaluations.unwrap_or(0) as usize, "layout")
    );
    let rows = [("before", before), ("after", Ok(after))].map(|(source, result)| report::Compared {
        source: source.into(),
        variant: None,
        result,
    });
    let summary = format!("{headline}\n{}\n{found}", text::comparison(&rows));
    if let Some(board) = printed {
        terminal.note(&(summary + "\n"));
        return terminal.bytes(&board.bytes);
    }
    writer.say(&outputs, &format!("{summary}Wrote {}.\n", files::names(&outputs)))
}
