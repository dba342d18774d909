//! Results go to standard output, and diagnostics and progress to standard error.

use std::io::{ErrorKind, IsTerminal, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anstyle::AnsiColor;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::failure::{Done, Failure};
use super::files;
use super::text::{self, Given, InShell};
use crate::model::{Diagnostic, Progress, Step, english};
use crate::report::{self, Voice};

pub struct Terminal {
    pub json: bool,
    pub force: bool,
    pub given: Given,
}

impl Terminal {
    /// How advice about a board is worded.
    pub fn voice<'a>(&'a self, source: &'a str) -> InShell<'a> {
        InShell { source, given: &self.given }
    }

    /// Prints a result in whichever form was asked for.
    pub fn result<R: Serialize>(&self, json: impl FnOnce() -> R, words: impl FnOnce() -> String) -> Done {
        if !self.json {
            return self.say(&words());
        }
        let mut reply = serde_json::to_value(json()).unwrap_or_default();
        // A doubt about the flags themselves joins the board's own warnings.
        if let Some(diagnostics) = reply.get_mut("diagnostics").and_then(serde_json::Value::as_array_mut) {
            let doubts = report::Worded::all(&self.given.diagnostics, &self.voice(""));
            diagnostics.extend(doubts.iter().filter_map(|doubt| serde_json::to_value(doubt).ok()));
        }
        self.bytes(report::json_line(&reply).as_bytes())
    }

    /// Prints words, in colour only on a terminal.
    pub fn say(&self, words: &str) -> Done {
        write(anstream::stdout(), words.as_bytes())
    }

    /// Prints a file's contents as they are.
    pub fn bytes(&self, bytes: &[u8]) -> Done {
        write(std::io::stdout(), bytes)
    }

    pub fn note(&self, words: &str) {
        // There is nowhere left to report a failure to report.
        write(anstream::stderr(), words.as_bytes()).ok();
    }

    pub fn warn(&self, source: &str, diagnostics: &[Diagnostic]) {
        self.note(&text::diagnostics::words(source, diagnostics, &self.voice(source)));
    }

    /// Tells of a failure, and gives its exit status.
    pub fn failed(&self, failure: Failure) -> u8 {
        match failure {
            // Here a time limit is missing from the command line, and not from a board.
            Failure::Faults { source, faults } if faults.iter().all(|fault| fault.help.steps == [Step::TimeLimit]) => {
                self.failed(Failure::usage(faults[0].message.to_string(), self.voice(&source).help(&faults[0])))
            }
            Failure::Faults { source, faults } if self.json => {
                let json = report::Checked::new(&source, &faults, &self.voice(&source));
                let told = self.bytes(report::json_line(&json).as_bytes());
                told.map_or_else(|failure| self.failed(failure), |()| 1)
            }
            Failure::Faults { source, faults } => {
                self.warn(&source, &faults);
                1
            }
            Failure::Usage { message, help } => {
                let red = AnsiColor::BrightRed.on_default().bold();
                let bold = anstyle::Style::new().bold();
                self.note(&format!(
                    "{red}error{red:#}: {}\n  = {bold}help{bold:#}: {}\n",
                    english::harmless(&message),
                    english::harmless(&help)
                ));
                2
            }
            Failure::Told(status) => status,
        }
    }

    /// Runs a job, with a progress bar if someone is watching and it takes a while.
    pub fn watching<T>(&self, what: &'static str, job: impl FnOnce(&Progress) -> T) -> T {
        const UNNOTICED: Duration = Duration::from_millis(120);
        const STEPS: u64 = 1000;
        if !std::io::stderr().is_terminal() {
            return job(&Progress::default());
        }
        let style = ProgressStyle::with_template("{msg} {bar:40} {percent:>3}%");
        let bar = ProgressBar::new(STEPS).with_style(style.unwrap_or(ProgressStyle::default_bar())).with_message(what);
        let began = Instant::now();
        let result = job(&Progress::new(&|share| {
            if began.elapsed() > UNNOTICED {
                bar.set_position((STEPS as f64 * share) as u64);
            }
            ControlFlow::Continue(())
        }));
        bar.finish_and_clear();
        result
    }
}

/// A reader that has gone away, as `head` does, has had all that it wanted.
fn write(mut stream: impl Write, bytes: &[u8]) -> Done {
    match stream.write_all(bytes).and_then(|()| stream.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure::usage(
            format!("Cannot write the output: {}.", files::cause(&error)),
            "Check where it is being sent.",
        )),
        _ => Ok(()),
    }
}
