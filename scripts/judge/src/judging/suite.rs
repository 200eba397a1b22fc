//! Judges many problems on all their cases: builds in parallel, then runs in parallel.

use crate::build::{BuildError, Builder, Built, Profile};
use crate::judging::explain::{Detail, Explainer, Outcome};
use crate::judging::Judge;
use crate::process::LazyLauncher;
use crate::util::error::Result;
use crate::util::parallel;
use crate::workspace::cases::StrayFile;
use crate::workspace::{Case, Problem};

/// Which problems and cases to judge, and how.
pub struct Suite<'a> {
    pub builder: &'a Builder,
    pub problems: &'a [Problem],
    pub profile: Profile,
    pub detail: Detail,
    /// The name of the one case to judge.
    pub only_case: Option<&'a str>,
    pub progress: fn(&str),
}

/// Arrives in the order of the problems and their cases, whichever finished first.
pub enum Update<'a> {
    Started(&'a Judge<'a>),
    /// With the cases that were to be judged.
    NotBuilt(&'a Problem, Vec<&'a Case>, &'a BuildError),
    Judged(&'a Problem, &'a Case, Result<Outcome>),
    Unjudged(&'a Problem, &'a StrayFile),
}

/// One job for a worker. Each gives one update.
enum Step<'a> {
    Start(&'a Judge<'a>),
    ReportNotBuilt(&'a Problem, &'a BuildError),
    Judge(&'a Explainer<'a>, &'a Case),
    ReportUnjudged(&'a Problem, &'a StrayFile),
}

impl<'a> Suite<'a> {
    /// Returns the judge of each problem.
    pub fn run(&self, mut report: impl FnMut(Update)) -> Vec<Built<Judge<'a>>> {
        let judges = self.build_all();
        self.judge_all(&judges, &mut report);
        judges
    }

    fn judge_all(&self, judges: &[Built<Judge>], report: &mut impl FnMut(Update)) {
        let explainers: Vec<Result<Explainer, &BuildError>> = judges
            .iter()
            .map(|built| built.as_ref().map(|judge| Explainer::new(judge, self.detail)))
            .collect();

        let steps = self.steps(&explainers);
        parallel::for_each(
            &steps,
            |launcher, step| self.take(launcher, step),
            report,
            |done| (self.progress)(&format!("{done} of {}", steps.len())),
        );
    }

    fn build_all(&self) -> Vec<Built<Judge<'a>>> {
        let mut judges = Vec::new();

        parallel::for_each(
            self.problems,
            |(), problem| Judge::new(self.builder, problem, self.profile),
            |judge| judges.push(judge),
            |done| (self.progress)(&format!("compiled {done} of {}", self.problems.len())),
        );
        judges
    }

    fn steps<'s>(
        &'s self,
        explainers: &'s [Result<Explainer<'s>, &'s BuildError>],
    ) -> Vec<Step<'s>> {
        let mut steps = Vec::new();

        for (problem, explainer) in self.problems.iter().zip(explainers) {
            match explainer {
                Err(error) => steps.push(Step::ReportNotBuilt(problem, error)),
                Ok(explainer) => {
                    steps.push(Step::Start(explainer.judge));
                    let cases = self.cases_of(problem).into_iter();
                    steps.extend(cases.map(|case| Step::Judge(explainer, case)));

                    let unjudged = problem.unjudged.iter().filter(|_| self.only_case.is_none());
                    steps.extend(unjudged.map(|file| Step::ReportUnjudged(problem, file)));
                }
            }
        }
        steps
    }

    fn cases_of<'p>(&self, problem: &'p Problem) -> Vec<&'p Case> {
        let is_wanted = |case: &&Case| self.only_case.is_none_or(|name| case.is_named(name));
        problem.cases.iter().filter(is_wanted).collect()
    }

    fn take<'s>(&self, launcher: &mut LazyLauncher, step: &Step<'s>) -> Update<'s> {
        match *step {
            Step::Start(judge) => {
                self.try_checker(launcher, judge);
                Update::Started(judge)
            }
            Step::ReportNotBuilt(problem, error) => {
                Update::NotBuilt(problem, self.cases_of(problem), error)
            }
            Step::ReportUnjudged(problem, file) => Update::Unjudged(problem, file),
            Step::Judge(explainer, case) => {
                Update::Judged(explainer.judge.problem, case, self.judge(launcher, explainer, case))
            }
        }
    }

    /// So that the report can say which checker is used.
    fn try_checker(&self, launcher: &mut LazyLauncher, judge: &Judge) {
        let (Some(decider), [case, ..]) = (&judge.decider, &judge.problem.cases[..]) else {
            return;
        };
        if decider.checker().is_none() {
            return;
        }

        // Without a launcher, each case gets that error.
        if let Ok(launcher) = launcher.get(|| self.builder.scratch.new_folder()) {
            decider.try_checker(launcher, case);
        }
    }

    fn judge(
        &self,
        launcher: &mut LazyLauncher,
        explainer: &Explainer,
        case: &Case,
    ) -> Result<Outcome> {
        let launcher = launcher.get(|| self.builder.scratch.new_folder())?;
        let judgement = explainer.judge.judge(launcher, case)?;

        let mut outcome = explainer.describe(&judgement, case)?;
        explainer.add_overflow_hint(launcher, case, &mut outcome);
        Ok(outcome)
    }
}
