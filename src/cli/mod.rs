//! Arguments, files and the terminal. No rule of the game lives here.

mod args;
mod assets;
mod figures;
mod files;
mod flags;
mod input;
mod making;
mod play;
mod reference;
mod terminal;

use std::process::ExitCode;

use clap::Parser;

use crate::model::Faults;
use crate::{api, studio};
use args::{Cli, Command};
use terminal::Terminal;

/// Why a command stopped.
#[derive(Debug)]
enum Failure {
    /// The board is wrong, or the goal cannot be met.
    Faults { source: String, faults: Faults },
    /// The command line is wrong, or a file cannot be read or written.
    Usage { message: String, help: String },
    /// Each failure has been told already. This is the worst exit status among them.
    Told(u8),
}

impl Failure {
    fn usage(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self::Usage { message: message.into(), help: help.into() }
    }

    /// For `map_err`: blames a source for its faults.
    fn of<F: Into<Faults>>(source: &str) -> impl Fn(F) -> Self {
        move |faults| Self::Faults { source: source.into(), faults: faults.into() }
    }

    fn needs_time(command: &str) -> Self {
        Self::usage(
            format!("{command} needs to know how long a game may take."),
            "Add --age or --minutes, as in --age 4.",
        )
    }
}

type Outcome = Result<(), Failure>;

/// The `rungs` command. It is exported only for the binary, and is no part of the library's interface.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    if let Some(threads) = cli.threads {
        // If the pool cannot be built, rayon's own serves: the result is the same.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        rayon::ThreadPoolBuilder::new().num_threads(threads.min(2 * cores.max(4))).build_global().ok();
    }
    let terminal = &Terminal { json: cli.json, force: cli.force };
    let outcome = match &cli.command {
        Command::Design(args) => making::design(args, terminal),
        Command::Render(args) => making::render(args, terminal),
        Command::Optimize(args) => making::optimize(args, terminal),
        Command::Shorten(args) => making::shorten(args, terminal),
        Command::Check(args) => figures::check(args, terminal),
        Command::Analyze(args) => figures::analyze(args, terminal),
        Command::Simulate(args) => figures::simulate(args, terminal),
        Command::Compare(args) => figures::compare(args, terminal),
        Command::Adders(args) => play::adders(args, terminal),
        Command::Studio(args) => serve(args, terminal),
        Command::List => reference::list(terminal),
        Command::New(args) => reference::new(args, terminal),
        Command::Schema => reference::schema(terminal),
        Command::Completions { shell } => reference::completions(*shell, terminal),
        Command::Man => reference::man(terminal),
    };
    ExitCode::from(outcome.map_or_else(|failure| terminal.failed(failure), |()| 0))
}

/// Reads all that the studio will need now, since no request may make it read a file.
fn serve(args: &args::Studio, terminal: &Terminal) -> Outcome {
    const COMMON_SCRIPTS: &str = "中あ한عאαάअঅஅกაԱ★";
    let input = args.board.as_deref().map(|board| input::open(board, &Default::default())).transpose()?;
    let pictures = input.as_ref().map(assets::pictures).transpose()?.unwrap_or_default();
    let text = input.as_ref().map_or(String::new(), |input| api::text_of(&input.opened.board));
    let fonts = assets::fonts(&args.font, &(text + COMMON_SCRIPTS))?;
    let listener = std::net::TcpListener::bind((std::net::Ipv4Addr::LOCALHOST, args.port)).map_err(|error| {
        let why = if error.kind() == std::io::ErrorKind::AddrInUse {
            "it is in use, perhaps by another studio".into()
        } else {
            files::cause(&error)
        };
        Failure::usage(
            format!("Cannot listen on port {}: {why}.", args.port),
            "Choose another with --port, or use --port 0 for any free one.",
        )
    })?;
    let stopped = |error: std::io::Error| {
        Failure::usage(format!("The studio stopped: {}.", files::cause(&error)), "Start it again.")
    };
    let address = format!("http://{}/", listener.local_addr().map_err(stopped)?);
    terminal.result(|| serde_json::json!({"address": address}), || format!("{address}\n"))?;
    terminal.note("The studio is open at that address, on this computer only. Press Ctrl-C to stop it.\n");
    if !args.no_open && open::that_detached(&address).is_err() {
        terminal.note("No browser could be started. Open the address in one yourself.\n");
    }
    let setup =
        studio::Setup { board: input.map(|input| input.opened.board), pictures, fonts, paper: flags::local_paper() };
    studio::serve(listener, setup).map_err(stopped)
}
