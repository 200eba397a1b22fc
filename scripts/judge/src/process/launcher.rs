//! The launcher's own main loop: run each requested job, reply, and clean up when stdin closes.

use super::job::{Job, Usage};
use super::{dialogue, os, watchdog};
use crate::error::{At, Result};
use crate::formats::json;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;

pub const ARGUMENT: &str = "--internal-launcher";

pub(super) fn stdout_file(folder: &Path, job: &str) -> PathBuf {
    folder.join(format!("{job}.stdout"))
}

pub(super) fn stderr_file(folder: &Path, job: &str) -> PathBuf {
    folder.join(format!("{job}.stderr"))
}

pub fn serve(folder: &Path) {
    // `folder` is removed at the end, so it must be one of ours. Programs run in an empty folder
    // inside it, where a file that the judge lacks cannot be found.
    let is_ours = folder.parent().is_some_and(|parent| parent.ends_with("judge/tmp"));
    if !is_ours || fs::create_dir(folder.join("empty")).is_err() {
        return;
    }
    os::adopt_orphans();
    watchdog::start();
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        let _ =
            io::stdin().lines().map_while(io::Result::ok).try_for_each(|line| sender.send(line));
        watchdog::abandon();
    });
    for request in requests {
        let reply = match run(folder, &request) {
            Ok(usages) => {
                format!("[{}]\n", usages.iter().map(Usage::encode).collect::<Vec<_>>().join(","))
            }
            Err(error) => json::quote(&error) + "\n",
        };
        if io::stdout().write_all(reply.as_bytes()).is_err() {
            break;
        }
    }
    let _ = fs::remove_dir_all(folder);
}

fn run(folder: &Path, request: &str) -> Result<Vec<Usage>> {
    let jobs: Vec<Job> = json::parse(request)?.items().iter().filter_map(Job::decode).collect();
    let usages = match &jobs[..] {
        [job] => run_alone(folder, job).map(|usage| vec![usage]),
        [solution, interactor] => dialogue::run(folder, [solution, interactor]),
        _ => Err("the launcher got a request that it cannot read".into()),
    };
    os::kill_orphans();
    usages
}

fn run_alone(folder: &Path, job: &Job) -> Result<Usage> {
    let stdin = match &job.stdin {
        Some(path) => File::open(path).at(path)?.into(),
        None => Stdio::null(),
    };
    let stdout = fresh_file(&stdout_file(folder, &job.name))?;
    let stdout_copy = stdout.try_clone().at(folder)?;
    let running = spawn(folder, job, stdin, stdout_copy.into())?;
    running.watch_output(stdout);
    running.wait()
}

pub(super) fn spawn(
    folder: &Path,
    job: &Job,
    stdin: Stdio,
    stdout: Stdio,
) -> Result<watchdog::Running> {
    let stderr_path = stderr_file(folder, &job.name);
    let mut command = Command::new(&job.command[0]);
    command.args(&job.command[1..]).current_dir(folder.join("empty"));
    command.stdin(stdin).stdout(stdout).stderr(fresh_file(&stderr_path)?);
    if job.backtrace {
        command.env("RUST_BACKTRACE", "1");
    }
    let process = os::Process::spawn(command, job).at(Path::new(&job.command[0]))?;
    Ok(watchdog::watch(process, job.limits, stderr_path))
}

/// Truncating the old file instead would make ext4 write the new one to disk when it is closed.
pub(super) fn fresh_file(path: &Path) -> Result<File> {
    // Windows may refuse to remove a file that another process still has open.
    if fs::remove_file(path).is_err() {
        File::create(path).at(path)?;
    }
    File::options().read(true).append(true).create(true).open(path).at(path)
}
