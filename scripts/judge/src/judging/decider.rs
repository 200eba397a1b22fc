//! Decides on a finished run. It gathers the facts, and `ruling` gives the verdict.

use super::checker::Checker;
use super::interactor::Interactor;
use super::ruling::{rule_on, Facts, Finding};
use super::{comparing, inexact_case, DecidedBy, FinishedRun, JudgedRun};
use crate::build::Builder;
use crate::compare::{Comparison, Mode};
use crate::util::error::{unless_machine_failed, Fault, Result};
use crate::workspace::settings::Key;
use crate::workspace::{Case, Doubt, HelperFile, Owner, Problem, Role};

/// A problem's way to tell a right output.
pub struct Decider<'a> {
    pub problem: &'a Problem,
    pub(super) interactor: Option<Interactor<'a>>,
    /// The error is why a borrowed one does not build.
    checker: Option<Result<Checker<'a>>>,
}

/// Which program printed an output.
#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    Solution,
    JavaScript,
    Brute(Owner),
}

impl<'a> Decider<'a> {
    /// Builds the checker and the interactor, where the problem has them, and tries the checker.
    pub fn build(builder: &'a Builder, problem: &'a Problem) -> Result<Self> {
        let mut decider = Self::without_helpers(problem);

        if let Some(file) = problem.helpers.first(Role::Checker)? {
            decider.checker = Some(match unless_machine_failed(builder.helper(problem, file))? {
                Err(cause) if !file.is_borrowed() => return Err(cause),
                built => built.map(|helper| Checker::new(&builder.launcher, problem, helper)),
            });
        }
        if let Some(checker) = decider.checker() {
            checker.try_out()?;
        }
        if let Some(file) = problem.helpers.first(Role::Interactor)? {
            let helper = builder.helper(problem, file)?;
            decider.interactor =
                Some(Interactor::new(&builder.launcher, helper, decider.checker.is_some()));
        }
        Ok(decider)
    }

    pub fn without_helpers(problem: &'a Problem) -> Self {
        Self { problem, interactor: None, checker: None }
    }

    /// A warning, if a borrowed checker is not used.
    pub fn dropped_checker(&self) -> Option<String> {
        let fault = match self.checker.as_ref()? {
            Ok(checker) if checker.helper.file.is_borrowed() => checker.known_flaw()?,
            Ok(_) => return None,
            Err(cause) => cause.clone(),
        };
        Some(format!("going on without a checker: {fault}"))
    }

    pub fn checker(&self) -> Option<&Checker<'a>> {
        let checker = self.checker.as_ref()?.as_ref().ok();
        checker.filter(|_| self.dropped_checker().is_none())
    }

    pub fn borrowed_checker(&self) -> Option<&HelperFile> {
        let file = &self.checker()?.helper.file;
        file.is_borrowed().then_some(file)
    }

    /// For a program that ran alone. An error that is a program's fault is the checker's.
    pub fn decide(
        &self,
        case: &Case,
        run: FinishedRun,
        author: Author,
    ) -> Result<JudgedRun, Fault> {
        if let Some(failure) = run.failure() {
            return Ok(JudgedRun::new(run, failure, DecidedBy::Nothing));
        }

        // This may drop a borrowed checker.
        if let Some(checker) = self.checker() {
            checker.flaw_on(case, &run.stdout)?;
        }

        let rule = self.rule_for(case, author);
        let (finding, decided_by) = match (self.checker(), &case.answer) {
            (Some(checker), _) => match checker.examine(case, &run.stdout)? {
                (unchecked @ Finding::Unchecked(_), _) => (unchecked, DecidedBy::Nothing),
                (finding, checker_run) => (finding, DecidedBy::Checker(checker_run)),
            },
            (None, Some(_)) => comparing::examine(self.problem, rule, case, &run)?,
            (None, None) => (Finding::Unchecked("there is no expected output"), DecidedBy::Nothing),
        };

        let mut facts = Facts { misnamed_answer: case.misnamed_answer.clone(), ..Facts::default() };
        match finding {
            Finding::Undecided(_) if self.borrowed_checker().is_some() => {
                facts.needs_no_checker = comparing::is_the_answer(rule, case, &run)?;
            }
            Finding::Wrong(_) | Finding::AnotherAnswer(_) => {
                let doubt = self.problem.doubt_about(case)?;
                facts.inexact_sample = inexact_case::explain(doubt, rule, case, &run)?;

                let is_of_companions_problem = doubt == Some(Doubt::StrippedLines)
                    || (case.is_from_stress() && self.problem.is_from_companion());
                facts.may_be_special = is_of_companions_problem
                    && !self.knows_kind(author)
                    && comparing::may_be_another_answer(&decided_by);
            }
            _ => {}
        }
        Ok(JudgedRun::new(run, rule_on(finding, facts), decided_by))
    }

    fn rule_for(&self, case: &Case, author: Author) -> Comparison {
        let rule = self.problem.settings.rule;

        match author {
            Author::JavaScript => Comparison { mode: Mode::Json, ..rule },
            // A collection never checks white space.
            Author::Brute(Owner::Collection) => rule.ignoring_white_space(),
            _ if case.borrowed_spacing().is_some() => rule.ignoring_white_space(),
            Author::Solution | Author::Brute(Owner::User) => rule,
        }
    }

    /// A brute with another output is wrong, or one of several. Either way it may blame nobody.
    fn knows_kind(&self, author: Author) -> bool {
        let is_brute = matches!(author, Author::Brute(_));
        is_brute || self.problem.settings.has(Key::Kind) || self.problem.is_special()
    }
}
