//! `studio`: the page and its requests, served on this computer.

mod connections;
mod guard;
mod http;
mod jobs;
mod wire;

use std::io::ErrorKind;

use super::failure::{Done, Failure};
use super::terminal::Terminal;
use super::{args, assets, files, input, region};
use crate::api;
use crate::model::Looks;
use crate::studio::Studio;

#[derive(serde::Serialize)]
struct Reply<'a> {
    address: &'a str,
}

/// Reads all that the studio will need now, since no request may make it read a file.
pub fn serve(args: &args::Studio, terminal: &Terminal) -> Done {
    const COMMON_SCRIPTS: &str = "中あ한عאαάअঅஅกაԱ★";
    let inputs = args.board.as_deref().map(|board| input::open_set(board, &[], &Looks::default())).transpose()?;
    let mut boards = Vec::new();
    for input in inputs.into_iter().flatten() {
        let pictures = assets::pictures(&input, None)?;
        boards.push(api::whole(&input.file.board, &pictures));
    }
    let text: String = boards.iter().map(api::text_of).collect();
    let language = boards.first().map(|board| board.language.clone()).unwrap_or_default();
    let studio = Studio {
        fonts: assets::fonts(&args.font, &language, &(text + COMMON_SCRIPTS))?,
        boards,
        ..Studio::new(region::local_paper())
    };
    let server = http::Server::bind(studio, args.port).map_err(|error| {
        let in_use = (error.kind() == ErrorKind::AddrInUse).then(|| "it is in use, perhaps by another studio".into());
        let message = format!("Cannot listen on port {}: {}.", args.port, in_use.unwrap_or(files::cause(&error)));
        Failure::usage(message, "Choose another with --port, or use --port 0 for any free one.")
    })?;
    let address = format!("http://127.0.0.1:{}/", server.port);
    terminal.result(|| Reply { address: &address }, || format!("{address}\n"))?;
    terminal.note("The studio is open at that address, on this computer only. Press Ctrl-C to stop it.\n");
    if !args.no_open && open::that_detached(&address).is_err() {
        terminal.note("No browser could be started. Open the address in one yourself.\n");
    }
    server.run()
}
