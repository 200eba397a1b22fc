//! The runner's end of a launcher.

use super::{os, protocol, serve, tool, typed, Job, OutputFiles, Stop, Usage};
use crate::formats::json;
use crate::util::error::{At, Result};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Stdio};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::RwLock;
use std::{slice, thread};

/// A run takes the read lock to share the machine, or the write lock to have it alone.
static MACHINE: RwLock<()> = RwLock::new(());
static RUNS_STARTED: AtomicUsize = AtomicUsize::new(0);
static RUNS_ENDED: AtomicUsize = AtomicUsize::new(0);

/// A private folder, and a process that runs jobs in it, one request at a time.
/// It measures and limits programs; it is no defence against a hostile one.
pub struct Launcher {
    folder: PathBuf,
    process: Child,
    replies: BufReader<ChildStdout>,
    /// The command of the last run, if that timed out.
    timed_out: Option<Vec<String>>,
}

/// A worker's launcher, which is started when it is first needed.
#[derive(Default)]
pub struct LazyLauncher(Option<Launcher>);

struct SharedRun {
    usages: Vec<Usage>,
    overlapped_another: bool,
}

impl Launcher {
    /// Takes over `folder`, which is removed at the end however the runner ends.
    pub fn start(folder: PathBuf) -> Result<Self> {
        Self::start_with_stderr(folder, Stdio::inherit())
    }

    /// For jobs with `Stdin::Typed`. The launcher's stdin and stdout carry requests and replies,
    /// so typed input goes by its spare stream.
    pub fn start_for_typing(folder: PathBuf, refuse: fn(&str)) -> Result<Self> {
        let (reader, writer) = io::pipe().at(&folder)?;
        thread::spawn(move || typed::pass_on_lines(writer, refuse));
        Self::start_with_stderr(folder, reader.into())
    }

    fn start_with_stderr(folder: PathBuf, stderr: Stdio) -> Result<Self> {
        let mut command = tool::own_command()?;
        command.arg(serve::ARGUMENT).arg(&folder);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(stderr);
        os::shield_from_ctrl_c(&mut command);

        tool::clean_environment(&mut command);
        command.env("RUST_BACKTRACE", "0").env_remove("RUST_MIN_STACK");

        let mut process = command.spawn().at(command.get_program())?;
        let replies = BufReader::new(process.stdout.take().expect("stdout is piped"));
        Ok(Self { folder, process, replies, timed_out: None })
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// The path to one of its files from the folder in which a job runs.
    pub fn seen_by_job(file: &Path) -> PathBuf {
        Path::new("..").join(file.file_name().unwrap_or_default())
    }

    pub fn output_files(&self, job: &str) -> OutputFiles {
        OutputFiles::of(&self.folder, job)
    }

    pub fn run(&mut self, job: &Job) -> Result<Usage> {
        Ok(self.run_shared(slice::from_ref(job))?.usages[0])
    }

    /// Runs a solution, wired to its interactor if that comes second, and reports on each.
    /// A timeout beside another run is tried again alone, so that load never decides a verdict.
    /// So is a run that seems never to have begun: macOS can scan a new program for seconds.
    pub fn run_timed(&mut self, jobs: &[Job]) -> Result<Vec<Usage>> {
        // After one timeout the next is likely, and a shared attempt would be wasted.
        if self.timed_out.as_ref() != Some(&jobs[0].command) {
            let shared = self.run_shared(jobs)?;
            let was_crowded = shared.overlapped_another && any_timed_out(jobs, &shared.usages);
            let was_held_up = shared.usages.iter().any(waited_in_silence);
            if !was_crowded && !was_held_up {
                return Ok(shared.usages);
            }
        }

        let _alone = MACHINE.write();
        let usages = self.ask(jobs)?;
        self.timed_out = any_timed_out(jobs, &usages).then(|| jobs[0].command.clone());
        Ok(usages)
    }

    fn run_shared(&mut self, jobs: &[Job]) -> Result<SharedRun> {
        let _shared = MACHINE.read();
        let ended_before = RUNS_ENDED.load(Relaxed);
        RUNS_STARTED.fetch_add(1, Relaxed);

        let usages = self.ask(jobs);

        let overlapped_another = RUNS_STARTED.load(Relaxed) > ended_before + 1;
        RUNS_ENDED.fetch_add(1, Relaxed);
        Ok(SharedRun { usages: usages?, overlapped_another })
    }

    fn ask(&mut self, jobs: &[Job]) -> Result<Vec<Usage>> {
        let request = json::list(jobs.iter().map(protocol::encode_job)) + "\n";
        let Some(reply) = self.exchange(&request).ok().filter(|reply| reply.ends_with('\n')) else {
            bail!("the process that launches solutions was killed; run the command again");
        };

        let usages: Option<_> =
            protocol::rows(&reply)?.iter().map(|row| protocol::decode_usage(row)).collect();
        usages.ok_or("the launcher sent a reply that cannot be read".into())
    }

    fn exchange(&mut self, request: &str) -> io::Result<String> {
        let requests = self.process.stdin.as_mut().expect("stdin is piped");
        requests.write_all(request.as_bytes())?;

        let mut reply = String::new();
        self.replies.read_line(&mut reply)?;
        Ok(reply)
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        // Waiting closes the launcher's stdin, which tells it to clean up and leave.
        let _ = self.process.wait();
    }
}

impl LazyLauncher {
    pub fn get(&mut self, new_folder: impl FnOnce() -> Result<PathBuf>) -> Result<&mut Launcher> {
        let launcher = match self.0.take() {
            Some(started) => started,
            None => Launcher::start(new_folder()?)?,
        };
        Ok(self.0.insert(launcher))
    }
}

fn any_timed_out(jobs: &[Job], usages: &[Usage]) -> bool {
    jobs.iter()
        .zip(usages)
        .any(|(job, usage)| matches!(usage.broken_limit(job.limits), Some(Stop::Cpu | Stop::Wall)))
}

fn waited_in_silence(usage: &Usage) -> bool {
    usage.stop == Some(Stop::Wall) && usage.output_bytes == 0
}
