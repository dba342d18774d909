//! Ways to study a game that only the command line offers: tables, plots, house rules side by side, and the game of
//! skill.

use super::assets::{as_printed, suited};
use super::drawing::files;
use super::figures::{analyze_game, with_analysis};
use super::{BoardFile, saving};
use crate::adders::Adders;
use crate::analysis::{self, Lengths};
use crate::check;
use crate::draw::{self, Assets, Print};
use crate::export::Format;
use crate::model::{Board, Bump, Faults, Finish, Group, Progress, RollAgain, Rule, Square};
use crate::report::{self, Analysed, Compared, csv};

/// The tables that `analyze` can save as CSV.
#[derive(Debug, Clone, Copy)]
pub enum Exports {
    Lengths,
    Matrix,
}

pub fn exports(file: &BoardFile, analysed: &Analysed, table: Exports) -> Result<Vec<u8>, Faults> {
    with_analysis(file, |analysis| match table {
        Exports::Matrix => Ok(csv::matrix(analysis.matrix())),
        Exports::Lengths if !analysed.figures.is_plain_race => {
            Ok(csv::lengths(&analysed.figures.lengths, analysed.figures.sample.is_some()))
        }
        Exports::Lengths => {
            let turns_to_last = analysis.turns_to_last(analysed.figures.timing.group.players, csv::MOST_ROWS)?;
            Ok(csv::lengths(&Lengths { turns_to_last, ..analysed.figures.lengths.clone() }, false))
        }
    })
}

/// The board as it is, and with each of the common house rules.
pub fn variants(file: &BoardFile, source: &str, group: Group) -> Vec<Compared> {
    let variants = [
        (Compared::AS_IT_IS, None),
        ("finish: exact", Some(Rule::Finish(Finish::Exact))),
        ("finish: bounce", Some(Rule::Finish(Finish::Bounce))),
        ("finish: any", Some(Rule::Finish(Finish::Any))),
        ("roll_again: highest", Some(Rule::RollAgain(RollAgain::Highest))),
        ("dice_count: 2", Some(Rule::DiceCount(2))),
        match file.board.rules.bump {
            Bump::Never => ("bump: start", Some(Rule::Bump(Bump::Start))),
            Bump::Start => ("bump: never", Some(Rule::Bump(Bump::Never))),
        },
    ];
    let compared = |(variant, rule): (&'static str, Option<Rule>)| {
        let game = check::check(&rule.map_or_else(|| file.board.clone(), |rule| file.board.with_rule(rule)));
        let result =
            game.and_then(|game| analyze_game(&game, file.group(&group))).map_err(|faults| file.explain(faults));
        Compared { source: source.into(), variant: Some(variant), result }
    };
    variants.into_iter().map(compared).collect()
}

/// One page of plots.
pub fn report_page(
    file: &BoardFile,
    analysed: &Analysed,
    print: &Print,
    format: Format,
    assets: &Assets,
) -> Result<Vec<u8>, Faults> {
    let game = file.game()?;
    let figures = &analysed.figures;
    let games = ((3e7 / figures.summaries.turns_to_last.mean) as u64).clamp(200, 20_000);
    let (observed, _) = analysis::simulate(&game, figures.timing.group, games, 1, &Progress::default())?;
    let page = draw::report::page(
        &file.board,
        &report::describe::board_and_rules(&file.board),
        figures,
        &observed,
        print.upright(),
        &suited(assets, &file.board),
    );
    let attached =
        saving::attachments(&[(&file.board, &as_printed(assets, &file.board, print).pictures)], print, format);
    // The report is in English, whatever the language of the board.
    let titled = Board { name: Some(crate::words::title(&file.board)), ..Board::bare(file.board.grid) };
    page.and_then(|page| Ok(files(&titled, vec![page], format, attached)?.concat()))
        .map_err(|fault| file.explain(fault))
}

/// An animated SVG.
pub fn animation(file: &BoardFile, assets: &Assets) -> Result<Vec<u8>, Faults> {
    with_analysis(file, |analysis| {
        Ok(files(
            &file.board,
            vec![draw::animation::page(analysis, &suited(assets, &file.board))?],
            Format::Svg,
            Vec::new(),
        )?
        .concat())
    })
}

pub fn adders(file: &BoardFile, tokens: &[Square]) -> Result<Adders, Faults> {
    let adders = Adders::solve(&file.board).map_err(|faults| file.explain(faults))?;
    adders.check_tokens(tokens)?;
    Ok(adders)
}
