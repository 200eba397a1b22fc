//! One file a command. Each only arranges calls, and takes the common names from here.

mod add;
mod copy;
mod import;
mod init;
mod listen;
mod new;
mod run;
mod stress;
mod test;

use crate::builder::Builder;
use crate::cli::{Arguments, Command};
use crate::error::{At, Result};
use crate::report::{self, console, Format, Report, Status, Stream};
use crate::store::Change;
use crate::workspace::{Id, Problem, Workspace};

pub const ALL: &[Command] = &[
    new::COMMAND,
    test::COMMAND,
    copy::COMMAND,
    run::COMMAND,
    add::COMMAND,
    stress::COMMAND,
    import::COMMAND,
    listen::COMMAND,
    init::COMMAND,
];

/// The workspace, after its warnings are printed.
fn find_workspace() -> Result<Workspace> {
    Workspace::find().inspect(|it| it.warnings.iter().for_each(|warning| console::warn(warning)))
}

/// The problem, after its warnings are printed.
fn load_problem(workspace: &Workspace, id: &Id) -> Result<Problem> {
    let problem = Problem::load(workspace, id)?;
    problem.warnings.iter().for_each(|warning| console::warn(warning));
    Ok(problem)
}

/// The workspace, and the problem that the first argument or the current folder names.
fn open_problem(arguments: &Arguments) -> Result<(Workspace, Problem)> {
    let workspace = find_workspace()?;
    let problem = load_problem(
        &workspace,
        &workspace.select_one(arguments.operands.first().map(String::as_str))?,
    )?;
    Ok((workspace, problem))
}
