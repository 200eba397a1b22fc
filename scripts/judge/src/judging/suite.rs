//! Judges many problems on all their cases: builds in parallel, then runs in parallel.

use crate::build::{BuildError, Builder, Built, Profile};
use crate::judging::explain::{CaseReport, Detail, Explainer};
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
    pub progress: fn(&str),
}

/// Arrives in the order of the problems and their cases, whichever finished first.
pub enum Update<'a> {
    Started(&'a Judge<'a>),
    NotBuilt(&'a Problem, &'a BuildError),
    Judged(&'a Problem, &'a Case, Result<CaseReport>),
    Unjudged(&'a Problem, &'a StrayFile),
}

/// One job for a worker. Each gives one update.
enum Task<'a> {
    Start(&'a Judge<'a>),
    ReportNotBuilt(&'a Problem, &'a BuildError),
    Judge(&'a Explainer<'a>, &'a Case),
    ReportUnjudged(&'a Problem, &'a StrayFile),
}

impl<'a> Suite<'a> {
    /// Returns the judge of each problem.
    pub fn run(&self, report: impl FnMut(Update)) -> Vec<Built<Judge<'a>>> {
        let mut judges = Vec::new();
        parallel::for_each(
            self.problems,
            |(), problem| Judge::new(self.builder, problem, self.profile),
            |judge| judges.push(judge),
            |done| (self.progress)(&format!("compiled {done} of {}", self.problems.len())),
        );

        self.judge_all(&judges, report);
        judges
    }

    fn judge_all(&self, judges: &[Built<Judge>], report: impl FnMut(Update)) {
        let explain = |judge| Explainer::new(judge, self.detail);
        let explainers = Vec::from_iter(judges.iter().map(|built| built.as_ref().map(explain)));

        let mut tasks = Vec::new();
        for (problem, explainer) in self.problems.iter().zip(&explainers) {
            match explainer {
                Err(error) => tasks.push(Task::ReportNotBuilt(problem, error)),
                Ok(explainer) => {
                    tasks.push(Task::Start(explainer.judge));
                    tasks.extend(problem.cases_to_judge().map(|case| Task::Judge(explainer, case)));
                    let unjudged = problem.unjudged.iter();
                    tasks.extend(unjudged.map(|file| Task::ReportUnjudged(problem, file)));
                }
            }
        }

        let progress = |done| (self.progress)(&format!("{done} of {}", tasks.len()));
        parallel::for_each(&tasks, |launcher, task| self.work(launcher, task), report, progress);
    }

    fn work<'s>(&self, launcher: &mut LazyLauncher, task: &Task<'s>) -> Update<'s> {
        let launcher = launcher.get(|| self.builder.scratch.new_folder());

        match *task {
            Task::Start(judge) => {
                // So that the report can say which checker is used. Each case reports a launcher's error.
                if let (Some(decider), Ok(launcher)) = (&judge.decider, launcher) {
                    decider.try_checker(launcher);
                }
                Update::Started(judge)
            }
            Task::ReportNotBuilt(problem, error) => Update::NotBuilt(problem, error),
            Task::ReportUnjudged(problem, file) => Update::Unjudged(problem, file),
            Task::Judge(explainer, case) => {
                let case_report =
                    launcher.and_then(|ready| explainer.judge_and_explain(ready, case));
                Update::Judged(explainer.judge.problem, case, case_report)
            }
        }
    }
}
