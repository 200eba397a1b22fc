//! `judge stress`.

use super::open_problem;
use crate::build::Builder;
use crate::cli::report::{self, console, Report, Status, Stream};
use crate::cli::{Arguments, Command, Flag, Operands};
use crate::judging::explain::Detail;
use crate::stress::{build_judge, Options, Programs, Search, SearchState, Starters};
use crate::util::error::Result;
use std::time::{Duration, Instant, SystemTime};

const DEFAULT_SECONDS: u64 = 10;
const DEFAULT_SHRINK_SECONDS: u64 = 8;
const MAX_COUNT: u64 = 1 << 31;

const SEED: Flag =
    Flag { usage: "--seed N", help: "repeat an earlier run (default: a new seed each time)" };
const RUNS: Flag = Flag { usage: "--runs N", help: "stop after this many rounds" };
const SECONDS: Flag = Flag {
    usage: "--seconds N",
    help: "search for this long (default 10, or no limit with --runs)",
};
const SIZE: Flag = Flag {
    usage: "--size N",
    help: "use this SIZE in every round, to see whether it is fast enough",
};

pub const COMMAND: Command = Command {
    name: "stress",
    operands: Operands::UpTo(&["ID"]),
    summary: "Look for a small input on which the solution fails, and then try the largest",
    details: "Inputs come from the problem's generator, and right answers from its brute, checker or\n\
              interactor. Those that you have not written are borrowed, if shared-helpers is set in the\n\
              workspace's Cargo.toml. Starter files are created for those that are missing.\n\
              A failure is saved as a case.",
    flags: &[SEED, RUNS, SECONDS, SIZE],
    run,
};

fn read_options(arguments: &Arguments) -> Result<Options> {
    let clock = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let runs = arguments.number(RUNS, 1..=MAX_COUNT)?;
    let default_seconds = runs.is_none().then_some(DEFAULT_SECONDS);

    Ok(Options {
        seed: arguments.number(SEED, 0..=u64::MAX)?.unwrap_or(clock.subsec_micros().into()),
        rounds: runs.unwrap_or(MAX_COUNT) as usize,
        time: arguments
            .number(SECONDS, 1..=MAX_COUNT)?
            .or(default_seconds)
            .map(Duration::from_secs),
        size: arguments.number(SIZE, 1..=i64::MAX as u64)?.map(|size| size as usize),
    })
}

fn run(arguments: &Arguments) -> Result<Status> {
    let options = read_options(arguments)?;
    let shrink_seconds =
        arguments.number(SECONDS, 1..=MAX_COUNT)?.unwrap_or(DEFAULT_SHRINK_SECONDS);
    let (workspace, problem) = &open_problem(arguments)?;
    let starters = Starters { workspace, problem, size: options.size };
    starters.require_helpers(console::say, console::warn)?;

    let (builder, tell) = (Builder::new(workspace)?, report::stress::event);
    console::progress("compiling");
    let judge = match build_judge(&builder, problem, options, tell) {
        Ok(judge) => judge,
        Err(error) => {
            return Ok(Report::new(Stream::Out, Detail::Usual).build_error(problem, &error))
        }
    };

    let programs = &Programs::new(&judge)?;
    let mut search = Search { programs, options, tell, state: SearchState::default() };
    report::stress::helpers_in_use(programs, search.first_brute()?);

    let started = Instant::now();
    let searched = search.find_failure();
    let time = started.elapsed();
    report::warn_if_only_native([&judge.solution]);

    if let Some(found) = search.save_and_shrink(workspace, Duration::from_secs(shrink_seconds))? {
        report::stress::failure(&search, &starters, found)?;
        return Ok(Status::Failed);
    }

    let untested = search.state.summary.untested(options.size.is_some());
    let has_passed = searched.is_ok() && search.state.unsure.is_none() && untested.is_none();
    report::stress::summary(&search, has_passed, time);
    if let Some(unsure) = search.state.unsure.take() {
        report::stress::unsure(programs, &starters, *unsure)?;
        return searched.map(|()| Status::CannotJudge);
    }

    searched?;
    match untested {
        Some(untested) => Err(starters.ask_for_helpers(untested)?),
        None => Ok(Status::Passed),
    }
}
