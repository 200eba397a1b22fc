//! Judges many problems on all their cases: builds in parallel, then runs in parallel.

use super::explain::Detail;
use super::{Builds, Decider, Judge, JudgedRun, Solution};
use crate::build::{Builder, Built, Profile};
use crate::util::error::{Fault, Result};
use crate::util::parallel;
use crate::workspace::pairing::Leftover;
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
    NotBuilt(&'a Problem, &'a Fault),
    /// The solution compiles, and nothing can judge it. This says what to write.
    NoInteractor(&'a Problem, String),
    Judged(&'a Solution<'a>, &'a Case, Result<Box<JudgedRun>>),
    Unjudged(&'a Problem, &'a Leftover),
}

/// One job for a worker. Each gives one update.
enum Task<'a> {
    Start(&'a Problem, &'a Built<Judge<'a>>),
    Judge(&'a Judge<'a>, &'a Case),
    ReportUnjudged(&'a Problem, &'a Leftover),
}

impl<'a> Suite<'a> {
    /// Returns the judge of each problem.
    pub fn run(&self, report: impl FnMut(Update)) -> Vec<Built<Judge<'a>>> {
        let mut judges = Vec::new();
        parallel::for_each(
            self.problems,
            |problem| self.build(problem),
            |judge| judges.push(judge),
            |done| (self.progress)(&format!("compiled {done} of {}", self.problems.len())),
        );

        self.judge_all(&judges, report);
        judges
    }

    fn build(&self, problem: &'a Problem) -> Built<Judge<'a>> {
        let solution = Solution::build(self.builder, problem, self.profile)?;
        Ok(Judge::new(solution, Decider::build(self.builder, problem)?))
    }

    fn judge_all(&self, judges: &[Built<Judge>], report: impl FnMut(Update)) {
        let mut tasks = Vec::new();

        for (problem, built) in self.problems.iter().zip(judges) {
            tasks.push(Task::Start(problem, built));
            if let (Ok(judge), Ok(())) = (built, problem.require_interactor()) {
                tasks.extend(problem.cases_to_judge().map(|case| Task::Judge(judge, case)));
                tasks.extend(
                    problem.unjudged.iter().map(|file| Task::ReportUnjudged(problem, file)),
                );
            }
        }

        let progress = |done| (self.progress)(&format!("{done} of {}", tasks.len()));
        parallel::for_each(&tasks, |task| self.work(task), report, progress);
    }

    fn work<'s>(&self, task: &Task<'s>) -> Update<'s> {
        match *task {
            Task::Start(problem, Err(fault)) => Update::NotBuilt(problem, fault),
            Task::Start(problem, Ok(judge)) => match problem.require_interactor() {
                Ok(()) => Update::Started(judge),
                Err(reason) => Update::NoInteractor(problem, reason),
            },
            Task::Judge(judge, case) => {
                Update::Judged(&judge.solution, case, self.judge(judge, case))
            }
            Task::ReportUnjudged(problem, file) => Update::Unjudged(problem, file),
        }
    }

    fn judge(&self, judge: &Judge, case: &Case) -> Result<Box<JudgedRun>> {
        let mut judged = judge.judge(case, Builds::All)?;

        if self.detail != Detail::VerdictOnly {
            judge.look_for_overflow(case, &mut judged)?;
        }
        Ok(judged.into())
    }
}
