//! Decides whether an output is right: by comparing, by a checker, or by an interactor.

use super::checker::Checker;
use super::{comparing, doubtful_case, FinishedRun, JudgedRun, Verdict};
use crate::build::{Builder, Helper};
use crate::compare::Comparison;
use crate::process::Launcher;
use crate::util::error::Result;
use crate::workspace::settings::Key;
use crate::workspace::{Case, HelperFile, Problem, Role};
use std::sync::Arc;

#[derive(Clone)]
pub struct Decider<'a> {
    pub(super) problem: &'a Problem,
    /// For when there is no checker.
    pub rule: Comparison,
    /// Whether something says if several answers are allowed.
    pub(super) knows_kind: bool,
    pub interactor: Option<Helper>,
    /// The error is why a borrowed one does not build.
    checker: Option<Result<Arc<Checker<'a>>>>,
}

impl<'a> Decider<'a> {
    pub fn of(builder: &Builder, problem: &'a Problem) -> Result<Self> {
        let checker = match problem.checker()? {
            None => None,
            Some(file) => match builder.helper(problem, &file) {
                Ok(helper) => Some(Ok(Arc::new(Checker::new(problem, helper)))),
                Err(cause) if file.is_borrowed() => Some(Err(cause)),
                Err(cause) => return Err(cause),
            },
        };

        let interactor = builder.own_helper(problem, Role::Interactor)?;
        let knows_kind = problem.settings.has(Key::Kind) || problem.is_special();
        Ok(Self { problem, rule: problem.settings.rule, knows_kind, interactor, checker })
    }

    /// Finds out whether there is a checker to drop. Judging a case does that too.
    pub fn try_checker(&self, launcher: &mut Launcher) {
        if let (Some(checker), [case, ..]) = (self.checker(), &self.problem.cases[..]) {
            checker.accepts_nonsense(launcher, case);
        }
    }

    /// A warning, if a borrowed checker is not used.
    pub fn dropped_checker(&self) -> Option<String> {
        let fault = match self.checker.as_ref()? {
            Ok(checker) if checker.helper.file.is_borrowed() && checker.has_accepted_nonsense() => {
                format!("{}, accepts a nonsense output", checker.helper.file)
            }
            Ok(_) => return None,
            Err(cause) => cause.clone(),
        };
        Some(format!("going on without a checker: {fault}"))
    }

    pub fn checker(&self) -> Option<&Checker<'a>> {
        let checker = self.checker.as_ref()?.as_deref().ok();
        checker.filter(|_| self.dropped_checker().is_none())
    }

    pub fn borrowed_checker(&self) -> Option<&HelperFile> {
        let file = &self.checker()?.helper.file;
        file.is_borrowed().then_some(file)
    }

    /// For a solution that ran alone.
    pub(super) fn decide<'j>(
        &'j self,
        launcher: &mut Launcher,
        case: &Case,
        rule: Comparison,
        solution: FinishedRun<'j>,
    ) -> Result<JudgedRun<'j>> {
        let mut judged = JudgedRun::of(solution);
        if judged.verdict.is_failure() {
            return Ok(judged);
        }

        if let Some(checker) = self.checker() {
            checker.accepts_nonsense(launcher, case);
        }
        match (self.checker(), &case.answer) {
            (Some(checker), _) => checker.decide(launcher, case, None, &mut judged)?,
            (None, Some(answer)) => comparing::decide(self.problem, rule, answer, &mut judged)?,
            (None, None) => {}
        }

        if let (Verdict::Ran, Some(reason)) = (judged.verdict, &case.misnamed_answer) {
            judged.decide(Verdict::Unsure, reason);
        }

        // A borrowed checker is not the user's to repair, and the expected output itself is right.
        if judged.verdict == Verdict::Unsure
            && self.borrowed_checker().is_some()
            && comparing::is_the_answer(rule, case, &judged)?
        {
            judged.decide(Verdict::Accepted, "");
        }

        // A checker in doubt is the first thing to settle.
        let is_compared = self.checker().is_none();
        if judged.verdict.is_rejection() || (is_compared && judged.verdict == Verdict::Unsure) {
            doubtful_case::reconsider(self, rule, case, &mut judged)?;
        }
        Ok(judged)
    }
}
