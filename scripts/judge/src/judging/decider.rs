//! Decides whether an output is right: by comparing, by a checker, or by an interactor.

use super::interactor::Interactor;
use super::{checker, Basis, Execution, Judgement, Verdict};
use crate::builder::{Builder, Helper};
use crate::compare::{self, Comparison};
use crate::error::{At, Result};
use crate::formats::{Origin, Text};
use crate::process::Launcher;
use crate::workspace::{Case, HelperFile, Owner, Problem, Role};
use std::path::Path;

#[derive(Clone)]
pub enum Decider {
    Unchecked,
    Comparison(Comparison),
    Checker(Helper),
    Interactor(Box<Interactor>),
}

impl Decider {
    /// A borrowed checker that does not build only adds a warning.
    pub fn of(builder: &Builder, problem: &Problem, warnings: &mut Vec<String>) -> Result<Self> {
        problem.require_interactor()?;

        let checker = match problem.checker()? {
            None => None,
            Some(file) => match builder.helper(problem, &file) {
                Err(cause) if file.owner == Owner::Collection => {
                    warnings.push(format!("{cause}; going on without that checker"));
                    None
                }
                built => Some(built?),
            },
        };

        match (checker, builder.own_helper(problem, Role::Interactor)?) {
            (None, None) => Ok(Self::Comparison(problem.settings.rule)),
            (Some(checker), None) => Ok(Self::Checker(checker)),
            (checker, Some(helper)) => {
                Ok(Self::Interactor(Box::new(Interactor { helper, checker })))
            }
        }
    }

    pub fn checker(&self) -> Option<&Helper> {
        match self {
            Self::Checker(checker) => Some(checker),
            Self::Interactor(interactor) => interactor.checker.as_ref(),
            _ => None,
        }
    }

    pub fn borrowed_checker(&self) -> Option<&HelperFile> {
        self.checker().map(|checker| &checker.file).filter(|file| file.owner == Owner::Collection)
    }

    /// Tries the checker with a nonsense output for this case. Gives a warning if that passes.
    pub fn try_checker(&self, launcher: &mut Launcher, case: &Case) -> Option<String> {
        let checker = self.checker()?;
        if !checker::accepts_nonsense(launcher, checker, case) {
            return None;
        }

        Some(format!(
            "{}, accepts a nonsense output, so do not trust its AC.\n\
             Does it take its files in the order INPUT OUTPUT ANSWER? Baekjoon's own order is INPUT ANSWER OUTPUT",
            checker.file
        ))
    }

    /// For a solution that ran alone.
    pub(super) fn decide<'a>(
        &'a self,
        launcher: &mut Launcher,
        case: &Case,
        solution: Execution<'a>,
    ) -> Result<Judgement<'a>> {
        let mut judgement = Judgement::of(solution);
        if judgement.verdict.is_failure() {
            return Ok(judgement);
        }

        match (self, &case.answer) {
            (Self::Checker(checker), _) => {
                checker::decide(launcher, checker, case, None, &mut judgement)?;
            }
            (Self::Comparison(rule), Some(answer)) => by_comparison(*rule, answer, &mut judgement)?,
            _ => {}
        }
        Ok(judgement)
    }
}

fn by_comparison(rule: Comparison, answer: &Path, judgement: &mut Judgement) -> Result {
    let expected = &mut Text::open(answer, Origin::Saved)?;
    let actual = &mut Text::open(&judgement.solution.files.stdout, Origin::Printed)?;
    let difference = compare::first_difference(rule, expected, actual).at(answer)?;

    match &difference {
        None => judgement.decide(Verdict::Accepted, ""),
        Some(found) if found.only_white_space => {
            judgement.decide(Verdict::PresentationError, "only the white space differs")
        }
        Some(found) => {
            judgement.decide(Verdict::WrongAnswer, found.remark.as_deref().unwrap_or(""))
        }
    }

    judgement.basis = Basis::Comparison { rule, answer: answer.into(), difference };
    Ok(())
}
