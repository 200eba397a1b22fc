//! The `judge` command. Its interface is the command line; this library offers only `run`.
//!
//! Each command has one way through, and nothing calls back up:
//!
//! ```text
//! test:    arguments → workspace, problem, cases → bundle → build → run → compare → verdict → report
//! stress:  helpers → stages → rounds: evidence → decision → shrink → store → report
//! new:     clipboard, file or request → page → store → report
//! ```

#![deny(unsafe_code)]

#[macro_use]
mod util;

mod build;
mod cli;
mod compare;
mod formats;
mod import;
mod judging;
#[allow(unsafe_code)]
mod process;
mod store;
mod stress;
mod workspace;

use cli::report::{console, Status};
use cli::Invocation;
use std::process::ExitCode;

/// Runs the command that this process's arguments give.
pub fn run() -> ExitCode {
    let status = dispatch().unwrap_or_else(|message| {
        console::error(&message);
        Status::CannotJudge
    });
    console::clear_progress();
    ExitCode::from(status as u8)
}

fn dispatch() -> util::error::Result<Status> {
    let words = arguments()?;

    if let [flag, folder] = &words[..] {
        if flag == process::serve::ARGUMENT {
            process::serve::serve(folder.as_ref());
            return Ok(Status::Passed);
        }
    }

    match cli::parse(cli::commands::ALL, &words)? {
        Invocation::Print(text) => console::say(&text),
        Invocation::Run(command, arguments) => return (command.run)(&arguments),
    }
    Ok(Status::Passed)
}

fn arguments() -> util::error::Result<Vec<String>> {
    std::env::args_os()
        .skip(1)
        .map(|word| word.into_string().map_err(|word| format!("{word:?} is not valid Unicode")))
        .collect()
}
