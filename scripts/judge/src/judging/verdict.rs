//! What judging one case gives.

use super::{FinishedRun, Panic};
use crate::compare::{Comparison, Difference};
use crate::util::temp_file::TempFile;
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

/// A verdict and its reason.
#[derive(Debug, PartialEq)]
pub struct Ruling {
    pub verdict: Verdict,
    pub reason: String,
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

    /// As Baekjoon names a failure.
    pub fn in_korean(self) -> Option<&'static str> {
        match self {
            Self::WrongAnswer => Some("틀렸습니다"),
            Self::PresentationError => Some("출력 형식이 잘못되었습니다"),
            Self::TimeLimit => Some("시간 초과"),
            Self::MemoryLimit => Some("메모리 초과"),
            Self::OutputLimit => Some("출력 초과"),
            Self::RuntimeError => Some("런타임 에러"),
            Self::CompileError => Some("컴파일 에러"),
            Self::Accepted | Self::Ran | Self::Unsure => None,
        }
    }

    pub fn because(self, reason: impl Into<String>) -> Ruling {
        Ruling { verdict: self, reason: reason.into() }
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

/// A verdict and what it rests on. It goes as it is from the run to the report.
pub struct JudgedRun {
    pub verdict: Verdict,
    /// Empty for an accepted case. For `UNSURE` it also says how to settle that.
    pub reason: String,
    pub run: FinishedRun,
    pub decided_by: DecidedBy,
    /// The native build has passed, and the JavaScript file has not.
    pub is_on_node: bool,
    /// Where the debug build panics on this input, if it was tried.
    pub debug_panic: Option<Panic>,
}

/// What looked at the output.
pub enum DecidedBy {
    /// The program crashed or broke a limit, or there is no expected output.
    Nothing,
    Comparison(Compared),
    Checker(FinishedRun),
    Interactor(FinishedRun),
    /// The checker has judged the file that the interactor wrote.
    InteractorAndChecker {
        interactor: FinishedRun,
        result: TempFile,
        checker: FinishedRun,
    },
}

/// An output, beside the expected one.
pub struct Compared {
    pub rule: Comparison,
    pub answer: PathBuf,
    /// The native build's output, where that stood in for the answer.
    pub stand_in: Option<TempFile>,
    pub difference: Option<Difference>,
}

impl DecidedBy {
    pub fn difference(&self) -> Option<&Difference> {
        match self {
            Self::Comparison(compared) => compared.difference.as_ref(),
            _ => None,
        }
    }
}

impl JudgedRun {
    pub(super) fn new(run: FinishedRun, ruling: Ruling, decided_by: DecidedBy) -> Self {
        let Ruling { verdict, reason } = ruling;
        Self { verdict, reason, run, decided_by, is_on_node: false, debug_panic: None }
    }

    /// The panic that the verdict is about.
    pub fn fatal_panic(&self) -> Option<Panic> {
        match self.verdict {
            Verdict::RuntimeError => self.run.panic(),
            _ => None,
        }
    }
}
