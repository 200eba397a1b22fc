use super::*;
use crate::judging::{Decider, Judge};
use crate::stress::{Budget, Stress};
use std::time::{Duration, Instant, SystemTime};

const DEFAULT_SECONDS: u64 = 10;
const DEFAULT_SHRINK_SECONDS: u64 = 60;
const MAX_COUNT: u64 = 1 << 31;

pub const COMMAND: Command = Command {
    name: "stress",
    operands: "[ID]",
    summary: "Look for a small input on which the solution fails, or try large ones",
    details: "Inputs come from the problem's generator, and right answers from its brute, checker or\n\
              interactor. With no generator, starter files are created. A failure is saved as a new case.",
    flags: &[
        ("--seed N", "repeat an earlier run (default: a new seed each time)"),
        ("--runs N", "stop after this many rounds"),
        ("--seconds N", "stop after this long (default 10, or no limit with --runs)"),
        ("--size N", "use this SIZE in every round, to see whether it is fast enough"),
    ],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let clock = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let seed = arguments.number("--seed", 0..=u64::MAX)?.unwrap_or(clock.subsec_micros().into());
    let runs = arguments.number("--runs", 1..=MAX_COUNT)?;
    let size = arguments.number("--size", 1..=i64::MAX as u64)?.map(|size| size as usize);
    let seconds = arguments.number("--seconds", 1..=MAX_COUNT)?;
    let time = |default| seconds.or(runs.is_none().then_some(default)).map(Duration::from_secs);
    let (workspace, problem) = &open_problem(arguments)?;
    let id = &problem.id;
    let size_flag = size.map(|size| format!(" --size {size}")).unwrap_or_default();
    let command = format!("{} stress {id}{size_flag}", workspace.command());
    let builder = &Builder::new(workspace)?;
    console::progress("compiling");
    let Some(generator) = builder.helper(problem, crate::workspace::Role::Generator)? else {
        let mut change = Change::begin(workspace)?;
        change.add_starters(problem)?;
        let files = change.commit().join("\n  ");
        bail!("{id} had no generator. Fill in:\n  {files}\nThen run: {command}");
    };
    let mut report = Report::new(Stream::Out, Format::Brief);
    let judge = &match Judge::new(builder, problem, crate::builder::Profile::Release) {
        Ok(judge) => judge,
        Err(error) => return Ok(report.build_error(problem, &error)),
    };
    let is_interactive = matches!(judge.decider, Decider::Interactor(_));
    let brute = if is_interactive {
        None
    } else {
        builder.helper(problem, crate::workspace::Role::Brute)?
    };
    if brute.is_none() && matches!(judge.decider, Decider::Comparison(_)) {
        console::warn("with no brute or checker, only crashes and broken limits can be found");
    }
    let stress = Stress::new(builder, judge, generator, brute, seed, size);

    let started = Instant::now();
    let budget = Budget { rounds: runs.unwrap_or(MAX_COUNT) as usize, time: time(DEFAULT_SECONDS) };
    let mut summary = stress.search(budget, console::progress)?;
    if let Some(fault) = stress.brute_fault.get() {
        console::say(&format!("the brute was dropped, so answers were not checked: {fault}"));
    }
    let Some(mut failure) = summary.failure.take() else {
        report::stress::passed(&stress, &summary, started.elapsed());
        return Ok(Status::Passed);
    };
    let rounds = summary.rounds;
    if size.is_none() {
        let budget = Budget { rounds, time: time(DEFAULT_SHRINK_SECONDS) };
        let shrunk = stress.shrink(&mut failure, budget, console::progress);
        shrunk.unwrap_or_else(|it| console::warn(&format!("stopped shrinking the input: {it}")));
    }
    let crate::stress::Round { seed: its_seed, size: its_size } = failure.round;
    console::say(&format!("{id} failed in round {rounds}, on: generator {its_seed} {its_size}"));
    let mut change = Change::begin(workspace)?;
    let names = crate::store::CaseName::Numbered("stress");
    let answer = failure.answer.as_deref();
    let case = change.add_case(id, &problem.cases, names, &failure.input, answer)?;
    let saved = change.commit().join("\n");
    stress.explainer.add_overflow_hint(
        &mut crate::process::Launcher::start(builder.scratch.new_folder()?)?,
        &case,
        &mut failure.outcome,
    );
    report.case(problem, &case.name, &failure.outcome);
    console::say(&format!("{saved}\nrepeat with: {command} --seed {seed} --runs {rounds}"));
    Ok(Status::Failed)
}
