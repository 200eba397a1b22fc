//! What judging one case gives.

use super::{Execution, Panic};
use crate::compare::{Comparison, Difference};
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    Ran,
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
        }
    }

    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Accepted | Self::Ran)
    }
}

/// A verdict and what it rests on. Its files last only until the launcher runs the next case.
pub struct Judgement<'a> {
    pub verdict: Verdict,
    /// Empty for an accepted case.
    pub reason: String,
    pub solution: Execution<'a>,
    pub basis: Basis<'a>,
    pub doubt: Option<Doubt>,
}

/// Why a helper's verdict may be wrong.
#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    EmptyAnswer,
    UncheckedResult,
}

impl Doubt {
    pub fn message(self) -> &'static str {
        match self {
            Self::EmptyAnswer => {
                "with no expected output (.out), the checker gets an empty ANSWER.\n\
                 If it reads that file, its verdict can be wrong"
            }
            Self::UncheckedResult => {
                "the interactor wrote a RESULT, and there is no checker to judge it.\n\
                 If the contest has a checker too, add it"
            }
        }
    }
}

/// What looked at the solution's output.
pub enum Basis<'a> {
    /// Nothing: the solution crashed or broke a limit, or there is no expected output.
    RunAlone,
    Comparison {
        rule: Comparison,
        answer: PathBuf,
        difference: Option<Difference>,
    },
    Checker {
        run: Execution<'a>,
        /// The interactor's file, if it judged that in place of the solution's output.
        result: Option<PathBuf>,
    },
    Interactor(Execution<'a>),
}

impl<'a> Judgement<'a> {
    /// `RAN`, unless the solution crashed or broke a limit.
    pub(super) fn of(solution: Execution<'a>) -> Self {
        let (verdict, reason) =
            solution.failure().unwrap_or((Verdict::Ran, "there is no expected output".into()));
        Self { verdict, reason, solution, basis: Basis::RunAlone, doubt: None }
    }

    /// The panic that the verdict is about.
    pub fn fatal_panic(&self) -> Option<Panic> {
        match self.verdict {
            Verdict::RuntimeError => self.solution.panic(),
            _ => None,
        }
    }

    pub(super) fn decide(&mut self, verdict: Verdict, reason_if_rejected: &str) {
        self.verdict = verdict;
        self.reason = if verdict.is_failure() { reason_if_rejected.into() } else { String::new() };
    }
}
