//! `judge init`.

use crate::cli::report::{console, Status};
use crate::cli::{Arguments, Command, Operands};
use crate::store;
use crate::util::error::{At, Result};
use crate::util::paths::normalized;
use crate::workspace;
use std::path::{self, Path};

pub const COMMAND: Command = Command {
    name: "init",
    operands: Operands::UpTo(&["DIR"]),
    summary: "Start an empty workspace",
    details: "In DIR, or else in the current folder. It refuses a folder that has a Cargo.toml.",
    flags: &[],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let folder = Path::new(arguments.first_operand().unwrap_or("."));
    let root = normalized(&path::absolute(folder).at(folder)?);
    store::create_workspace(&root)?;

    console::say(&format!("created a workspace in {}", root.display()));
    console::say("next: copy a problem's page in the browser, and in that folder run: judge new");
    if let Some(warning) = workspace::about_path(&root) {
        console::warn(&warning);
    }
    Ok(Status::Passed)
}
