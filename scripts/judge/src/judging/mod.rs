//! Runs one solution on one case, and decides the verdict. Every command that runs a solution
//! comes through `Judge`. What is shown about a verdict is the job of `explain`.
//! `suite` judges many cases, and `submission` makes the last checks before a paste.

mod checker;
mod comparing;
mod decider;
mod doubtful_case;
pub mod explain;
mod finished_run;
pub mod helper;
mod interactor;
mod node;
pub mod submission;
pub mod suite;
mod trust;
mod verdict;

pub use decider::Decider;
pub use finished_run::{FinishedRun, Panic};
pub use verdict::{DecidedBy, JudgedRun, Verdict};

use crate::build::{BuildError, Builder, Built, Helper, Profile, Program};
use crate::compare::{Comparison, Mode};
use crate::formats::{Text, TextKind};
use crate::process::{Exit, Job, JobKind, Launcher, Limits, Stdin, Usage};
use crate::util::error::{At, Result};
use crate::workspace::signature::Signature;
use crate::workspace::{Case, Form, Problem};
use node::OnNode;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

/// The name of the solution's job, and so of its files in a launcher's folder.
pub const SOLUTION: &str = "solution";
/// The name of the case's input in that folder.
const INPUT: &str = "input";

const OUTPUT_LIMIT_BYTES: u64 = 64 << 20;
/// Printing a backtrace loads the debug info, which must not turn a panic into MLE or TLE.
const BACKTRACE_MEMORY_KB: u64 = 64 * 1024;
const BACKTRACE_CPU_MS: u64 = 2000;
const PANICKED: Exit = Exit::Code(101);

/// A built solution, with its problem's limits and its way to tell a right output.
#[derive(Clone)]
pub struct Judge<'a> {
    pub builder: &'a Builder,
    pub problem: &'a Problem,
    pub solution: Program,
    pub profile: Profile,
    /// With none, the output is not looked at.
    pub decider: Option<Decider<'a>>,
    pub limits: Limits,
    signature: Option<Signature>,
    /// Where the submission is a JavaScript file. It is built when the first case has passed natively.
    on_node: Option<Arc<OnceLock<Result<OnNode>>>>,
}

impl<'a> Judge<'a> {
    pub fn new(builder: &'a Builder, problem: &'a Problem, profile: Profile) -> Built<Self> {
        let unchecked = Self::unchecked(builder, problem, profile)?;
        problem.require_interactor().map_err(BuildError::NoInteractor)?;

        let tries_node = problem.form == Form::Function && profile != Profile::Debug;
        let on_node = tries_node.then(Arc::default);
        Ok(Self { decider: Some(Decider::of(builder, problem)?), on_node, ..unchecked })
    }

    /// A judge that does not look at the output, so its best verdict is `RAN`.
    pub fn unchecked(builder: &'a Builder, problem: &'a Problem, profile: Profile) -> Built<Self> {
        let limits = Limits {
            cpu_ms: problem.settings.time_limit_ms,
            memory_kb: problem.settings.memory_limit_mb * 1024,
            output_bytes: OUTPUT_LIMIT_BYTES,
        };

        Ok(Self {
            builder,
            problem,
            solution: builder.solution(problem, profile)?,
            profile,
            decider: None,
            limits,
            signature: problem.signature(),
            on_node: None,
        })
    }

    /// A judge that tries a brute as if it were the solution.
    pub fn of_brute(
        builder: &'a Builder,
        brute: &Helper,
        decider: &Decider<'a>,
        limits: Limits,
    ) -> Self {
        // With another output for a sample, it is wrong or one of several. Then it may blame nobody.
        let mut decider = decider.clone();
        decider.knows_kind = true;

        let judge = Self {
            builder,
            problem: decider.problem,
            solution: brute.program.clone(),
            profile: Profile::Release,
            decider: Some(decider),
            limits,
            signature: None,
            on_node: None,
        };

        if brute.file.is_borrowed() {
            return judge.ignoring_white_space();
        }
        judge
    }

    pub fn in_debug_build(&self) -> Built<Self> {
        let solution = self.builder.solution(self.problem, Profile::Debug)?;
        Ok(Self { solution, profile: Profile::Debug, on_node: None, ..self.clone() })
    }

    /// For a borrowed answer, whose white space was never checked.
    pub fn ignoring_white_space(mut self) -> Self {
        if let Some(decider) = &mut self.decider {
            decider.rule = decider.rule.ignoring_white_space();
        }
        self
    }

    /// Node's version, or why only the native build is tried. `None` until a case has passed natively.
    pub fn node_version(&self) -> Option<Result<&str, &str>> {
        let built = self.on_node.as_ref()?.get()?;
        Some(built.as_ref().map(|node| node.version.as_str()).map_err(String::as_str))
    }

