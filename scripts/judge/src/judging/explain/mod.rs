//! Gathers what is shown with a verdict: the texts that it rests on, and its likely causes.
//! A hint never changes a verdict.

mod excerpt;
mod hints;
mod io_style;
mod overflow;
pub mod panic_report;
mod shown_texts;

pub use excerpt::Excerpt;
pub use shown_texts::{ShownOutput, ShownText, FIRST_LINES};

use crate::judging::{Judge, JudgedRun, Verdict};
use crate::process::{Launcher, Stop, Usage};
use crate::util::error::Result;
use crate::workspace::Case;
use io_style::IoStyle;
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
pub struct CaseReport {
    pub verdict: Verdict,
    pub reason: String,
    /// The place of the panic that is the reason.
    pub panic_place: Option<String>,
    pub is_on_node: bool,
    pub time_ms: u64,
    pub memory_kb: u64,
    pub stderr_bytes: u64,
    /// What to show below the verdict, in order.
    pub texts: Vec<ShownText>,
    pub hints: Vec<String>,
}

impl CaseReport {
    /// The verdict and the figures alone.
    pub fn of(judged: &JudgedRun) -> Self {
        let Usage { stop, cpu_ms, wall_ms, memory_kb, .. } = judged.solution.usage;

        Self {
            verdict: judged.verdict,
            reason: judged.reason.clone(),
            panic_place: judged.fatal_panic().map(|panic| panic.place),
            is_on_node: judged.is_on_node,
            time_ms: if stop == Some(Stop::Wall) { wall_ms } else { cpu_ms },
            memory_kb,
            stderr_bytes: judged.solution.files.stderr.metadata().map_or(0, |file| file.len()),
            texts: Vec::new(),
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
    io_style: OnceLock<IoStyle>,
}

impl<'a> Explainer<'a> {
    pub fn new(judge: &'a Judge<'a>, detail: Detail) -> Self {
        Self {
            judge,
            detail,
            debug_judge: OnceLock::new(),
            harmless_places: OnceLock::new(),
            io_style: OnceLock::new(),
        }
    }

    pub fn judge_and_explain(&self, launcher: &mut Launcher, case: &Case) -> Result<CaseReport> {
        let mut case_report = self.describe(&self.judge.judge(launcher, case)?, case)?;
        self.add_overflow_hint(launcher, case, &mut case_report);
        Ok(case_report)
    }

    /// Reads the run's files, so it must come before the launcher's next run.
    pub fn describe(&self, judged: &JudgedRun, case: &Case) -> Result<CaseReport> {
        let mut case_report = CaseReport::of(judged);
        if self.detail == Detail::VerdictOnly {
            return Ok(case_report);
        }

        let problem = self.judge.problem;
        case_report.texts = shown_texts::collect(self.judge, self.detail, judged, case)?;
        if judged.verdict.needs_attention() {
            let io_style = self.io_style.get_or_init(|| IoStyle::of(&self.judge.solution.source));
            case_report.hints.extend(hints::find(problem, case, judged, io_style)?);
        }
        Ok(case_report)
    }
}
