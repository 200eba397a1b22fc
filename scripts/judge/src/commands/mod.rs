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

use crate::builder::Profile;
use crate::cli::{Arguments, Command, Switch};
use crate::error::Result;
use crate::report::console;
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

const DEBUG: Switch = Switch {
    name: "--debug",
    help: "build with overflow checks, debug assertions and a backtrace",
};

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

/// The problem, after its warnings are printed.
fn load_problem(workspace: &Workspace, id: &Id) -> Result<Problem> {
    let problem = Problem::load(workspace, id)?;
    for warning in &problem.warnings {
        console::warn(warning);
    }
    Ok(problem)
}

/// The workspace, and the problem that the first argument or the current folder names.
fn open_problem(arguments: &Arguments) -> Result<(Workspace, Problem)> {
    let workspace = find_workspace()?;
    let id = workspace.select_one(arguments.first_operand())?;
    let problem = load_problem(&workspace, &id)?;
    Ok((workspace, problem))
}
