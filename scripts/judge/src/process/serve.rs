//! A server's main loop: run each requested job, reply, and clean up when stdin closes.

use super::watchdog::{fresh_file, spawn};
use super::{dialogue, os, protocol, watchdog, Job, Stdin, Usage};
use crate::formats::json;
use crate::util::error::{At, Result};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::Stdio;
use std::sync::mpsc::{self, Sender};
use std::thread;

pub const ARGUMENT: &str = "--internal-launcher";
const PROBE_BYTES: usize = 16 << 10;

pub fn serve(folder: &Path) {
    // `folder` is removed at the end, so it must be one of ours.
    if !folder.parent().is_some_and(|parent| parent.ends_with("judge/tmp")) {
        return;
    }

    os::adopt_orphans();
    watchdog::start();
    let (sender, requests) = mpsc::channel();
    thread::spawn(|| read_requests(sender));

    // Programs run in an empty folder, so they cannot find a file that the judge lacks.
    let working_folder = folder.join(format!("empty-{}", std::process::id()));

    for request in requests {
        let reply = match run(&working_folder, &request) {
            Ok(usages) => json::list(usages.iter().map(protocol::encode_usage)),
            Err(error) => json::quote(&error),
        };
        if writeln!(io::stdout(), "{reply}").is_err() {
            break;
        }
    }

    let _ = fs::remove_dir_all(folder);
}

/// In a thread of its own, so that the runner's end is noticed while a job runs.
fn read_requests(sender: Sender<String>) {
    for line in io::stdin().lines().map_while(Result::ok) {
        if sender.send(line).is_err() {
            break;
        }
    }
    watchdog::abandon();
}

fn run(folder: &Path, request: &str) -> Result<Vec<Usage>> {
    make_empty(folder)?;

    let jobs: Vec<Job> = protocol::decode(request, protocol::decode_job)?;
    let usages = match &jobs[..] {
        [job] => run_alone(folder, job).map(|usage| vec![usage]),
        [solution, interactor] => dialogue::run(folder, solution, interactor),
        _ => Err("the launcher got a request that it cannot read".into()),
    };

    os::kill_orphans();
    require_free_space(folder)?;
    if usages.iter().flatten().any(os::has_met_file_size_limit) {
        bail!("a program could not write all of its output, because of this machine's limit on a file's size (ulimit -f)");
    }
    usages
}

/// On a full disk a program cannot write its output, and that is not its fault.
/// The standard library cannot ask how many bytes are free, so this writes some.
fn require_free_space(folder: &Path) -> Result {
    let probe = folder.with_extension("free-space");
    let written = fs::write(&probe, [0; PROBE_BYTES]);
    let _ = fs::remove_file(probe);

    written.map_err(|cause| format!("the disk is full, or nearly so: {cause}")).at(folder)
}

fn make_empty(folder: &Path) -> Result {
    if fs::read_dir(folder).is_ok_and(|mut files| files.next().is_none()) {
        return Ok(());
    }

    let _ = fs::remove_dir_all(folder);
    fs::create_dir(folder).at(folder)
}

fn run_alone(folder: &Path, job: &Job) -> Result<Usage> {
    let stdin = match &job.stdin {
        Stdin::Empty => Stdio::null(),
        Stdin::File(path) => File::open(path).at(path)?.into(),
        // See `Launcher::start_typing`.
        Stdin::Typed => io::stderr().into(),
    };
    let stdout = fresh_file(&job.stdout)?;

    let running = spawn(folder, job, stdin, stdout.try_clone().at(folder)?.into())?;
    running.stdout.get_or_init(|| stdout);
    running.wait()
}
