//! The `judge` command. Its interface is the command line; this library offers only `run`.
//!
//! The folders are layers. Each uses only those below it:
//!
//! ```text
//! cli/         arguments, one file per command, watching, and all printing
//! stress/      the search for a failing input
//! store/       all writing of the user's files
//! judging/     a run and its verdict; checkers, hints, the submission and its checks
//! import/      from the clipboard, a file or a request to a page's samples and limits
//! build/       bundling and trimming, compilers, the cache under target/
//! workspace/   reading problems, settings, cases and collections
//! compare/     whether an output is the expected one
//! process/     starting processes; all `unsafe` and per-OS code, one file per OS
//! formats/     text, JSON, TOML, HTML and HTTP, as far as this tool meets them
//! util/        small tools that know nothing of judging, and the error type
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
    process::survive_file_size_limit();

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
