//! Tries a case in a debug build, where a silent overflow is a panic.

use super::{CaseReport, Detail, Explainer};
use crate::build::Profile;
use crate::judging::{Panic, Verdict};
use crate::process::Launcher;
use crate::workspace::Case;

const ADVICE: &str = "A wider type, such as i64 or i128, is the usual cure.\n\
    If a wrap is meant, use wrapping_add or the like.";
/// How many cases are tried to learn which overflows are harmless.
const MAX_TRIED_CASES: usize = 50;

impl Explainer<'_> {
    /// Runs a wrong output's case again, in the debug build.
    pub fn add_overflow_hint(
        &self,
        launcher: &mut Launcher,
        case: &Case,
        case_report: &mut CaseReport,
    ) {
        let may_be_wrong = matches!(case_report.verdict, Verdict::WrongAnswer | Verdict::Unsure);
        let is_wanted = self.detail != Detail::VerdictOnly && self.judge.profile != Profile::Debug;

        if may_be_wrong && is_wanted && !case_report.is_on_node {
            case_report.hints.extend(self.overflow_hint(launcher, case));
        }
    }

    pub fn overflow_hint(&self, launcher: &mut Launcher, case: &Case) -> Option<String> {
        let Panic { message, place } = self.debug_panic(launcher, case)?;

        let harmless_places =
            self.harmless_places.get_or_init(|| self.find_harmless_places(launcher));
        if harmless_places.contains(&place) {
            return None;
        }

        // These are the standard library's words for each kind of overflow.
        if message.starts_with("attempt to ") && message.ends_with(" with overflow") {
            return Some(format!("{message} at {place}\n{ADVICE}"));
        }
        Some(format!("the debug build panics at {place}: {message}"))
    }

    fn find_harmless_places(&self, launcher: &mut Launcher) -> Vec<String> {
        let mut places = Vec::new();

        for case in self.judge.problem.cases.iter().take(MAX_TRIED_CASES) {
            let Some(panic) = self.debug_panic(launcher, case) else { continue };
            let judged = self.judge.judge_natively(launcher, case);
            if judged.is_ok_and(|judged| judged.verdict == Verdict::Accepted) {
                places.push(panic.place);
            }
        }
        places
    }

    fn debug_panic(&self, launcher: &mut Launcher, case: &Case) -> Option<Panic> {
        let debug_judge = self.debug_judge.get_or_init(|| self.judge.in_debug_build().ok());
        let run = debug_judge.as_ref()?.judge(launcher, case).ok()?.solution;

        // If the interactor failed first, the solution only panicked because its input ended.
        if run.usage.stop.is_some() {
            return None;
        }
        run.panic()
    }
}
