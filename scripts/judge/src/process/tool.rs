//! Runs the programs that are not judged: the compiler, interpreters, and the runner itself.

use crate::util::error::{At, Result};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, io};

/// Variables that start like this would change a verdict, and the judge does not set them. `env!` can
/// read cargo's, and PYTHONOPTIMIZE turns off a checker's `assert`.
const UNWANTED_VARIABLES: [&str; 4] = ["CARGO", "NODE_", "PYTHON", "RUST_LIB_BACKTRACE"];
/// These only say where a tool is installed.
const NEEDED_VARIABLES: [&str; 2] = ["CARGO_HOME", "PYTHONHOME"];

/// How one run of a tool ended.
pub struct ToolOutput {
    pub has_succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(
    program: &Path,
    arguments: &[&str],
    folder: &Path,
    variables: &[(&str, &OsStr)],
) -> Result<ToolOutput> {
    let mut command = Command::new(program);
    clean_environment(&mut command);
    command.args(arguments).current_dir(folder).envs(variables.iter().copied());

    let output = command.output().at(program)?;
    Ok(ToolOutput {
        has_succeeded: output.status.success(),
        stdout: String::from_utf8_lossy(&output.stdout).into(),
        stderr: String::from_utf8_lossy(&output.stderr).into(),
    })
}

pub(super) fn clean_environment(command: &mut Command) {
    for (name, _) in env::vars_os() {
        let upper = name.to_string_lossy().to_uppercase();
        let is_unwanted = UNWANTED_VARIABLES.iter().any(|start| upper.starts_with(start));

        if is_unwanted && !NEEDED_VARIABLES.contains(&upper.as_str()) {
            command.env_remove(name);
        }
    }
}

/// The program that a variable names. A path is made absolute, since tools run in other folders.
pub fn named_by(variable: &str) -> Result<Option<PathBuf>> {
    let program = PathBuf::from(env::var_os(variable).unwrap_or_default());

    match program.components().count() {
        0 => Ok(None),
        1 => Ok(Some(program)),
        _ => std::path::absolute(&program).map(Some).at(&program),
    }
}

pub(super) fn own_command() -> Result<Command> {
    // Asked once: after a rebuild replaces the file, Linux would give a path that ends "(deleted)".
    static PROGRAM: LazyLock<io::Result<PathBuf>> = LazyLock::new(env::current_exe);
    PROGRAM.as_ref().map(Command::new).at("cannot find the judge program itself")
}

/// What the program prints, if it is installed and succeeds.
pub fn ask(program: impl AsRef<Path>, question: &[&str], folder: &Path) -> Option<String> {
    let finished = run(program.as_ref(), question, folder, &[]).ok()?;
    finished.has_succeeded.then(|| finished.stdout.trim().into())
}
