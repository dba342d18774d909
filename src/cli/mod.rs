//! Arguments, files and the terminal. No rule of the game lives here.

mod args;
mod assets;
mod catalogue;
mod design;
mod failure;
mod figures;
mod files;
mod flags;
mod input;
mod lesson;
mod optimize;
mod play;
mod portraits;
mod reference;
mod region;
mod render;
mod server;
mod setting_flags;
mod shorten;
mod terminal;
mod text;
mod world;

use std::process::ExitCode;

use clap::Parser;

use crate::report::Voice;
use crate::report::advice::InFile;
use args::{Cli, Command};
use failure::Failure;
use terminal::Terminal;
use text::Given;

/// The `rungs` command. It is exported only for the binary, and is no part of the library's interface.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    if let Some(threads) = cli.threads {
        // If the pool cannot be built, rayon's own serves: the result is the same.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        rayon::ThreadPoolBuilder::new().num_threads(threads.min(2 * cores.max(4))).build_global().ok();
    }
    let terminal = &Terminal { json: cli.json, force: cli.force, given: given(&cli.command) };
    if let Some(fault) = terminal.given.diagnostics.iter().find(|fault| fault.is_error()) {
        return terminal.failed(Failure::usage(fault.message.to_string(), InFile.help(fault))).into();
    }
    terminal.warn("--age", &terminal.given.diagnostics);
    let outcome = match &cli.command {
        Command::Design(args) => design::run(args, terminal),
        Command::Render(args) => render::run(args, terminal),
        Command::Optimize(args) => optimize::run(args, terminal),
        Command::Shorten(args) => shorten::run(args, terminal),
        Command::Check(args) => figures::check(args, terminal),
        Command::Analyze(args) => figures::analyze(args, terminal),
        Command::Simulate(args) => figures::simulate(args, terminal),
        Command::Compare(args) => figures::compare(args, terminal),
        Command::Adders(args) => play::adders(args, terminal),
        Command::Studio(args) => server::serve(args, terminal),
        Command::List => reference::list(terminal),
        Command::New(args) => reference::new(args, terminal),
        Command::Languages { language } => reference::languages(language.as_deref(), terminal),
        Command::Licences => reference::licences(terminal),
        Command::Schema => reference::schema(terminal),
        Command::Completions { shell } => reference::completions(*shell, terminal),
        Command::Man => reference::man(terminal),
    };
    ExitCode::from(outcome.map_or_else(|failure| terminal.failed(failure), |()| 0))
}

fn given(command: &Command) -> Given {
    let (group, rules) = match command {
        Command::Design(args) => (&args.group, &args.rules),
        Command::Render(args) => {
            let diagnostics = args.seats.too_many().into_iter().collect();
            return Given { group: args.seats.group(), rules: args.rules.changes(), diagnostics };
        }
        Command::Check(args) | Command::Compare(args::Compare { boards: args, .. }) => (&args.group, &args.rules),
        Command::Analyze(args::Analyze { play, .. })
        | Command::Simulate(args::Simulate { play, .. })
        | Command::Optimize(args::Optimize { play, .. })
        | Command::Shorten(args::Shorten { play, .. }) => (&play.group, &play.rules),
        _ => return Given::default(),
    };
    Given { group: group.group(), rules: rules.changes(), diagnostics: group.diagnostics().collect() }
}
