//! The commands, and the flags that only one of them has.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Arg, Args, Parser, Subcommand};

use super::flags::{GroupFlags, PrintFlags, RuleFlags, SeatFlags, choice, number, range};
use super::lesson::LessonFlags;
use super::portraits::PortraitFlags;
use crate::adders::Level;
use crate::draw::Paper;
use crate::model::{keywords, limits};
use crate::optimize::{MOST_PRACTICE, read_wins};
use crate::spec::values;

const BOARD: &str = "A board file, - for standard input, or a name from `rungs list`";

/// Designs, checks and prints Snakes and Ladders boards that end in time
#[derive(Parser)]
#[command(
    name = "rungs",
    version,
    max_term_width = 110,
    after_help = "Examples:
  rungs design --age 3 --players 3 --minutes 10    a new board, ready to print
  rungs analyze chutes --age 3 --players 4         how long the shop's board lasts
  rungs shorten chutes --age 5                     stickers that make it shorter
  rungs studio                                     drag a board together in a browser"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Print the result as one line of JSON
    #[arg(long, global = true, help_heading = "General")]
    pub json: bool,
    /// Replace a board file that holds something else
    #[arg(long, global = true, help_heading = "General")]
    pub force: bool,
    /// Use at most this many cores; the result is the same
    #[arg(long, global = true, value_name = "N", value_parser = number(1..=1024), help_heading = "General")]
    pub threads: Option<usize>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Make a board that suits an age and a time, as a PDF and a board file
    #[command(after_help = "Examples:
  rungs design --age 3 --players 3 --minutes 10
  rungs design --age 5 --name \"Jungle Race\" --kit --seed 7
  rungs design --age 4 --labels words.txt --count 25 -o class.pdf")]
    #[command(mut_args(essentials_first))]
    Design(Design),
    /// Name the built-in boards and templates
    List,
    /// Write a starter board file, with comments
    #[command(after_help = "Example:\n  rungs new toddler -o my.yaml")]
    New(New),
    /// Report every fault in a board, and whether it suits a group
    #[command(after_help = "Examples:\n  rungs check my.yaml\n  rungs check chutes --age 3")]
    Check(Check),
    /// Work out exactly how long a board's games last
    #[command(
        alias = "analyse",
        after_help = "Examples:
  rungs analyze chutes --age 3 --players 4
  rungs analyze classic --finish any --report classic-report.pdf"
    )]
    Analyze(Analyze),
    /// Play many games, and test them against the exact figures
    #[command(after_help = "Examples:\n  rungs simulate classic --players 4\n  rungs simulate age-3 --games 1 --trace")]
    Simulate(Simulate),
    /// Set boards, or one board's house rules, side by side
    #[command(after_help = "Examples:\n  rungs compare classic chutes --age 6\n  rungs compare classic --variants")]
    Compare(Compare),
    /// Draw a board, or several, as a PDF, an SVG or a PNG
    #[command(after_help = "Examples:\n  rungs render my.yaml --kit\n  rungs render classic --poster 2x2 -o big.pdf")]
    Render(Render),
    /// Place a board's ladders and snakes afresh
    #[command(
        alias = "optimise",
        after_help = "Examples:
  rungs optimize my.yaml --age 4 -o better.yaml
  rungs optimize classic --goal shortest --keep 28,87"
    )]
    Optimize(Optimize),
    /// Find the fewest stickers and house rules that make a printed board suit
    #[command(after_help = "Examples:
  rungs shorten chutes --age 3
  rungs shorten chutes --age 5 --square-mm 38 -o stickers.pdf
  rungs shorten chutes --minutes 15 --seconds-per-roll 15")]
    Shorten(Shorten),
    /// Solve or play Adders and Ladders, the game of skill
    #[command(
        after_help = "Examples:\n  rungs adders adders --tokens 0,0,7 --table\n  rungs adders adders --play --level \
                      easy"
    )]
    Adders(Adders),
    /// Design a board in the browser
    #[command(after_help = "Examples:\n  rungs studio\n  rungs studio my.yaml --port 8000 --no-open")]
    Studio(Studio),
    /// Name the languages, or print one's catalogue to translate
    #[command(after_help = "Examples:\n  rungs languages\n  rungs languages en > my.ftl")]
    Languages {
        /// The language to print, such as en
        language: Option<String>,
    },
    /// Print the licences of the fonts that the program carries
    #[command(alias = "licenses", after_help = "Example:\n  rungs licences > fonts.txt")]
    Licences,
    /// Print the JSON Schema of a board file, for editors
    Schema,
    /// Print completions for a shell
    #[command(after_help = "Example:\n  rungs completions bash > rungs.bash")]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  rungs man > rungs.1")]
    Man,
}

