//! Judges many problems on all their cases: builds in parallel, then runs in parallel.

use super::outcome::Outcome;
use super::Judge;
use crate::builder::{Builder, Rejected};
use crate::error::Result;
use crate::parallel;
use crate::process::Sandbox;
use crate::workspace::cases::{Case, Cases};
use crate::workspace::problem::Problem;
use std::ops::ControlFlow;

pub struct Entry {
    pub problem: Problem,
    pub cases: Cases,
}

#[derive(Clone, Copy)]
pub struct Options {
    pub debug: bool,
    pub hints: bool,
}

/// Arrives in the order of the problems and their cases, whichever finished first.
pub enum Event<'a> {
    Started(&'a Entry),
    CompileError(&'a Problem, &'a str),
    /// With the case's name.
    Judged(&'a Problem, String, Outcome),
    Error(String),
}

pub fn run(
    builder: &Builder,
    entries: &[Entry],
    options: Options,
    mut report: impl FnMut(Event),
    progress: impl Fn(&str),
) {
    let mut judges = Vec::new();
    parallel::in_order(
        entries.len(),
        || (),
        |(), index| Judge::new(builder, &entries[index].problem, options.debug),
        |_, judge| -> ControlFlow<()> {
            judges.push(judge);
            ControlFlow::Continue(())
        },
        |done| {
            progress(&format!("compiling {} of {}", (done + 1).min(entries.len()), entries.len()))
        },
    );
    // A problem that cannot run still takes one step, which keeps its place in the report.
    let mut steps = Vec::new();
    for (index, (entry, judge)) in entries.iter().zip(&judges).enumerate() {
        let count = if matches!(judge, Ok(Ok(_))) { entry.cases.len() } else { 1 };
        steps.extend((0..count).map(|case| (index, case)));
    }
    parallel::in_order(
        steps.len(),
        || start_sandbox(builder),
        |sandbox, step| {
            let (index, case) = steps[step];
            let entry = &entries[index];
            match &judges[index] {
                Ok(Ok(judge)) => {
                    let case = entry.cases.get(case);
                    match judge_case(judge, sandbox, &case, options.hints) {
                        Ok(outcome) => Event::Judged(&entry.problem, case.name, outcome),
                        Err(error) => Event::Error(error),
                    }
                }
                Ok(Err(Rejected(message))) => Event::CompileError(&entry.problem, message),
                Err(error) => Event::Error(error.clone()),
            }
        },
        |step, event| -> ControlFlow<()> {
            if let (index, 0) = steps[step] {
                report(Event::Started(&entries[index]));
            }
            report(event);
            ControlFlow::Continue(())
        },
        |done| progress(&format!("judged {done} of {}", steps.len())),
    );
}

pub fn start_sandbox(builder: &Builder) -> Result<Sandbox> {
    Sandbox::start(builder.scratch.new_folder()?)
}

fn judge_case(
    judge: &Judge,
    sandbox: &mut Result<Sandbox>,
    case: &Case,
    hints: bool,
) -> Result<Outcome> {
    let sandbox = sandbox.as_mut().map_err(|error| error.clone())?;
    let mut outcome = judge.judge(sandbox, case)?;
    if hints {
        judge.add_debug_hint(sandbox, case, &mut outcome);
    }
    Ok(outcome)
}
