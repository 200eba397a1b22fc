//! Gathers what is shown with a verdict: the texts that it rests on, and its likely causes.
//! A hint never changes a verdict.

mod evidence;
mod excerpt;
mod hints;
mod overflow;
pub mod panic_report;
mod slips;

pub use evidence::{Evidence, ShownOutput, FIRST_LINES};
pub use excerpt::Excerpt;

use crate::judging::{Judge, Judgement, Verdict};
use crate::process::{Launcher, Stop, Usage};
use crate::util::error::Result;
use crate::workspace::Case;
use slips::Slips;
use std::sync::OnceLock;

/// How much is shown with a verdict.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Detail {
    /// For `--json`.
    VerdictOnly,
    /// As much as fits on the screen.
    #[default]
    Usual,
    /// For the one case that the user asked for. All of its texts are shown, each also as a file.
    Full,
}

/// All that a report says about one case.
pub struct Outcome {
    pub verdict: Verdict,
    pub reason: String,
    /// The place of the panic that is the reason.
    pub panic_place: Option<String>,
    pub is_on_node: bool,
    pub time_ms: u64,
    pub memory_kb: u64,
    pub stderr_bytes: u64,
    /// What to show below the verdict, in order.
    pub evidence: Vec<Evidence>,
    pub hints: Vec<String>,
}

impl Outcome {
    /// The verdict and the figures alone.
    pub fn of(judgement: &Judgement) -> Self {
        let Usage { stop, cpu_ms, wall_ms, memory_kb, .. } = judgement.solution.usage;

        Self {
            verdict: judgement.verdict,
            reason: judgement.reason.clone(),
            panic_place: judgement.fatal_panic().map(|panic| panic.place),
            is_on_node: judgement.is_on_node,
            time_ms: if stop == Some(Stop::Wall) { wall_ms } else { cpu_ms },
            memory_kb,
            stderr_bytes: judgement.solution.files.stderr.metadata().map_or(0, |file| file.len()),
            evidence: Vec::new(),
            hints: Vec::new(),
        }
    }

    pub fn doubt(&mut self, reason: &str) {
        self.verdict = Verdict::Unsure;
        self.reason = reason.into();
    }
}

/// Explains the verdicts of one judge.
pub struct Explainer<'a> {
    pub judge: &'a Judge<'a>,
    detail: Detail,
    /// It is built only when a hint first needs it.
    debug_judge: OnceLock<Option<Judge<'a>>>,
    /// The places where the debug build panics on a case that passes.
    harmless_places: OnceLock<Vec<String>>,
    slips: OnceLock<Slips>,
}

impl<'a> Explainer<'a> {
    pub fn new(judge: &'a Judge<'a>, detail: Detail) -> Self {
        Self {
            judge,
            detail,
            debug_judge: OnceLock::new(),
            harmless_places: OnceLock::new(),
            slips: OnceLock::new(),
        }
    }

    pub fn judge_and_explain(&self, launcher: &mut Launcher, case: &Case) -> Result<Outcome> {
        let mut outcome = self.describe(&self.judge.judge(launcher, case)?, case)?;
        self.add_overflow_hint(launcher, case, &mut outcome);
        Ok(outcome)
    }

    /// Reads the judgement's files, so it must come before the launcher's next run.
    pub fn describe(&self, judgement: &Judgement, case: &Case) -> Result<Outcome> {
        let mut outcome = Outcome::of(judgement);
        if self.detail == Detail::VerdictOnly {
            return Ok(outcome);
        }

        let problem = self.judge.problem;
        outcome.evidence = evidence::collect(self.judge, self.detail, judgement, case)?;
        if judgement.verdict.needs_attention() {
            let slips = self.slips.get_or_init(|| Slips::of(&self.judge.solution.source));
            outcome.hints.extend(hints::find(problem, case, judgement, slips)?);
        }
        Ok(outcome)
    }
}
