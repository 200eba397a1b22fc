//! Judges one solution on one case. Every command that runs a solution comes through `Judge`.

mod decider;
mod hint;
mod outcome;
mod run;
pub mod suite;

use crate::builder::{Builder, Built, Program};
use crate::compare::{Mode, Rule};
use crate::error::{At, Result};
use crate::formats::{Origin, Preview, Text};
use crate::process::{Exit, Job, JobKind, Launcher, Limits, Stdin};
use crate::workspace::{Case, Problem, Signature};
pub use decider::Decider;
pub use outcome::{Evidence, Outcome, Verdict};
pub use run::{helper_job, Run};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// The name of the solution's job, and so of its files in a launcher's folder.
pub const SOLUTION: &str = "solution";
const OUTPUT_LIMIT_BYTES: u64 = 64 << 20;
/// Printing a backtrace loads the debug info, which must not turn a panic into MLE or TLE.
const BACKTRACE_MEMORY_KB: u64 = 64 * 1024;
const BACKTRACE_CPU_MS: u64 = 2000;
const PANICKED: Exit = Exit::Code(101);

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    pub debug: bool,
    pub no_debug_hints: bool,
    /// The one case that the user asked for. All of its texts are shown, each also as a file.
    pub only: Option<&'a str>,
    /// The output is not checked, so the best verdict is `RAN`.
    pub no_decider: bool,
    /// The input is what the user types, and not the case's file.
    pub is_typed: bool,
}

#[derive(Clone)]
pub struct Judge<'a> {
    builder: &'a Builder,
    problem: &'a Problem,
    solution: Program,
    decider: Option<Decider>,
    options: Options<'a>,
    limits: Limits,
    signature: Option<Signature>,
    debug_judge: OnceLock<Option<Box<Judge<'a>>>>,
    /// The places where the debug build panics on a case that passes.
    harmless_places: OnceLock<Vec<String>>,
}

impl<'a> Judge<'a> {
    pub fn new(builder: &'a Builder, problem: &'a Problem, options: Options<'a>) -> Built<Self> {
        let cpu_ms = problem.settings.time_limit_ms;
        let memory_kb = problem.settings.memory_limit_mb * 1024;
        Ok(Self {
            builder,
            problem,
            solution: builder.solution(
                problem,
                if options.debug {
                    crate::builder::Profile::Debug
                } else {
                    crate::builder::Profile::Release
                },
            )?,
            decider: if options.no_decider { None } else { Some(Decider::of(builder, problem)?) },
            options,
            limits: Limits { cpu_ms, memory_kb, output_bytes: OUTPUT_LIMIT_BYTES },
            signature: problem.signature(),
            debug_judge: OnceLock::new(),
            harmless_places: OnceLock::new(),
        })
    }

    pub fn without_decider(&self) -> Self {
        Self { decider: None, ..self.clone() }
    }

    /// A judge for the same solution in another language, which prints JSON and needs more room.
    pub fn for_translation(&self, command: Vec<String>, cpu_ms: u64, memory_kb: u64) -> Self {
        let mut judge = Self { limits: self.limits.plus(cpu_ms, memory_kb), ..self.clone() };
        judge.solution.command = command;
        if let Some(Decider::Comparison(Rule { mode, .. })) = &mut judge.decider {
            *mode = Mode::Json;
        }
        judge
    }

