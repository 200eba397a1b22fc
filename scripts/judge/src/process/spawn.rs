//! Starts one job inside a launcher.

use super::{os, watchdog, Job, JobKind, OutputFiles};
use crate::util::error::{At, Result};
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};

/// Programs run in this empty folder, so they cannot find a file that the judge lacks.
pub const WORKING_FOLDER: &str = "empty";

pub fn spawn(folder: &Path, job: &Job, stdin: Stdio, stdout: Stdio) -> Result<watchdog::Running> {
    let stderr_path = OutputFiles::of(folder, &job.name).stderr;

    let mut command = Command::new(&job.command[0]);
    command.args(&job.command[1..]).current_dir(folder.join(WORKING_FOLDER));
    command.stdin(stdin).stdout(stdout).stderr(fresh_file(&stderr_path)?);
    if job.kind == JobKind::DebugSolution {
        command.env("RUST_BACKTRACE", "1");
    }

    let process = os::Process::spawn(command, job).at(&job.command[0])?;
    Ok(watchdog::watch(process, job, stderr_path))
}

pub fn fresh_file(path: &Path) -> Result<File> {
    os::discard_contents(path).at(path)?;
    File::options().read(true).append(true).create(true).open(path).at(path)
}
