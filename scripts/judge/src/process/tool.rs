//! Runs the programs that are not judged: the compiler, interpreters, and the runner itself.

use crate::error::Result;
use std::env;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

pub struct Finished {
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

/// Runs `program` to its end, without the variables that `cargo run` set for the runner:
/// through `env!` they would let a file compile here that does not on the judge.
pub fn run(program: &Path, arguments: &[&str], folder: &Path) -> io::Result<Finished> {
    let mut command = Command::new(program);
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if (text.starts_with("CARGO") && text != "CARGO_HOME") || text == "RUSTC_BOOTSTRAP" {
            command.env_remove(&name);
        }
    }
    let output = command.args(arguments).current_dir(folder).stdin(Stdio::null()).output()?;
    Ok(Finished {
        succeeded: output.status.success(),
        stdout: String::from_utf8_lossy(&output.stdout).into(),
        stderr: String::from_utf8_lossy(&output.stderr).into(),
    })
}

pub(super) fn own_command() -> Result<Command> {
    // Asked once: after a rebuild replaces the file, Linux would give a path that ends "(deleted)".
    static PROGRAM: LazyLock<io::Result<PathBuf>> = LazyLock::new(env::current_exe);
    PROGRAM
        .as_ref()
        .map(Command::new)
        .map_err(|cause| format!("cannot find the judge program itself: {cause}"))
}

/// Another run of `judge` on the same terminal, killed when dropped.
pub struct Rerun(Child);

impl Rerun {
    pub fn start(arguments: impl IntoIterator<Item = String>) -> Result<Self> {
        let started = own_command()?.args(arguments).stdin(Stdio::null()).spawn();
        started.map(Self).map_err(|cause| format!("cannot start judge again: {cause}"))
    }

    pub fn has_ended(&mut self) -> bool {
        !matches!(self.0.try_wait(), Ok(None))
    }
}

impl Drop for Rerun {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
