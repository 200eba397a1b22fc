//! Gathers what is shown with a verdict: the texts that it rests on, and its likely causes.
//! A hint never changes a verdict.

mod excerpt;
mod hints;
mod io_style;
pub mod panic_report;
mod shown_texts;

pub use excerpt::Excerpt;
pub use shown_texts::{ShownOutput, ShownText, FIRST_LINES};

use crate::judging::{JudgedRun, Solution};
use crate::util::error::Result;
use crate::workspace::Case;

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

/// What stands below a verdict.
pub struct Explanation {
    pub texts: Vec<ShownText>,
    pub hints: Vec<String>,
}

pub fn explain(
    solution: &Solution,
    case: &Case,
    judged: &JudgedRun,
    detail: Detail,
) -> Result<Explanation> {
    let texts = shown_texts::collect(solution, detail, judged, case)?;

    let mut hints = Vec::new();
    if judged.verdict.needs_attention() {
        hints.extend(hints::find(solution.problem, case, judged)?);
    }
    hints.extend(judged.debug_panic.as_ref().map(hints::for_debug_panic));
    Ok(Explanation { texts, hints })
}
