//! Runs any program on an input. The finished run holds no opinion of its output.

use super::{Ruling, Verdict};
use crate::build::bundle::Bundle;
use crate::build::Program;
use crate::formats::{Text, TextKind};
use crate::process::{signal_name, Exit, Job, JobKind, Launcher, Limits, Stdin, Stop, Usage};
use crate::util::error::Result;
use crate::util::preview::Preview;
use crate::util::temp_file::TempFile;
use std::path::Path;
use std::sync::Arc;
use std::{fmt, iter};

/// Printing a backtrace loads the debug info, which must not turn a panic into MLE or TLE.
const BACKTRACE_MEMORY_KB: u64 = 64 * 1024;
const BACKTRACE_CPU_MS: u64 = 2000;
const PANICKED: Exit = Exit::Code(101);

/// A program that is about to run, with its arguments, its input and its limits.
pub struct Call<'a> {
    launcher: &'a Launcher,
    pub job: Job,
    source: Arc<Bundle>,
    limits: Limits,
    stdout: TempFile,
    stderr: TempFile,
    /// A copy, since a program could write to the user's own file.
    input: Option<TempFile>,
}

/// A program that has ended: what it used, and what it printed.
pub struct FinishedRun {
    pub source: Arc<Bundle>,
    pub limits: Limits,
    pub usage: Usage,
    pub time: Time,
    pub stdout: TempFile,
    pub stderr: TempFile,
}

/// CPU time, or wall time for a program that was blocked. A later kind is the longer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Time {
    Exactly(u64),
    /// The program was stopped, and may have needed far more.
    Over(u64),
}

pub struct Panic {
    pub message: String,
    /// `file:line`
    pub place: String,
}

impl fmt::Display for Time {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Exactly(ms) => formatter.pad(&format!("{ms} ms")),
            Self::Over(ms) => write!(formatter, ">{ms} ms"),
        }
    }
}

impl Panic {
    /// These are the standard library's words for each kind of overflow.
    pub fn is_overflow(&self) -> bool {
        self.message.starts_with("attempt to ") && self.message.ends_with(" with overflow")
    }
}

impl<'a> Call<'a> {
    /// With no input.
    pub fn new(launcher: &'a Launcher, program: &Program, limits: Limits) -> Self {
        let (stdout, stderr) = (launcher.new_file(), launcher.new_file());
        let job = Job {
            kind: program.kind,
            command: program.command.clone(),
            stdin: Stdin::Empty,
            stdout: stdout.to_path_buf(),
            stderr: stderr.to_path_buf(),
            limits: match program.kind {
                JobKind::DebugSolution => limits.plus(BACKTRACE_CPU_MS, BACKTRACE_MEMORY_KB),
                JobKind::Solution | JobKind::Helper => limits,
            },
            overtime_ms: 0,
        };

        let source = program.source.clone();
        Self { launcher, job, source, limits, stdout, stderr, input: None }
    }

    pub fn with_input(mut self, input: &Path) -> Result<Self> {
        let copy = self.launcher.file_with(Text::open(input, TextKind::Saved)?)?;
        self.job.stdin = Stdin::File(copy.to_path_buf());
        self.input = Some(copy);
        Ok(self)
    }

    pub fn with_arguments(mut self, arguments: impl IntoIterator<Item = impl ToString>) -> Self {
        self.job.command.extend(arguments.into_iter().map(|argument| argument.to_string()));
        self
    }

    /// An error is the machine's, whatever the program does.
    pub fn run(self) -> Result<FinishedRun> {
        let usages = self.launcher.run(std::slice::from_ref(&self.job))?;
        Ok(self.finished(usages[0]))
    }

    /// Each reads what the other prints. The interactor's stdout is left as the end of the dialogue.
    pub(super) fn run_against(self, interactor: Self) -> Result<[FinishedRun; 2]> {
        let usages = self.launcher.run(&[self.job.clone(), interactor.job.clone()])?;
        Ok([self.finished(usages[0]), interactor.finished(usages[1])])
    }

