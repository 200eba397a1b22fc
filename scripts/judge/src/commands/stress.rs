//! `judge stress`.

use super::open_problem;
use crate::builder::{Builder, Helper, Profile};
use crate::cli::{Arguments, Command, Flag, Operands, Valued};
use crate::error::Result;
use crate::judging::{Decider, Judge};
use crate::process::{interrupt, Launcher};
use crate::report::{self, console, Format, Report, Status, Stream};
use crate::store::{CaseName, Change, NewCase};
use crate::stress::{Budget, Failure, Stress};
use crate::workspace::{Problem, Role, Workspace};
use std::time::{Duration, Instant, SystemTime};

const DEFAULT_SECONDS: u64 = 10;
const DEFAULT_SHRINK_SECONDS: u64 = 8;
const MAX_COUNT: u64 = 1 << 31;

const SEED: Valued = Valued {
    name: "--seed",
    placeholder: "N",
    help: "repeat an earlier run (default: a new seed each time)",
};
const RUNS: Valued =
    Valued { name: "--runs", placeholder: "N", help: "stop after this many rounds" };
const SECONDS: Valued = Valued {
    name: "--seconds",
    placeholder: "N",
    help: "search for this long (default 10, or no limit with --runs)",
};
const SIZE: Valued = Valued {
    name: "--size",
    placeholder: "N",
    help: "use this SIZE in every round, to see whether it is fast enough",
};

pub const COMMAND: Command = Command {
    name: "stress",
    operands: Operands::UpTo(&["ID"]),
    summary: "Look for a small input on which the solution fails, or try large ones",
    details: "Inputs come from the problem's generator, and right answers from its brute, checker or\n\
              interactor. With no generator, starter files are created. A failure is saved as a new case.",
    flags: &[Flag::Valued(SEED), Flag::Valued(RUNS), Flag::Valued(SECONDS), Flag::Valued(SIZE)],
    run,
};

struct Options {
    seed: u64,
    runs: Option<u64>,
    seconds: Option<u64>,
    size: Option<usize>,
}

/// Whether the failure that is saved is on the screen.
enum Shown {
    Already,
    NotYet,
}

impl Options {
    fn read(arguments: &Arguments) -> Result<Self> {
        let clock = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();

        Ok(Self {
            seed: arguments.number(SEED, 0..=u64::MAX)?.unwrap_or(clock.subsec_micros().into()),
            runs: arguments.number(RUNS, 1..=MAX_COUNT)?,
            seconds: arguments.number(SECONDS, 1..=MAX_COUNT)?,
            size: arguments.number(SIZE, 1..=i64::MAX as u64)?.map(|size| size as usize),
        })
    }

    fn search_time(&self) -> Option<Duration> {
        match (self.seconds, self.runs) {
            (Some(seconds), _) => Some(Duration::from_secs(seconds)),
            (None, Some(_)) => None,
            (None, None) => Some(Duration::from_secs(DEFAULT_SECONDS)),
        }
    }

    fn shrink_time(&self) -> Duration {
        Duration::from_secs(self.seconds.unwrap_or(DEFAULT_SHRINK_SECONDS))
    }

    /// What to type to run it again.
    fn command(&self, workspace: &Workspace, problem: &Problem) -> String {
        let size = self.size.map(|size| format!(" --size {size}")).unwrap_or_default();
        format!("{} stress {}{size}", workspace.command(), problem.id)
    }
}

