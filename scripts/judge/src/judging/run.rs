//! One finished run of a program, and why it failed if it did.

use super::*;
use crate::process::{signal_name, Stop, Usage};

const HELPER_LIMITS: Limits = Limits { cpu_ms: 5000, memory_kb: 2 << 20, output_bytes: 256 << 20 };

pub struct Run<'a> {
    program: &'a Program,
    pub(super) job: Job,
    pub(super) usage: Usage,
    pub(super) stdout: PathBuf,
    pub(super) stderr: PathBuf,
}

pub struct Panic {
    pub message: String,
    /// `file:line`
    pub place: String,
}

pub fn helper_job(role: &str, program: &Program, arguments: &[PathBuf], stdin: Stdin) -> Job {
    let mut command = program.command.clone();
    command.extend(arguments.iter().map(|argument| argument.to_string_lossy().into()));
    let limits = HELPER_LIMITS;
    Job { name: role.into(), command, stdin, limits, kind: JobKind::Helper }
}

impl<'a> Run<'a> {
    pub fn start(launcher: &mut Launcher, program: &'a Program, job: Job) -> Result<Self> {
        let usage = launcher.run(&job)?;
        Ok(Self::of(launcher, program, job, usage))
    }

    pub(super) fn of(launcher: &Launcher, program: &'a Program, job: Job, usage: Usage) -> Self {
        let crate::process::OutputFiles { stdout, stderr } = launcher.output_files(&job.name);
        Self { program, job, usage, stdout, stderr }
    }

    /// The file with what a helper printed. Its failure is an error, never the solution's fault.
    pub fn output(&self) -> Result<PathBuf> {
        let Some((_, mut reason)) = self.failure() else { return Ok(self.stdout.clone()) };
        // A panic's message is in the reason already.
        let stderr = if self.panic().is_some() { String::new() } else { self.stderr_text() };
        for line in stderr.lines().skip(stderr.lines().count().saturating_sub(8)) {
            reason += &format!("\n  {line:.200}");
        }
        bail!("the {}, {}, failed: {reason}", self.job.name, self.program.source.label())
    }

    /// What a checker or an interactor decided.
    pub(super) fn verdict(&self) -> Result<Verdict> {
        match (self.usage.exit, self.usage.broken_limit(self.job.limits)) {
            (Exit::Code(1), None) => Ok(Verdict::WrongAnswer),
            (Exit::Code(2), None) => Ok(Verdict::PresentationError),
            _ => self.output().map(|_| Verdict::Accepted),
        }
    }

    /// A broken limit or a crash, which fails a program whatever its output.
    pub(super) fn failure(&self) -> Option<(Verdict, String)> {
        use Verdict::{MemoryLimit, OutputLimit, RuntimeError, TimeLimit};
        let Usage { exit, stop, wall_ms, cpu_ms: used_ms, .. } = self.usage;
        let Limits { cpu_ms, memory_kb, output_bytes } = self.job.limits;
        let crashed = exit != Exit::Code(0) && stop.is_none();
        // The stack may fill the memory limit, and then the overflow is the more useful thing to say.
        if crashed && self.stderr_text().contains("has overflowed its stack") {
            return Some((RuntimeError, "stack overflow: the recursion is too deep".into()));
        }
        let memory_mb = memory_kb >> 10;
        let asleep = format!("asleep or blocked: {used_ms} ms of CPU time in {wall_ms} ms");
        Some(match self.usage.broken_limit(self.job.limits) {
            Some(Stop::Cpu) => (TimeLimit, format!("over the time limit of {cpu_ms} ms")),
            Some(Stop::Wall) => (TimeLimit, asleep),
            Some(Stop::Memory) => (MemoryLimit, format!("over the memory limit of {memory_mb} MB")),
            Some(Stop::Output) => (OutputLimit, format!("printed over {} MB", output_bytes >> 20)),
            _ if crashed => (RuntimeError, self.explain_crash()),
            _ => return None,
        })
    }

    fn explain_crash(&self) -> String {
        if let Some(Panic { place, message }) = self.panic() {
            return format!("panicked at {place}: {message}");
        }
        let name = |signal| signal_name(signal).map_or(format!("signal {signal}"), Into::into);
        let how = match self.usage.exit {
            Exit::Code(code) => format!("exited with code {code}"),
            Exit::Signal(signal) => format!("killed by {}", name(signal)),
        };
        let stderr = self.stderr_text();
        let allocation = stderr.lines().find(|line| line.starts_with("memory allocation of"));
        allocation.map_or(how.clone(), |failed| format!("{failed}; {how}"))
    }

    /// The first panic: a later one is often only `join().unwrap()`. One inside the standard
    /// library is placed at the user's call, if there is a backtrace.
    pub(super) fn panic(&self) -> Option<Panic> {
        let stderr = Preview::of(&self.stderr).ok()?.text();
        let (place, rest) = stderr.split_once(" panicked at ")?.1.split_once('\n')?;
        let (message, backtrace) = rest.split_once('\n').unwrap_or((rest, ""));
        let source = &self.program.source;
        let mut places = std::iter::once(place).chain(backtrace.lines());
        let own = places.find_map(|place| Some(&place[place.find(source.label())?..]));
        let place = source.map.with_real_places(own.unwrap_or(place));
        // A column may follow the line.
        let (file, numbers) = place.rsplit_once(".rs:")?;
        let place = format!("{file}.rs:{}", numbers.split(':').next()?.trim_end());
        Some(Panic { message: message.trim_end().into(), place })
    }

    fn stderr_text(&self) -> String {
        let text = Preview::of(&self.stderr).map(|file| file.text()).unwrap_or_default();
        self.program.source.map.with_real_places(&text)
    }
}