/// Takes the flags that most people need out of their groups, to the top of the help.
fn essentials_first(flag: Arg) -> Arg {
    match ["age", "players", "minutes", "move", "together", "theme", "kit"]
        .iter()
        .position(|&name| flag.get_long() == Some(name))
    {
        Some(place) => flag.help_heading(None).display_order(place),
        None => flag,
    }
}

#[derive(Args)]
#[command(next_help_heading = "The board")]
pub struct Design {
    /// Where to put the drawing; the board file goes beside it [default: a free name in this folder]
    #[arg(short, long, value_name = "X.pdf")]
    pub output: Option<PathBuf>,
    /// The title on the page
    #[arg(long, value_name = "TEXT", value_parser = values::title)]
    pub name: Option<String>,
    /// How many squares [default: as many as the age and the time allow]
    #[arg(long, value_name = "N", value_parser = values::squares)]
    pub squares: Option<usize>,
    /// Squares in a row
    #[arg(long, value_name = "N", value_parser = values::columns)]
    pub columns: Option<usize>,
    #[command(flatten)]
    pub search: SearchFlags,
    /// How many action squares, such as "forward 3" and "roll again"
    #[arg(long, value_name = "N", default_value = "0", value_parser = number(0..=limits::SQUARES))]
    pub actions: usize,
    /// Make this many different boards in one PDF
    #[arg(long, value_name = "N", default_value = "1", value_parser = number(1..=limits::BOARDS))]
    pub count: usize,
    /// How often the team, or else the first player, should win; it chooses the rival's steps or a head start [default: 80 for a team]
    #[arg(long, value_name = "PERCENT", value_parser = read_wins)]
    pub wins: Option<f64>,
    /// The least tasks that each player should do, on average; it chooses the size, the die and the repeats
    #[arg(long, value_name = "N", value_parser = number(1..=MOST_PRACTICE))]
    pub practice: Option<usize>,
    #[command(flatten)]
    pub lesson: LessonFlags,
    #[command(flatten)]
    pub portraits: PortraitFlags,
    #[command(flatten)]
    pub group: GroupFlags,
    #[command(flatten)]
    pub print: PrintFlags,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
pub struct SearchFlags {
    /// How many ladders
    #[arg(long, value_name = "N", value_parser = number(0..=limits::SQUARES))]
    pub ladders: Option<usize>,
    /// How many snakes
    #[arg(long, aliases = ["chutes", "slides"], value_name = "N", value_parser = number(0..=limits::SQUARES))]
    pub snakes: Option<usize>,
    /// The squares that a ladder may gain
    #[arg(long, value_name = "A..B", value_parser = range)]
    pub climb: Option<RangeInclusive<usize>>,
    /// The squares that a snake may lose
    #[arg(long, value_name = "A..B", value_parser = range)]
    pub drop: Option<RangeInclusive<usize>>,
    /// Another seed gives another board
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
}

#[derive(Args)]
pub struct New {
    /// A template from `rungs list`
    pub template: String,
    /// Where to write it [default: standard output]
    #[arg(short, long, value_name = "X.yaml")]
    pub output: Option<PathBuf>,
}

/// A board, and who plays it by which rules.
#[derive(Args)]
pub struct Play {
    #[arg(help = BOARD)]
    pub board: PathBuf,
    #[command(flatten)]
    pub group: GroupFlags,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
pub struct Check {
    #[arg(required = true, value_name = "BOARD", help = BOARD)]
    pub boards: Vec<PathBuf>,
    #[command(flatten)]
    pub group: GroupFlags,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
pub struct Analyze {
    /// Also give one player's mean as an exact fraction
    #[arg(long)]
    pub fraction: bool,
    /// Find the rival's steps, or else the first player's head start, that come nearest to winning this often
    #[arg(long, value_name = "PERCENT", value_parser = read_wins)]
    pub wins: Option<f64>,
    /// Save the chance of every length
    #[arg(long, value_name = "X.csv")]
    pub csv: Option<PathBuf>,
    /// Save the one-turn transition matrix
    #[arg(long, value_name = "X.csv")]
    pub matrix: Option<PathBuf>,
    /// Save a page of plots, as PDF, SVG or PNG
    #[arg(long, value_name = "X.pdf")]
    pub report: Option<PathBuf>,
    /// The paper for --report [default: from the locale]
    #[arg(long, value_name = "SIZE", value_parser = choice::<Paper>(), ignore_case = true)]
    pub paper: Option<Paper>,
    /// The clear edge round --report [default: 15 on the paper's short edges, 8 on its long ones]
    #[arg(long, value_name = "MM", value_parser = crate::draw::Margin::read)]
    pub margin: Option<crate::draw::Margin>,
    /// Leave the board file out of the PDF of --report
    #[arg(long)]
    pub no_source: bool,
    /// Save an animation of where a token may be
    #[arg(long, value_name = "X.svg")]
    pub animate: Option<PathBuf>,
    /// A font for the title of --report and --animate
    #[arg(long, value_name = "FILE")]
    pub font: Vec<PathBuf>,
    #[command(flatten)]
    pub play: Play,
}

#[derive(Args)]
pub struct Simulate {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000_000))]
    pub games: u64,
    /// Another seed gives other games
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Tell the first game roll by roll
    #[arg(long)]
    pub trace: bool,
    #[command(flatten)]
    pub play: Play,
}