fn run(arguments: &Arguments) -> Result<Status> {
    let options = Options::read(arguments)?;
    let (workspace, problem) = open_problem(arguments)?;
    let builder = Builder::new(&workspace)?;

    console::progress("compiling");
    let Some(generator) = builder.own_helper(&problem, Role::Generator)? else {
        return create_starters(&workspace, &problem, &options);
    };
    let judge = match Judge::new(&builder, &problem, Profile::Release) {
        Ok(judge) => judge,
        Err(error) => {
            return Ok(Report::new(Stream::Out, Format::Brief).build_error(&problem, &error))
        }
    };
    let brute = find_brute(&builder, &judge)?;

    let stress = Stress::new(&builder, &judge, generator, brute, options.seed, options.size);
    let Some((mut failure, rounds)) = search(&stress, &options)? else { return Ok(Status::Passed) };

    interrupt::catch_ctrl_c();
    console::say(&format!("{} failed in round {rounds}.", problem.id));
    let shown = match options.size {
        Some(_) => Shown::NotYet,
        None => show_and_shrink(&stress, &mut failure, rounds, options.shrink_time()),
    };
    save_and_show(&workspace, &builder, &stress, failure, shown)?;

    let command = options.command(&workspace, &problem);
    console::say(&format!("repeat with: {command} --seed {} --runs {rounds}", options.seed));
    Ok(Status::Failed)
}

fn create_starters(workspace: &Workspace, problem: &Problem, options: &Options) -> Result<Status> {
    let mut change = Change::begin(workspace)?;
    change.add_starters(problem)?;
    let files = change.commit().join("\n  ");

    let command = options.command(workspace, problem);
    bail!("{} had no generator. Fill in:\n  {files}\nThen run: {command}", problem.id)
}

fn find_brute(builder: &Builder, judge: &Judge) -> Result<Option<Helper>> {
    if matches!(judge.decider, Decider::Interactor(_)) {
        return Ok(None);
    }

    let brute = builder.own_helper(judge.problem, Role::Brute)?;
    if brute.is_none() && matches!(judge.decider, Decider::Comparison(_)) {
        console::warn("with no brute or checker, only crashes and broken limits can be found");
    }
    Ok(brute)
}

/// The first failure, and how many rounds it took to find.
fn search(stress: &Stress, options: &Options) -> Result<Option<(Failure, usize)>> {
    let started = Instant::now();
    let budget =
        Budget { rounds: options.runs.unwrap_or(MAX_COUNT) as usize, time: options.search_time() };
    let mut summary = stress.search(budget, console::progress)?;

    if let Some(fault) = stress.brute_fault.get() {
        console::say(&format!("the brute was dropped, so answers were not checked: {fault}"));
    }
    let Some(failure) = summary.failure.take() else {
        report::stress::passed(stress, &summary, started.elapsed());
        return Ok(None);
    };
    Ok(Some((failure, summary.rounds)))
}

/// The first failure is shown at once, since the user may need no shorter one.
fn show_and_shrink(stress: &Stress, failure: &mut Failure, rounds: usize, time: Duration) -> Shown {
    let problem = stress.explainer.judge.problem;
    let first = failure.round;
    Report::new(Stream::Out, Format::Brief).case(
        problem,
        &format!("round {rounds}"),
        &failure.outcome,
    );

    Stream::Err.say("looking for a shorter input; Ctrl-C keeps the shortest so far");
    if let Err(cause) = stress.shrink(failure, rounds, time, console::progress) {
        Stream::Err.say(&format!("stopped looking: {cause}"));
    }

    if failure.round == first {
        return Shown::Already;
    }
    console::say("A shorter input fails too.");
    Shown::NotYet
}

fn save_and_show(
    workspace: &Workspace,
    builder: &Builder,
    stress: &Stress,
    failure: Failure,
    shown: Shown,
) -> Result {
    let problem = stress.explainer.judge.problem;
    let Failure { input, answer, mut outcome, round } = failure;

    let mut change = Change::begin(workspace)?;
    let new = NewCase::of(CaseName::Numbered("stress"), &input, answer.as_deref());
    let case = change.add_failure(&problem.id, new)?;
    let saved = change.commit();

    let mut launcher = Launcher::start(builder.scratch.new_folder()?)?;
    let earlier_hints = outcome.hints.len();
    stress.explainer.add_overflow_hint(&mut launcher, &case, &mut outcome);
    match shown {
        Shown::NotYet => {
            Report::new(Stream::Out, Format::Brief).case(problem, &case.name, &outcome)
        }
        Shown::Already => report::stress::hints(&outcome.hints[earlier_hints..]),
    }

    console::say(&format!("This input is from: {round}"));
    console::say(&saved.join("\n"));
    Ok(())
}
