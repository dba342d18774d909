//! Results go to standard output, and diagnostics and progress to standard error.

use std::io::{ErrorKind, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anstyle::AnsiColor;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::Value;

use super::{Failure, Outcome, files};
use crate::model::{Diagnostic, Progress, words};
use crate::report;

pub struct Terminal {
    pub json: bool,
    pub force: bool,
}

impl Terminal {
    /// Prints a result in whichever form was asked for.
    pub fn result(&self, json: impl FnOnce() -> Value, words: impl FnOnce() -> String) -> Outcome {
        if self.json { self.bytes(report::json_line(&json()).as_bytes()) } else { self.say(&words()) }
    }

    /// Prints words, in colour only on a terminal.
    pub fn say(&self, words: &str) -> Outcome {
        write(anstream::stdout(), words.as_bytes())
    }

    /// Prints a file's contents as they are.
    pub fn bytes(&self, bytes: &[u8]) -> Outcome {
        write(std::io::stdout(), bytes)
    }

    pub fn note(&self, words: &str) {
        // There is nowhere left to report a failure to report.
        write(anstream::stderr(), words.as_bytes()).ok();
    }

    pub fn warn(&self, source: &str, diagnostics: &[Diagnostic]) {
        self.note(&report::diagnostics::words(source, diagnostics));
    }

    /// Tells of a failure, and gives its exit status.
    pub fn failed(&self, failure: Failure) -> u8 {
        match failure {
            Failure::Faults { source, faults } if self.json => {
                let told = self.bytes(report::json_line(&report::diagnostics::json(&source, &faults)).as_bytes());
                told.map_or_else(|failure| self.failed(failure), |()| 1)
            }
            Failure::Faults { source, faults } => {
                self.warn(&source, &faults);
                1
            }
            Failure::Usage { message, help } => {
                let (red, bold) = (AnsiColor::BrightRed.on_default().bold(), anstyle::Style::new().bold());
                self.note(&format!(
                    "{red}error{red:#}: {}\n  = {bold}help{bold:#}: {}\n",
                    words::harmless(&message),
                    words::harmless(&help)
                ));
                2
            }
            Failure::Told(status) => status,
        }
    }

    /// Runs a job, with a progress bar if someone is watching and it takes a while.
    pub fn watching<T>(&self, what: &'static str, job: impl FnOnce(&Progress) -> T) -> T {
        let progress = &Progress::default();
        if !std::io::stderr().is_terminal() {
            return job(progress);
        }
        let (running, finished) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            scope.spawn(move || {
                let style = ProgressStyle::with_template("{msg} {bar:40} {percent:>3}%")
                    .unwrap_or_else(|_| ProgressStyle::default_bar());
                let mut bar = None;
                while finished.recv_timeout(Duration::from_millis(120)) == Err(RecvTimeoutError::Timeout) {
                    let bar =
                        bar.get_or_insert_with(|| ProgressBar::new(1000).with_style(style.clone()).with_message(what));
                    bar.set_position((1000.0 * progress.share()) as u64);
                }
                bar.iter().for_each(ProgressBar::finish_and_clear);
            });
            let result = job(progress);
            drop(running);
            result
        })
    }
}

/// A reader that has gone away, as `head` does, has had all that it wanted.
fn write(mut stream: impl Write, bytes: &[u8]) -> Outcome {
    match stream.write_all(bytes).and_then(|()| stream.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure::usage(
            format!("Cannot write the output: {}.", files::cause(&error)),
            "Check where it is being sent.",
        )),
        _ => Ok(()),
    }
}