    pub fn problem(&self) -> &'a Problem {
        self.problem
    }

    pub fn solution(&self) -> &Program {
        &self.solution
    }

    pub fn decider(&self) -> Option<&Decider> {
        self.decider.as_ref()
    }

    /// An error unless the input is a list of arguments for `solution`, where the problem has one.
    pub fn check_input(&self, input: &Path) -> Result {
        match self.signature.as_ref().filter(|_| !self.options.is_typed) {
            Some(signature) => signature.check_arguments(&mut Text::open(input, Origin::Saved)?),
            None => Ok(()),
        }
    }

    pub fn judge(&self, launcher: &mut Launcher, case: &Case) -> Result<Outcome> {
        self.check_input(&case.input).at(&case.input)?;
        let (solution, interactor) = self.run(launcher, case)?;
        let mut outcome = Outcome::of(&solution);
        match interactor {
            Some(interactor) => decider::by_interactor(&solution, &interactor, &mut outcome)?,
            None => self.decide(launcher, case, &solution.stdout, &mut outcome)?,
        }
        if outcome.verdict.is_failure() && !self.options.is_typed {
            launcher.require_free_space()?;
            outcome.evidence.insert(0, Evidence::Text("input", Preview::of(&case.input)?));
        }
        let debug = self.options.debug;
        if outcome.stderr_bytes > 0 && (outcome.verdict != Verdict::Accepted || debug) {
            let mut stderr = self.preview(&solution.stderr)?;
            stderr.head = self.solution.source.map.bytes_with_real_places(&stderr.head);
            stderr.tail = self.solution.source.map.bytes_with_real_places(&stderr.tail);
            let shown = if debug { Evidence::LongText } else { Evidence::Text };
            outcome.evidence.push(shown("stderr", stderr));
        }
        Ok(outcome)
    }

    /// Runs the solution, and with it the interactor if there is one.
    fn run(&self, launcher: &mut Launcher, case: &Case) -> Result<(Run<'_>, Option<Run<'_>>)> {
        let Options { debug, is_typed, .. } = self.options;
        let answer = case.answer.as_ref().map(|path| fs::metadata(path).at(path)).transpose()?;
        let output_bytes = OUTPUT_LIMIT_BYTES.max(2 * answer.map_or(0, |file| file.len()));
        let plain = Limits { output_bytes, ..self.limits };
        let limits = if debug { plain.plus(BACKTRACE_CPU_MS, BACKTRACE_MEMORY_KB) } else { plain };
        let input = if is_typed { None } else { Some(clean_input(launcher, case)?) };
        let stdin = input.clone().map_or(Stdin::Typed, Stdin::File);
        let job = helper_job(SOLUTION, &self.solution, &[], stdin);
        let kind = if debug { JobKind::DebugSolution } else { JobKind::Solution };
        let mut jobs = vec![Job { limits, kind, ..job }];
        let mut programs = vec![&self.solution];
        if let (Some(Decider::Interactor(interactor)), Some(input)) = (&self.decider, input) {
            jobs.push(helper_job("interactor", interactor, &[input], Stdin::Empty));
            // Low enough that a spinning interactor is caught before the solution seems blocked.
            jobs[1].limits.cpu_ms = limits.cpu_ms + 500;
            programs.push(interactor);
        }
        let usages = launcher.run_timed(&jobs)?;
        if usages[0].exit != PANICKED {
            // It printed no backtrace, so it gets no allowance for one.
            jobs[0].limits = plain;
        }
        let run = |at: usize| Run::of(launcher, programs[at], jobs[at].clone(), usages[at]);
        Ok((run(0), (jobs.len() > 1).then(|| run(1))))
    }

    /// A launcher's files are soon removed, so one that the report may point to is copied first.
    fn preview(&self, file: &Path) -> Result<Preview> {
        if self.options.only.is_none() {
            return Preview::of(file);
        }
        let folder = self.builder.scratch.folder.join("shown").join(&self.problem.id);
        let copy = folder.join(file.file_name().unwrap_or_default());
        fs::create_dir_all(&folder).and_then(|()| fs::copy(file, &copy)).at(&copy)?;
        Preview::of(&copy)
    }
}

/// Programs always get a copy, since they could write to the user's own file.
pub fn clean_input(launcher: &Launcher, case: &Case) -> Result<PathBuf> {
    Text::open(&case.input, Origin::Saved)?.save_as(launcher.file("input"))
}
