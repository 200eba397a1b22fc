//! One finished run of a program, and why it failed if it did.

use super::Verdict;
use crate::build::Program;
use crate::process::{signal_name, Exit, Job, Launcher, Limits, OutputFiles, Stop, Usage};
use crate::util::preview::Preview;
use std::iter;

/// A program that has ended: what it was asked to do, what it used, and where its output is.
pub struct FinishedRun<'a> {
    pub program: &'a Program,
    pub job: Job,
    pub usage: Usage,
    pub files: OutputFiles,
}

pub struct Panic {
    pub message: String,
    /// `file:line`
    pub place: String,
}

impl<'a> FinishedRun<'a> {
    pub(super) fn new(launcher: &Launcher, program: &'a Program, job: Job, usage: Usage) -> Self {
        Self { files: launcher.output_files(&job.name), program, job, usage }
    }

    pub(super) fn broken_limit(&self) -> Option<Stop> {
        self.usage.broken_limit(self.job.limits)
    }

    /// A broken limit or a crash, which fails a program whatever its output.
    pub(super) fn failure(&self) -> Option<(Verdict, String)> {
        let Usage { exit, stop, wall_ms, cpu_ms: used_ms, .. } = self.usage;
        let Limits { cpu_ms, memory_kb, output_bytes } = self.job.limits;
        let has_crashed = exit != Exit::Code(0) && stop.is_none();

        // The stack may fill the memory limit, and then the overflow is the more useful thing to say.
        if has_crashed && self.stderr_text().contains("has overflowed its stack") {
            let reason = "stack overflow: the recursion is too deep or endless";
            return Some((Verdict::RuntimeError, reason.into()));
        }

        Some(match self.broken_limit() {
            Some(Stop::Cpu) => (Verdict::TimeLimit, format!("over the time limit of {cpu_ms} ms")),
            Some(Stop::Wall) => (
                Verdict::TimeLimit,
                format!(
                    "asleep or blocked: not done after {wall_ms} ms, with {used_ms} ms of CPU time"
                ),
            ),
            Some(Stop::Memory) => {
                (Verdict::MemoryLimit, format!("over the memory limit of {} MB", memory_kb >> 10))
            }
            Some(Stop::Output) => {
                (Verdict::OutputLimit, format!("printed over {} MB", output_bytes >> 20))
            }
            _ if has_crashed => (Verdict::RuntimeError, self.describe_crash()),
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
        let source = &self.program.source;
        let stderr = source.map.with_usual_label(&Preview::of(&self.files.stderr).ok()?.text());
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
        let text = Preview::of(&self.files.stderr).map(|file| file.text()).unwrap_or_default();
        self.program.source.map.with_real_places(&text)
    }
}