#[derive(Args)]
pub struct Compare {
    /// Also try each finish, rolling again on the highest, two dice, and bumping
    #[arg(long)]
    pub variants: bool,
    #[command(flatten)]
    pub boards: Check,
}

#[derive(Args)]
#[command(mut_arg("setting blank", |flag| flag.conflicts_with_all(["labels", "sums"])))]
pub struct Render {
    #[arg(help = BOARD, value_name = "BOARD", required = true)]
    pub boards: Vec<PathBuf>,
    /// Where to put it, ending in .pdf, .svg or .png [default: a PDF named after the board]
    #[arg(short, long, value_name = "X.pdf")]
    pub output: Option<PathBuf>,
    /// A new title for the page; the boards of a set keep their groups and numbers
    #[arg(long, value_name = "TEXT", value_parser = values::title)]
    pub name: Option<String>,
    /// Another seed deals the labels or the sums differently
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    #[command(flatten)]
    pub seats: SeatFlags,
    #[command(flatten)]
    pub lesson: LessonFlags,
    #[command(flatten)]
    pub portraits: PortraitFlags,
    #[command(flatten)]
    pub print: PrintFlags,
    #[command(flatten)]
    pub rules: RuleFlags,
}

keywords! {
    GoalName { Fit = "fit", Shortest = "shortest", Mean = "mean" }
}

#[derive(Args)]
pub struct Optimize {
    /// Where to write the new board [default: standard output]
    #[arg(short, long, value_name = "X.yaml")]
    pub output: Option<PathBuf>,
    /// Fit the group's time, shorten its long games, or lower one player's mean [default: fit with an age or minutes, else shortest]
    #[arg(long, value_parser = choice::<GoalName>(), ignore_case = true)]
    pub goal: Option<GoalName>,
    /// Bring one player's mean turns as near this as possible
    #[arg(long, value_name = "X", conflicts_with = "goal", value_parser = values::time)]
    pub target_mean: Option<f64>,
    #[command(flatten)]
    pub search: SearchFlags,
    /// The starts of the jumps to leave as they are
    #[arg(long, value_name = "28,87", value_parser = values::wholes)]
    pub keep: Option<std::vec::Vec<usize>>,
    /// Drop the placement rules: the board need only be valid
    #[arg(long)]
    pub free: bool,
    /// Search this many times as long
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::time)]
    pub effort: f64,
    #[command(flatten)]
    pub play: Play,
}

#[derive(Args)]
pub struct Shorten {
    /// Print a page of stickers (.pdf, .svg or .png), or save the shortened board (.yaml or .json)
    #[arg(short, long, value_name = "X.pdf")]
    pub output: Option<PathBuf>,
    /// Which of the listed ways to print or save
    #[arg(long, value_name = "N", default_value = "1", requires = "output", value_parser = number(1..=9))]
    pub option: usize,
    /// The side of a square on the board that you own [default: 35]
    #[arg(long, value_name = "N", value_parser = values::square_mm)]
    pub square_mm: Option<f64>,
    #[command(flatten)]
    pub play: Play,
    #[command(flatten)]
    pub print: PrintFlags,
}

#[derive(Args)]
pub struct Adders {
    #[arg(default_value = "adders", help = BOARD)]
    pub board: PathBuf,
    /// The square of each token; 0 is off the board
    #[arg(long, value_name = "0,0,7", default_value = "0,0,0", allow_hyphen_values = true, value_parser = values::wholes)]
    pub tokens: std::vec::Vec<usize>,
    /// Show each square's value: a winner's crib sheet
    #[arg(long)]
    pub table: bool,
    /// Play against the computer
    #[arg(long, conflicts_with = "json")]
    pub play: bool,
    /// How well the computer plays
    #[arg(long, default_value = "perfect", requires = "play", value_parser = choice::<Level>(), ignore_case = true)]
    pub level: Level,
    /// Another seed gives other mistakes at the easy level
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Where one jump ends on another's start: go on, or rest
    #[arg(long, value_name = "RULE", value_parser = choice::<crate::model::Chains>(), ignore_case = true)]
    pub chains: Option<crate::model::Chains>,
}

#[derive(Args)]
pub struct Studio {
    #[arg(help = BOARD)]
    pub board: Option<PathBuf>,
    /// The port on this computer; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 7864)]
    pub port: u16,
    /// Only print the address, and do not open a browser
    #[arg(long)]
    pub no_open: bool,
    /// A font for the title, labels and instructions
    #[arg(long, value_name = "FILE")]
    pub font: Vec<PathBuf>,
}
