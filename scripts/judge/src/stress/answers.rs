//! Asks the brutes about one input, in turn, and notes what goes wrong.

use super::brutes::{Brute, Brutes};
use super::decide::{decide, CrashingBrutes, Decision, Evidence};
use super::inputs::Round;
use crate::build::Helper;
use crate::formats::text::is_blank;
use crate::formats::{Text, TextKind};
use crate::judging::helper::LIMITS;
use crate::judging::{FinishedRun, Verdict};
use crate::util::error::{unless_machine_failed, Result};
use crate::util::temp_file::TempFile;
use crate::workspace::{Case, HelperFile, Origin, Owner, Role};
use std::path::Path;

/// An input, and what is known of its answer.
pub struct Inquiry<'a> {
    brutes: &'a Brutes<'a>,
    /// The next is the last.
    unasked: Vec<&'a Brute<'a>>,
    pub case: Case,
    /// The label of the brute or the fixed input that gave the case's answer.
    pub answered_by: Option<&'a str>,
    pub faults: Vec<BruteFault<'a>>,
    /// Those of `case`.
    files: Vec<TempFile>,
}

pub struct BruteFault<'a> {
    pub brute: &'a HelperFile,
    pub kind: FaultKind,
    pub cause: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FaultKind {
    /// It does not build, or it fails one of the problem's cases.
    Unusable,
    TooSlow,
    Crashes,
    /// Of a borrowed one, which then has no answer. In the user's own it is a crash.
    Overflows,
    Disagrees,
}

/// What the search does about a brute's fault.
#[derive(Debug, PartialEq)]
pub enum Response {
    GoOn,
    LowerSize,
    LeaveOut,
    Stop,
}

impl BruteFault<'_> {
    pub fn response(&self, round: Round) -> Response {
        let is_own = !self.brute.is_borrowed();
        let can_be_smaller = round.is_small && round.size > 1 && round.source.is(Role::Generator);

        match self.kind {
            FaultKind::Crashes if is_own && !round.is_small => Response::LeaveOut,
            FaultKind::Crashes if is_own && round.source.is_own() => Response::Stop,
            FaultKind::Crashes | FaultKind::Overflows | FaultKind::Disagrees => Response::GoOn,
            FaultKind::TooSlow if can_be_smaller => Response::LowerSize,
            FaultKind::TooSlow | FaultKind::Unusable => Response::LeaveOut,
        }
    }
}

impl<'a> Inquiry<'a> {
    pub fn new(brutes: &'a Brutes<'a>, input: TempFile) -> Self {
        Self {
            brutes,
            unasked: brutes.all.iter().rev().collect(),
            case: Case { input: input.to_path_buf(), ..Case::default() },
            answered_by: None,
            faults: Vec::new(),
            files: vec![input],
        }
    }

    pub(super) fn leave_out(&mut self, is_left_out: impl Fn(&str) -> bool) {
        self.unasked.retain(|brute| !is_left_out(&brute.file.label));
    }

