//! Judges many problems on all their cases: builds in parallel, then runs in parallel.

use super::*;
use crate::builder::BuildError;
use crate::parallel;

/// Arrives in the order of the problems and their cases, whichever finished first.
pub enum Event<'a> {
    /// With the names of the inlined modules.
    Started(&'a Problem, &'a [String]),
    NotBuilt(&'a Problem, &'a BuildError),
    /// With the case's name.
    Judged(&'a Problem, &'a str, Result<Outcome>),
}

/// Returns the judge of each problem.
pub fn run<'a>(
    builder: &'a Builder,
    problems: &'a [Problem],
    options: Options<'a>,
    mut report: impl FnMut(Event),
    progress: fn(&str),
) -> Result<Vec<Built<Judge<'a>>>> {
    let count = problems.len();
    let mut judges = Vec::new();
    let build = |_: &mut (), index| Judge::new(builder, &problems[index], options);
    let keep = |_, judge| {
        judges.push(judge);
        Ok(true)
    };
    let show_built = |done| progress(&format!("compiled {done} of {count}"));
    parallel::in_order(count, build, keep, show_built)?;

    // A step without a case starts a problem's part of the report.
    let mut steps = Vec::new();
    for (problem, judge) in problems.iter().zip(&judges) {
        let is_wanted = |case: &&Case| options.only.is_none_or(|name| case.is_named(name));
        let cases = problem.cases.iter().filter(|case| judge.is_ok() && is_wanted(case));
        steps.push((problem, judge, None));
        steps.extend(cases.map(|case| (problem, judge, Some(case))));
    }
    let judge_case = |judge: &Judge, slot: &mut crate::process::LazyLauncher, case| {
        let launcher = slot.get(|| builder.scratch.new_folder())?;
        let mut outcome = judge.judge(launcher, case)?;
        judge.add_debug_hint(launcher, case, &mut outcome);
        Ok(outcome)
    };
    let take_step = |slot: &mut _, step: usize| match steps[step] {
        (problem, Err(error), _) => Event::NotBuilt(problem, error),
        (problem, Ok(judge), None) => Event::Started(problem, &judge.solution.source.modules),
        (problem, Ok(judge), Some(it)) => {
            Event::Judged(problem, &it.name, judge_case(judge, slot, it))
        }
    };
    let pass_on = |_, event| {
        report(event);
        Ok(true)
    };
    let count = steps.len();
    parallel::in_order(count, take_step, pass_on, |done| progress(&format!("{done} of {count}")))?;
    Ok(judges)
}
