//! Runs jobs, from any thread, and owns the folder that their files are in.

use super::{keyboard, os, protocol, serve, tool, Job, JobKind, Stop, Usage};
use crate::formats::{json, Text};
use crate::util::error::{At, Result};
use crate::util::temp_file::TempFile;
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Stdio};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, RwLock};
use std::thread;

/// It measures and limits programs; it is no defence against a hostile one.
#[derive(Default)]
pub struct Launcher {
    folder: PathBuf,
    files_made: AtomicUsize,
    /// Another is started whenever a job finds none here.
    idle_servers: Mutex<Vec<Server>>,
    /// A run takes the read lock to share the machine, or the write lock to have it alone.
    machine: RwLock<()>,
    runs_started: AtomicUsize,
    runs_ended: AtomicUsize,
    /// The commands whose last run timed out.
    timed_out: Mutex<HashSet<Vec<String>>>,
}

/// A process that runs jobs, one request at a time.
struct Server {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Launcher {
    /// Takes over `folder`. Its servers remove that at the end, however the runner ends.
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, ..Self::default() }
    }

    /// The file is not made yet.
    pub fn new_file(&self) -> TempFile {
        TempFile(self.folder.join(self.files_made.fetch_add(1, Relaxed).to_string()))
    }

    pub fn file_with(&self, text: Text) -> Result<TempFile> {
        let file = self.new_file();
        text.save_as(&file)?;
        Ok(file)
    }

    /// The same, with no white space at the end of a line or of the file.
    pub fn file_with_trimmed(&self, text: Text) -> Result<TempFile> {
        let file = self.new_file();
        text.save_trimmed_as(&file)?;
        Ok(file)
    }

    /// The path to one of its files from the folder in which a job runs.
    pub fn seen_by_job(file: &Path) -> PathBuf {
        Path::new("..").join(file.file_name().unwrap_or_default())
    }

    /// Prepares for the next job, which has `Stdin::Typed`, and keeps what is typed in `record`.
    /// A server's stdin and stdout carry requests and replies, so that goes by its spare stream.
    pub fn start_typing(&self, record: &Path, refuse: fn(&str)) -> Result {
        let record = File::create(record).at(record)?;
        let (reader, writer) = io::pipe().at(&self.folder)?;
        thread::spawn(move || keyboard::pass_on_lines(writer, record, refuse));

        locked(&self.idle_servers).push(Server::start(&self.folder, reader.into())?);
        Ok(())
    }

    /// Runs a job, wired to its interactor if that comes second, and reports on each.
    ///
    /// A solution's timeout beside another run is tried again alone, so that load never decides a
    /// verdict. So is a run that seems never to have begun: macOS can scan a new program for seconds.
    pub fn run(&self, jobs: &[Job]) -> Result<Vec<Usage>> {
        let Job { kind, command, .. } = &jobs[0];

        // After one timeout the next is likely, and a shared attempt would be wasted.
        if !locked(&self.timed_out).contains(command) {
            let _shared = self.machine.read();
            let ended_before = self.runs_ended.load(Relaxed);
            self.runs_started.fetch_add(1, Relaxed);

            let usages = self.ask(jobs);
            let has_overlapped = self.runs_started.load(Relaxed) > ended_before + 1;
            self.runs_ended.fetch_add(1, Relaxed);

            let usages = usages?;
            let was_crowded = has_overlapped && any_timed_out(jobs, &usages);
            let was_held_up = usages.iter().any(waited_in_silence);
            if *kind == JobKind::Helper || !(was_crowded || was_held_up) {
                return Ok(usages);
            }
        }

        let _alone = self.machine.write();
        let usages = self.ask(jobs)?;
        if any_timed_out(jobs, &usages) {
            locked(&self.timed_out).insert(command.clone());
        } else {
            locked(&self.timed_out).remove(command);
        }
        Ok(usages)
    }

    fn ask(&self, jobs: &[Job]) -> Result<Vec<Usage>> {
        let idle = locked(&self.idle_servers).pop();
        let mut server = match idle {
            Some(server) => server,
            None => Server::start(&self.folder, Stdio::inherit())?,
        };

        let request = json::list(jobs.iter().map(protocol::encode_job)) + "\n";
        let Some(reply) = server.exchange(&request).ok().filter(|reply| reply.ends_with('\n'))
        else {
            bail!("the process that launches solutions was killed; run the command again");
        };
        locked(&self.idle_servers).push(server);

        protocol::decode(&reply, protocol::decode_usage)
    }
}

impl Server {
    fn start(folder: &Path, stderr: Stdio) -> Result<Self> {
        let mut command = tool::own_command()?;
        command.arg(serve::ARGUMENT).arg(folder);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(stderr);
        os::shield_from_ctrl_c(&mut command);

        tool::clean_environment(&mut command);
        command.env("RUST_BACKTRACE", "0").env_remove("RUST_MIN_STACK");

        let mut process = command.spawn().at(command.get_program())?;
        let replies = BufReader::new(process.stdout.take().expect("stdout is piped"));
        Ok(Self { process, replies })
    }

    fn exchange(&mut self, request: &str) -> io::Result<String> {
        let requests = self.process.stdin.as_mut().expect("stdin is piped");
        requests.write_all(request.as_bytes())?;

        let mut reply = String::new();
        self.replies.read_line(&mut reply)?;
        Ok(reply)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // Waiting closes its stdin, which tells it to clean up and leave.
        let _ = self.process.wait();
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no holder panics")
}

fn any_timed_out(jobs: &[Job], usages: &[Usage]) -> bool {
    jobs.iter()
        .zip(usages)
        .any(|(job, usage)| matches!(usage.broken_limit(job.limits), Some(Stop::Cpu | Stop::Wall)))
}

fn waited_in_silence(usage: &Usage) -> bool {
    usage.stop == Some(Stop::Wall) && usage.output_bytes == 0
}