    /// The next brute that builds and passes the problem's cases. The user's own must.
    pub(super) fn next_brute(&mut self) -> Result<Option<&'a Helper>> {
        while let Some(brute) = self.unasked.pop() {
            match unless_machine_failed(self.brutes.tested(brute))? {
                Err(cause) if brute.file.is_borrowed() => {
                    self.note(brute.file, FaultKind::Unusable, cause)
                }
                usable => return usable.map(Some),
            }
        }
        Ok(None)
    }

    /// Gives the case the answer of the first brute that has one.
    pub(super) fn find_answer(&mut self) -> Result {
        while self.case.answer.is_none() {
            let Some((brute, run)) = self.next_output()? else { break };

            match brute.file.owner {
                Owner::User => self.take_answer(run.stdout, &brute.file.label, Owner::User),
                Owner::Collection => self.borrow_answer(&run.stdout, &brute.file.label)?,
            }
        }
        Ok(())
    }

    /// A collection never checks white space, so its answers are tidied.
    pub(super) fn borrow_answer(&mut self, answer: &Path, label: &'a str) -> Result {
        let tidy =
            self.brutes.builder.launcher.file_with_trimmed(Text::open(answer, TextKind::Saved)?)?;
        self.take_answer(tidy, label, Owner::Collection);
        Ok(())
    }

    fn take_answer(&mut self, answer: TempFile, label: &'a str, owner: Owner) {
        (self.case.answer, self.case.origin) =
            (Some(answer.to_path_buf()), Origin::Answered(owner));
        self.answered_by = Some(label);
        self.files.push(answer);
    }

    /// Asks the brutes that are left. If one gives another answer, the case loses its own.
    pub(super) fn ask_the_others(&mut self) -> Result {
        while let Some((brute, run)) = self.next_output()? {
            // A checker fails when one of the two answers is impossible, or too good.
            if self.brutes.verdict(brute, &self.case, run)?.is_none_or(Verdict::is_rejection) {
                let first = self.answered_by.take().unwrap_or("the checker");
                self.note(
                    &brute.file,
                    FaultKind::Disagrees,
                    format!("{}, disagrees with {first}", brute.file),
                );
                self.case.answer = None;
                break;
            }
        }
        Ok(())
    }

    /// That of the next brute that ends well.
    fn next_output(&mut self) -> Result<Option<(&'a Helper, FinishedRun)>> {
        while let Some(brute) = self.next_brute()? {
            let run = self.brutes.run(brute, &self.case, LIMITS)?;
            let Err(cause) = brute.require_success(&run) else { return Ok(Some((brute, run))) };

            let kind = match run.broken_limit() {
                Some(_) => FaultKind::TooSlow,
                None if brute.file.is_borrowed() && brute.has_overflowed(&run) => {
                    FaultKind::Overflows
                }
                None => FaultKind::Crashes,
            };
            self.note(&brute.file, kind, cause.into());
        }
        Ok(None)
    }

    /// What the brutes have shown so far.
    pub(super) fn evidence(&self) -> Evidence {
        let has = |kind| self.faults.iter().any(|fault| fault.kind == kind);
        let has_answer = self.case.answer.is_some();
        let has_no_sure_answer =
            !has_answer && (has(FaultKind::Disagrees) || has(FaultKind::Overflows));

        let crashing_brutes = match has(FaultKind::Crashes) {
            false => CrashingBrutes::None,
            true if has_answer || has_no_sure_answer || has(FaultKind::TooSlow) => {
                CrashingBrutes::Some
            }
            true => CrashingBrutes::All,
        };

        let has_empty_answer = |case: &Case| case.answer.as_deref().is_some_and(is_blank);
        let stored = &self.brutes.decider.problem.cases;
        let answer_is_empty = has_empty_answer(&self.case) && !stored.iter().any(has_empty_answer);
        Evidence { has_no_sure_answer, crashing_brutes, answer_is_empty, ..Evidence::default() }
    }

    /// Why the input is skipped or has no sure answer, if the brutes are the cause of that.
    pub fn trouble(&self) -> Option<String> {
        let mut faults = self.faults.iter().rev();
        let fault =
            faults.find(|fault| !matches!(fault.kind, FaultKind::Unusable | FaultKind::TooSlow));

        match self.answered_by {
            Some(label) if self.evidence().answer_is_empty => {
                Some(format!("{label} printed nothing"))
            }
            _ => fault.map(|fault| fault.cause.clone()),
        }
    }

    /// For `add`. An answer may be stored only if `stress` would blame a solution that has another.
    pub fn find_sure_answer(&mut self) -> Result {
        self.find_answer()?;
        self.ask_the_others()?;

        match decide(Evidence { verdict: Verdict::WrongAnswer, ..self.evidence() }) {
            Decision::Failure => Ok(()),
            _ => Err(self.trouble().unwrap_or_default()),
        }
    }

    fn note(&mut self, brute: &'a HelperFile, kind: FaultKind, cause: String) {
        self.faults.push(BruteFault { brute, kind, cause });
    }
}

#[cfg(test)]
mod tests {
    use super::super::inputs::tests::{file, source};
    use super::{FaultKind::*, Response::*, *};

    #[test]
    fn what_the_search_does_about_each_fault() {
        let (small, large) = (true, false);

        for (brute, kind, from, is_small, size, expected) in [
            ("own", Crashes, "own", small, 5, Stop),
            ("own", Crashes, "own", large, 5, LeaveOut),
            ("own", Crashes, "lent", small, 5, GoOn),
            ("lent", Crashes, "own", small, 5, GoOn),
            ("lent", Crashes, "own", large, 5, GoOn),
            ("lent", Overflows, "own", small, 5, GoOn),
            ("lent", Disagrees, "own", small, 5, GoOn),
            ("own", TooSlow, "own", small, 2, LowerSize),
            ("own", TooSlow, "own", small, 1, LeaveOut),
            ("own", TooSlow, "own", large, 5, LeaveOut),
            ("own", TooSlow, "validator", small, 5, LeaveOut),
            ("lent", Unusable, "own", small, 5, LeaveOut),
        ] {
            let fault = BruteFault { brute: file(brute), kind, cause: String::new() };
            let round = Round { source: source(from), seed: 0, size, is_small, tries_node: false };
            assert_eq!(fault.response(round), expected, "{brute} on {from}, SIZE {size}");
        }
    }
}
