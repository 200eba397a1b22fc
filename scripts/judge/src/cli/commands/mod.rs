//! One file a command. Each only arranges calls.

mod add;
mod copy;
mod import;
mod init;
mod listen;
mod new;
mod run;
mod stress;
mod test;

use crate::build::Profile;
use crate::cli::report::{console, Stream};
use crate::cli::{Arguments, Command, Flag};
use crate::util::error::Result;
use crate::workspace::{Id, Problem, Workspace};
use std::slice;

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

const DEBUG: Flag =
    Flag { usage: "--debug", help: "build with overflow checks, debug assertions and a backtrace" };

fn profile(arguments: &Arguments) -> Profile {
    if arguments.has(DEBUG) {
        Profile::Debug
    } else {
        Profile::Release
    }
}

/// The workspace, after its warnings are printed.
fn find_workspace() -> Result<Workspace> {
    let workspace = Workspace::find()?;
    for warning in &workspace.warnings {
        console::warn(warning);
    }
    Ok(workspace)
}

fn after_warnings(problem: Problem) -> Problem {
    for warning in &problem.warnings {
        console::warn(warning);
    }
    problem
}

/// The selected problem, or else the one that the last command used.
fn selected_or_last(workspace: &Workspace, selected: Option<Id>) -> Result<Id> {
    if let Some(id) = selected {
        return Ok(id);
    }

    let id = workspace.last_used()?;
    Stream::Err.say(&format!("using {id}, as the last command did"));
    Ok(id)
}

fn load_selected(workspace: &Workspace, selected: Option<Id>) -> Result<Problem> {
    let id = selected_or_last(workspace, selected)?;
    workspace.remember(slice::from_ref(&id))?;
    Problem::load(workspace, &id).map(after_warnings)
}

/// For a command whose one argument is `[ID]`.
fn open_problem(arguments: &Arguments) -> Result<(Workspace, Problem)> {
    let workspace = find_workspace()?;
    let problem = load_selected(&workspace, workspace.select_one(arguments.first_operand())?)?;
    Ok((workspace, problem))
}