    /// An error unless the input is a list of arguments for `solution`, where the problem has one.
    pub fn check_input(&self, input: &Path) -> Result {
        match &self.signature {
            Some(signature) => signature.check_arguments(&mut Text::open(input, TextKind::Saved)?),
            None => Ok(()),
        }
    }

    /// A case that passes natively must pass in the JavaScript file too, where that can be built and run.
    pub fn judge(&self, launcher: &mut Launcher, case: &Case) -> Result<JudgedRun<'_>> {
        let native = self.judge_natively(launcher, case)?;
        let (Some(on_node), Some(decider), false) =
            (&self.on_node, &self.decider, native.verdict.needs_attention())
        else {
            return Ok(native);
        };

        let build = || OnNode::build(self.builder, self.problem, &self.solution);
        let Ok(node) = on_node.get_or_init(|| build().map_err(|error| error.message().into()))
        else {
            return Ok(native);
        };

        // Where nothing has checked the native build's output, that stands in for the answer.
        let mut case = case.clone();
        if native.verdict == Verdict::Ran {
            let output = Text::open(&native.solution.files.stdout, TextKind::Printed)?;
            case.answer = Some(output.save_as(launcher.file("native"))?);
        }

        // It has files of its own, so that those of the native run stay.
        let limits = native.solution.job.limits.plus(node::EXTRA_CPU_MS, node::EXTRA_MEMORY_KB);
        let job = self.job(Stdin::File(clean_input(launcher, &case.input)?), limits);
        let job = Job { name: "node".into(), command: node.command.clone(), ..job };
        let solution = self.run_alone(launcher, job, limits)?;

        let rule = Comparison { mode: Mode::Json, ..decider.rule };
        let judged = decider.decide(launcher, &case, rule, solution)?;
        if !judged.verdict.needs_attention() {
            return Ok(native);
        }
        let reason =
            format!("only in the JavaScript file, on Node {}: {}", node.version, judged.reason);
        Ok(JudgedRun { reason, is_on_node: true, ..judged })
    }

    pub fn judge_natively(&self, launcher: &mut Launcher, case: &Case) -> Result<JudgedRun<'_>> {
        self.check_input(&case.input).at(&case.input)?;
        let output_bytes = self.limits.output_bytes.max(2 * case.answer_bytes());
        let limits = Limits { output_bytes, ..self.limits };
        let job = self.job(Stdin::File(clean_input(launcher, &case.input)?), limits);

        let Some(decider) = &self.decider else {
            return Ok(JudgedRun::of(self.run_alone(launcher, job, limits)?));
        };
        let Some(interactor) = &decider.interactor else {
            let solution = self.run_alone(launcher, job, limits)?;
            return decider.decide(launcher, case, decider.rule, solution);
        };

        let other = decider.interactor_job(launcher, interactor, case, &job)?;
        let usages = launcher.run_timed(&[job.clone(), other.clone()])?;

        let solution = self.finished(launcher, job, usages[0], limits);
        let other = FinishedRun::new(launcher, &interactor.program, other, usages[1]);
        decider.decide_dialogue(launcher, interactor, case, solution, other)
    }

    /// Runs the solution on what the user types. Its output is not checked.
    pub fn judge_typed(&self, launcher: &mut Launcher) -> Result<JudgedRun<'_>> {
        let job = self.job(Stdin::Typed, self.limits);
        Ok(JudgedRun::of(self.run_alone(launcher, job, self.limits)?))
    }

    fn job(&self, stdin: Stdin, limits: Limits) -> Job {
        let (kind, limits) = match self.profile {
            Profile::Debug => {
                (JobKind::DebugSolution, limits.plus(BACKTRACE_CPU_MS, BACKTRACE_MEMORY_KB))
            }
            Profile::Release | Profile::Submission => (JobKind::Solution, limits),
        };
        Job { name: SOLUTION.into(), kind, command: self.solution.command.clone(), stdin, limits }
    }

    fn run_alone(
        &self,
        launcher: &mut Launcher,
        job: Job,
        limits: Limits,
    ) -> Result<FinishedRun<'_>> {
        let usages = launcher.run_timed(std::slice::from_ref(&job))?;
        Ok(self.finished(launcher, job, usages[0], limits))
    }

    /// A run that printed no backtrace gets no allowance for one, and is held to `limits`.
    fn finished(
        &self,
        launcher: &Launcher,
        mut job: Job,
        usage: Usage,
        limits: Limits,
    ) -> FinishedRun<'_> {
        if usage.exit != PANICKED {
            job.limits = limits;
        }
        FinishedRun::new(launcher, &self.solution, job, usage)
    }
}

/// Programs always get a copy, since they could write to the user's own file.
pub fn clean_input(launcher: &Launcher, input: &Path) -> Result<PathBuf> {
    Text::open(input, TextKind::Saved)?.save_as(launcher.file(INPUT))
}
