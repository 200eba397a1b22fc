//! The runner's end of a launcher: a private folder, and a way to run jobs in it.
//! It measures and limits programs; it is no defence against a hostile one.

use super::job::{Job, Stop, Usage};
use super::{launcher, os, tool};
use crate::error::{At, Result};
use crate::formats::json::{self, Value};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::RwLock;

/// Every run holds this: for reading when it may share the machine, for writing to be alone.
static MACHINE: RwLock<()> = RwLock::new(());
static RUNS_STARTED: AtomicUsize = AtomicUsize::new(0);
static RUNS_ENDED: AtomicUsize = AtomicUsize::new(0);

pub struct Sandbox {
    folder: PathBuf,
    launcher: Child,
    replies: BufReader<ChildStdout>,
    last_timed_out: bool,
}

impl Sandbox {
    /// Takes over `folder`, which is removed at the end however the runner ends.
    pub fn start(folder: PathBuf) -> Result<Self> {
        let mut command = tool::own_command()?;
        command.arg(launcher::ARGUMENT).arg(&folder);
        // What the judge would not set must not change a verdict here.
        command
            .env("RUST_BACKTRACE", "0")
            .env_remove("RUST_LIB_BACKTRACE")
            .env_remove("RUST_MIN_STACK");
        os::shield_from_ctrl_c(&mut command);
        let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut launcher = started.at(Path::new(command.get_program()))?;
        let replies = BufReader::new(launcher.stdout.take().expect("stdout is piped"));
        Ok(Self { folder, launcher, replies, last_timed_out: false })
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn stdout(&self, job: &str) -> PathBuf {
        launcher::stdout_file(&self.folder, job)
    }

    pub fn stderr(&self, job: &str) -> PathBuf {
        launcher::stderr_file(&self.folder, job)
    }

    pub fn run(&mut self, job: &Job) -> Result<Usage> {
        Ok(self.run_together(&[job])?[0])
    }

    /// Runs a solution, wired to its interactor if that comes second, and reports on each.
    pub fn run_together(&mut self, jobs: &[&Job]) -> Result<Vec<Usage>> {
        Ok(self.run_shared(jobs)?.0)
    }

    /// The same, but a timeout beside another run is tried again alone, so that load never
    /// decides a verdict.
    pub fn run_timed(&mut self, jobs: &[&Job]) -> Result<Vec<Usage>> {
        let timed_out = |usages: &[Usage]| {
            let mut broken =
                usages.iter().zip(jobs).map(|(used, job)| used.broken_limit(job.limits));
            broken.any(|limit| matches!(limit, Some(Stop::Cpu | Stop::Wall)))
        };
        // After one timeout the next is likely, and a shared attempt would be wasted.
        if !self.last_timed_out {
            let (usages, had_company) = self.run_shared(jobs)?;
            if !had_company || !timed_out(&usages) {
                return Ok(usages);
            }
        }
        let _alone = MACHINE.write();
        let usages = self.ask(jobs)?;
        self.last_timed_out = timed_out(&usages);
        Ok(usages)
    }

    /// Also tells whether any other run overlapped this one.
    fn run_shared(&mut self, jobs: &[&Job]) -> Result<(Vec<Usage>, bool)> {
        let _shared = MACHINE.read();
        let ended_before = RUNS_ENDED.load(Relaxed);
        RUNS_STARTED.fetch_add(1, Relaxed);
        let usages = self.ask(jobs);
        let had_company = RUNS_STARTED.load(Relaxed) > ended_before + 1;
        RUNS_ENDED.fetch_add(1, Relaxed);
        Ok((usages?, had_company))
    }

    fn ask(&mut self, jobs: &[&Job]) -> Result<Vec<Usage>> {
        let encoded: Vec<_> = jobs.iter().map(|job| job.encode()).collect();
        let requests = self.launcher.stdin.as_mut().expect("stdin is piped");
        let mut reply = String::new();
        let exchanged = requests
            .write_all(format!("[{}]\n", encoded.join(",")).as_bytes())
            .and_then(|()| self.replies.read_line(&mut reply));
        let usages = match exchanged.ok().and_then(|_| json::parse(&reply).ok()) {
            Some(Value::String(error)) => return Err(error),
            Some(Value::Array(usages)) => usages.iter().map(Usage::decode).collect(),
            _ => None,
        };
        usages.ok_or("the process that launches solutions was killed; run the command again".into())
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        // Waiting closes the launcher's stdin, which tells it to clean up and leave.
        let _ = self.launcher.wait();
    }
}