    fn finished(self, usage: Usage) -> FinishedRun {
        // A run that printed no backtrace gets no allowance for one.
        let limits = if usage.exit == PANICKED { self.job.limits } else { self.limits };
        let time = match usage.stop {
            Some(Stop::Cpu) => Time::Over(self.limits.cpu_ms + self.job.overtime_ms),
            Some(Stop::Wall) => Time::Over(usage.wall_ms),
            Some(Stop::Memory | Stop::Output) => Time::Over(usage.cpu_ms),
            Some(Stop::Cancelled) | None => Time::Exactly(usage.cpu_ms),
        };
        FinishedRun {
            source: self.source,
            limits,
            usage,
            time,
            stdout: self.stdout,
            stderr: self.stderr,
        }
    }
}

impl FinishedRun {
    pub fn output(&self) -> Result<Text<'static>> {
        Text::open(&self.stdout, TextKind::Printed)
    }

    pub fn broken_limit(&self) -> Option<Stop> {
        self.usage.broken_limit(self.limits)
    }

    /// A broken limit or a crash, which fails a program whatever its output.
    pub fn failure(&self) -> Option<Ruling> {
        let Usage { exit, stop, wall_ms, cpu_ms: used_ms, .. } = self.usage;
        let Limits { cpu_ms, memory_kb, output_bytes } = self.limits;
        let has_crashed = exit != Exit::Code(0) && stop.is_none();

        // The stack may fill the memory limit, and then the overflow is the more useful thing to say.
        if has_crashed && self.stderr_text().contains("has overflowed its stack") {
            let reason = "stack overflow: the recursion is too deep or endless";
            return Some(Verdict::RuntimeError.because(reason));
        }

        Some(match self.broken_limit() {
            Some(Stop::Cpu) => {
                Verdict::TimeLimit.because(format!("over the time limit of {cpu_ms} ms"))
            }
            Some(Stop::Wall) => Verdict::TimeLimit.because(format!(
                "asleep or blocked: not done after {wall_ms} ms, with {used_ms} ms of CPU time"
            )),
            Some(Stop::Memory) => Verdict::MemoryLimit
                .because(format!("over the memory limit of {} MB", memory_kb >> 10)),
            Some(Stop::Output) => {
                Verdict::OutputLimit.because(format!("printed over {} MB", output_bytes >> 20))
            }
            _ if has_crashed => Verdict::RuntimeError.because(self.describe_crash()),
            _ => return None,
        })
    }

    fn describe_crash(&self) -> String {
        if let Some(Panic { place, message }) = self.panic() {
            return format!("panicked at {place}: {message}");
        }

        let how_it_exited = self.how_it_exited();
        match self.stderr_text().lines().find(|line| line.starts_with("memory allocation of")) {
            Some(failed_allocation) => format!("{failed_allocation}; {how_it_exited}"),
            None => how_it_exited,
        }
    }

    pub(super) fn how_it_exited(&self) -> String {
        match self.usage.exit {
            Exit::Code(code) => format!("exited with code {code}"),
            Exit::Signal(signal) => match signal_name(signal) {
                Some(name) => format!("killed by {name}"),
                None => format!("killed by signal {signal}"),
            },
        }
    }

    /// The first panic: a later one is often only `join().unwrap()`. One inside the standard
    /// library is placed at the user's call, if there is a backtrace.
    pub fn panic(&self) -> Option<Panic> {
        let source = &self.source;
        let stderr = source.map.with_usual_label(&Preview::of(&self.stderr).ok()?.text());
        let (_, report) = stderr.split_once(" panicked at ")?;
        let (place, rest) = report.split_once('\n')?;
        let (message, backtrace) = rest.split_once('\n').unwrap_or((rest, ""));

        let mut places = iter::once(place).chain(backtrace.lines());
        let own_place = places.find_map(|line| Some(&line[line.find(source.label())?..]));
        let place = source.map.with_real_places(own_place.unwrap_or(place));

        // A column may follow the line.
        let (file, numbers) = place.rsplit_once(".rs:")?;
        let line = numbers.split(':').next()?.trim_end();
        Some(Panic { message: message.trim_end().into(), place: format!("{file}.rs:{line}") })
    }

    pub(super) fn stderr_text(&self) -> String {
        let text = Preview::of(&self.stderr).map(|file| file.text()).unwrap_or_default();
        self.source.map.with_real_places(&text)
    }
}
