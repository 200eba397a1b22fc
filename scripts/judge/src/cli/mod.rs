//! Reads the command line against a table of commands, and writes the help from the same table.
//!
//! A command names each of its flags by a constant, so a mistyped flag does not compile.

mod arguments;
pub mod commands;
mod help;
pub mod report;
mod watch;

pub use arguments::Arguments;

use crate::cli::report::Status;
use crate::util::error::Result;
use crate::util::suggest::did_you_mean;

const VERSION: &str = concat!("judge ", env!("CARGO_PKG_VERSION"));

/// One verb of `judge`: what it takes, what its help says, and the function that does it.
pub struct Command {
    pub name: &'static str,
    pub operands: Operands,
    pub summary: &'static str,
    pub details: &'static str,
    pub flags: &'static [Flag],
    pub run: fn(&Arguments) -> Result<Status>,
}

/// The arguments that are not flags, by their names in the help. None is required.
pub enum Operands {
    UpTo(&'static [&'static str]),
    AnyNumberOf(&'static str),
}

#[derive(Clone, Copy)]
pub struct Flag {
    /// With what stands for its value, if it takes one: `--force`, or `--case NAME`.
    pub usage: &'static str,
    pub help: &'static str,
}

pub enum Invocation {
    Print(String),
    Run(&'static Command, Arguments),
}

impl Flag {
    fn name(self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }
}

pub fn parse(commands: &'static [Command], words: &[String]) -> Result<Invocation> {
    let words: Vec<&str> = words.iter().map(String::as_str).collect();

    match words[..] {
        [] => bail!("give a command\n\n{}", help::overview(commands)),
        ["--version" | "-V", ..] => Ok(Invocation::Print(VERSION.into())),
        ["help" | "--help" | "-h"] => Ok(Invocation::Print(help::overview(commands))),
        ["help" | "--help" | "-h", name, ..] => {
            Ok(Invocation::Print(help::page(find(commands, name)?)))
        }
        [name, ref rest @ ..] => arguments::parse(find(commands, name)?, rest),
    }
}

fn find(commands: &'static [Command], name: &str) -> Result<&'static Command> {
    if let Some(command) = commands.iter().find(|command| command.name == name) {
        return Ok(command);
    }

    let names = commands.iter().map(|command| command.name).chain(["--help", "--version"]);
    bail!("no command {name:?}{} See --help", did_you_mean(name, names))
}
