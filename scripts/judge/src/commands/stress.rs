use crate::builder::{Builder, Rejected};
use crate::cli::{Arguments, Command};
use crate::error::{shown, Result};
use crate::judging::hunt::{Failure, Hunt};
use crate::judging::suite::start_sandbox;
use crate::judging::Judge;
use crate::report::console::{self, Stream};
use crate::report::{Report, Status};
use crate::store::{template, Change};
use crate::workspace::cases::Case;
use crate::workspace::problem::Problem;
use crate::workspace::Workspace;
use std::time::{Duration, Instant, SystemTime};

const DEFAULT_SECONDS: u64 = 10;

pub const COMMAND: Command = Command {
    name: "stress",
    operands: "ID",
    summary: "Hunt for a small input on which the solution fails",
    details: "Inputs come from the problem's generator, and right answers from its brute, checker or\n\
              interactor. With no generator, starter files are created. A failure is saved as a new case.",
    flags: &[
        ("--seed N", "repeat an earlier run (default: a new seed each time)"),
        ("--runs N", "stop after this many rounds"),
        ("--seconds N", "stop after this long (default 10, or no limit with --runs)"),
    ],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let clock = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let seed = arguments.number("--seed", 0..=u64::MAX)?.unwrap_or(clock.subsec_micros().into());
    let runs = arguments.number("--runs", 1..=1 << 31)?;
    let seconds =
        arguments.number("--seconds", 1..=1 << 31)?.or(runs.is_none().then_some(DEFAULT_SECONDS));
    let workspace = Workspace::find()?;
    let problem = Problem::load(&workspace, &workspace.resolve(&arguments.operands[0])?)?;
    let builder = Builder::new(&workspace)?;
    console::progress("compiling");
    let Some(generator) = builder.helper(&problem, "generator")? else {
        return Err(create_starters(&workspace, &problem)?);
    };
    let judge = match Judge::new(&builder, &problem, false)? {
        Ok(judge) => judge,
        Err(Rejected(message)) => {
            Report::new(Stream::Out, false).compile_error(&problem, &message);
            return Ok(Status::Failed);
        }
    };
    let brute =
        if judge.interactor.is_some() { None } else { builder.helper(&problem, "brute")? };
    if brute.is_none() && judge.checker.is_none() && judge.interactor.is_none() {
        console::warn(
            "with no brute, checker or interactor, only crashes and broken limits can be found",
        );
    }
    let hunt =
        Hunt { judge: &judge, generator, brute, seed, time: seconds.map(Duration::from_secs) };

    let started = Instant::now();
    let (rounds, failure) = hunt.search(runs.unwrap_or(1 << 31) as usize, console::progress)?;
    let Some(mut failure) = failure else {
        let seconds = started.elapsed().as_secs_f64();
        console::say(&format!(
            "{}: no failure in {rounds} rounds ({seconds:.1} s, --seed {seed})",
            problem.id
        ));
        return Ok(Status::Passed);
    };
    if let Err(cause) = hunt.shrink(&mut failure, console::progress) {
        console::warn(&format!("stopped looking for a shorter input: {cause}"));
    }
    let round = failure.round;
    console::say(&format!(
        "{} failed in round {rounds}. The shortest input is from: generator {} {}",
        problem.id, round.seed, round.size
    ));
    save_and_show(&workspace, &judge, failure)?;
    console::say(&format!(
        "repeat with: {} stress {} --seed {seed} --runs {rounds}",
        workspace.command(),
        problem.id
    ));
    Ok(Status::Failed)
}

fn save_and_show(workspace: &Workspace, judge: &Judge, mut failure: Failure) -> Result<()> {
    let problem = judge.problem;
    let mut change = Change::begin(workspace)?;
    let names = (1..).map(|number| format!("stress-{number}"));
    let name = change.add_case(&problem.id, names, &failure.input, failure.answer.as_deref())?;
    change.commit();
    let case = Case {
        input: workspace.cases_folder(&problem.id).join(format!("{name}.in")),
        name,
        answer: None,
    };
    judge.add_debug_hint(&mut start_sandbox(judge.builder)?, &case, &mut failure.outcome);
    Report::new(Stream::Out, false).case(problem, &case.name, &failure.outcome);
    console::say(&format!(
        "saved {}{}",
        shown(&case.input),
        if failure.answer.is_some() { " and .out" } else { "" }
    ));
    Ok(())
}

/// Returns what the user is to do with them.
fn create_starters(workspace: &Workspace, problem: &Problem) -> Result<String> {
    let mut starters = vec![(
        "generator.rs",
        template::generator(&problem.id),
        "print one random input in the problem's format",
    )];
    let deciders = ["brute", "checker", "interactor"].map(|role| problem.helper(role));
    if deciders.iter().all(|file| *file == Ok(None)) {
        starters.push((
            "brute.rs",
            template::brute(problem),
            "solve the problem in the simplest way, however slowly",
        ));
    }
    let mut change = Change::begin(workspace)?;
    let mut message =
        format!("{} had no generator, so these were created for you to fill in:", problem.id);
    for (file, source, task) in starters {
        change.add_file(problem.folder.join(file), source.as_bytes())?;
        message += &format!("\n  {}: {task}", problem.label(file));
    }
    change.commit();
    Ok(format!("{message}\nThen run: {} stress {}", workspace.command(), problem.id))
}
