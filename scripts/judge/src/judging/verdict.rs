//! What judging one case gives.

use super::{FinishedRun, Panic};
use crate::compare::{Comparison, Difference};
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    #[default]
    Ran,
    /// The program ended within its limits, and what would decide its output is in doubt.
    Unsure,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::PresentationError => "PE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
            Self::Ran => "RAN",
            Self::Unsure => "UNSURE",
        }
    }

    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Accepted | Self::Ran | Self::Unsure)
    }

    /// Whether the user has something to correct or to decide.
    pub fn needs_attention(self) -> bool {
        !matches!(self, Self::Accepted | Self::Ran)
    }

    /// Whether the program ended well, and its output was found wrong.
    pub fn is_rejection(self) -> bool {
        matches!(self, Self::WrongAnswer | Self::PresentationError)
    }
}

/// A verdict and what it rests on. Its files last only until the launcher runs the next case.
pub struct JudgedRun<'a> {
    pub verdict: Verdict,
    /// Empty for an accepted case. For `UNSURE` it also says how to settle that.
    pub reason: String,
    pub solution: FinishedRun<'a>,
    pub decided_by: DecidedBy<'a>,
    /// The native build has passed, and this is about the JavaScript file.
    pub is_on_node: bool,
}

/// What looked at the solution's output.
pub enum DecidedBy<'a> {
    /// The solution crashed or broke a limit, or there is no expected output.
    Nothing,
    Comparison {
        rule: Comparison,
        answer: PathBuf,
        difference: Option<Difference>,
    },
    Checker {
        run: FinishedRun<'a>,
        /// The interactor's file, if it judged that in place of the solution's output.
        result: Option<PathBuf>,
    },
    Interactor(FinishedRun<'a>),
}

impl<'a> JudgedRun<'a> {
    /// `RAN`, unless the solution crashed or broke a limit.
    pub(super) fn of(solution: FinishedRun<'a>) -> Self {
        let (verdict, reason) =
            solution.failure().unwrap_or((Verdict::Ran, "there is no expected output".into()));
        Self { verdict, reason, solution, decided_by: DecidedBy::Nothing, is_on_node: false }
    }

    /// The panic that the verdict is about.
    pub fn fatal_panic(&self) -> Option<Panic> {
        match self.verdict {
            Verdict::RuntimeError => self.solution.panic(),
            _ => None,
        }
    }

    pub(super) fn decide(&mut self, verdict: Verdict, reason: &str) {
        self.verdict = verdict;
        self.reason = if verdict == Verdict::Accepted { String::new() } else { reason.into() };
    }
}
