//! `judge stress`.

use super::{brutes_of, open_problem, own_or_borrowed};
use crate::builder::{Builder, Profile};
use crate::cli::{Arguments, Command, Flag, Operands, Valued};
use crate::error::Result;
use crate::judging::{Candidate, Judge};
use crate::process::{interrupt, Launcher};
use crate::report::{self, console, Format, Report, Status, Stream};
use crate::store::{Change, SavedFailure};
use crate::stress::{Budget, Failure, Helpers, Searched, Stress};
use crate::workspace::{Problem, Role, Workspace};
use std::thread;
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
              interactor. Those that you have not written are borrowed, if shared-helpers is set in the\n\
              workspace's Cargo.toml. Starter files are created for those that are missing.\n\
              A failure is saved as a case.",
    flags: &[Flag::Valued(SEED), Flag::Valued(RUNS), Flag::Valued(SECONDS), Flag::Valued(SIZE)],
    run,
};

struct Options {
    seed: u64,
    runs: Option<u64>,
    seconds: Option<u64>,
    size: Option<usize>,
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

    fn budget(&self) -> Budget {
        let time = match (self.seconds, self.runs) {
            (Some(seconds), _) => Some(Duration::from_secs(seconds)),
            (None, Some(_)) => None,
            (None, None) => Some(Duration::from_secs(DEFAULT_SECONDS)),
        };
        Budget { rounds: self.runs.unwrap_or(MAX_COUNT) as usize, time }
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

    let generators = own_or_borrowed(&problem, Role::Generator, &problem.shared.generators)?;
    let has_inputs = !generators.is_empty() || problem.shared.has_inputs();
    create_starters(&workspace, &problem, has_inputs, &options)?;

    let candidates = |files| Candidate::each_of(files, &builder, &problem, report::stress::dropped);
    let helpers = Helpers {
        generators: candidates(generators),
        singlegens: candidates(problem.shared.singlegens.clone()),
        brutes: brutes_of(&builder, &problem)?,
    };

    console::progress("compiling");
    thread::scope(|scope| {
        scope.spawn(|| helpers.build_all(console::progress));

        match Judge::new(&builder, &problem, Profile::Release) {
            Ok(judge) => {
                let stress = Stress::new(
                    &builder,
                    &judge,
                    &helpers,
                    options.seed,
                    options.size,
                    report::stress::dropped,
                );
                search(&workspace, &builder, &stress, &options)
            }
            Err(error) => Ok(Report::new(Stream::Out, Format::Brief).build_error(&problem, &error)),
        }
    })
}

/// An error unless `stress` can go on before they are filled in.
fn create_starters(
    workspace: &Workspace,
    problem: &Problem,
    has_inputs: bool,
    options: &Options,
) -> Result {
    let id = &problem.id;
    if !has_inputs && workspace.misses_its_collection() {
        bail!("{id} has no generator. Mend that setting, or remove it to get starter files");
    }
    let lacks_interactor = problem.is_interactive() && !problem.has_helper(Role::Interactor);
    let lacks_checker = problem.lacks_checker();
    if has_inputs && !lacks_interactor && !lacks_checker {
        return Ok(());
    }

    let mut change = Change::begin(workspace)?;
    if !has_inputs {
        change.add_generator_and_brute(problem)?;
    }
    if lacks_interactor {
        change.add_interactor(problem)?;
    }
    if lacks_checker {
        change.add_checker(problem)?;
    }
    let files = change.commit().join("\n  ");

    let command = options.command(workspace, problem);
    if !has_inputs {
        bail!(
            "{id} had no generator. Fill in:\n  {files}\nThen run: {command}\n{}",
            how_to_borrow(workspace)
        );
    }
    if lacks_interactor {
        bail!("{id} had no interactor. Fill in:\n  {files}\nThen run: {command}");
    }
    console::say(&format!("{id} has a special judge, and had no checker. Fill in:\n  {files}"));
    Ok(())
}

fn how_to_borrow(workspace: &Workspace) -> String {
    match &workspace.settings.shared_helpers {
        Some(folder) => format!("There is none to borrow from {folder} (shared-helpers)"),
        None => "Or borrow other people's: set shared-helpers in the workspace's Cargo.toml".into(),
    }
}

fn search(
    workspace: &Workspace,
    builder: &Builder,
    stress: &Stress,
    options: &Options,
) -> Result<Status> {
    let problem = stress.explainer.judge.problem;
    report::stress::helpers_in_use(stress, stress.first_brute()?);

    let started = Instant::now();
    let Searched { mut summary, runs } = stress.search(options.budget(), console::progress)?;
    let Some(failure) = summary.failure.take() else {
        let time = started.elapsed();
        report::stress::no_failure(
            stress,
            &summary,
            stress.generators_ignore_size(&summary)?,
            time,
        )?;
        return Ok(Status::Passed);
    };

    interrupt::catch_ctrl_c();
    keep_and_shrink(workspace, builder, stress, failure, runs, options)?;

    let command = options.command(workspace, problem);
    console::say(&format!("repeat with: {command} --seed {} --runs {runs}", options.seed));
    Ok(Status::Failed)
}

/// The first failure is saved and shown at once, since the user may need no shorter one.
fn keep_and_shrink<'a>(
    workspace: &Workspace,
    builder: &Builder,
    stress: &Stress<'a>,
    mut failure: Failure<'a>,
    rounds: usize,
    options: &Options,
) -> Result {
    let problem = stress.explainer.judge.problem;
    let (mut saved, mut messages) = save(workspace, problem, &failure, None)?;
    match failure.round.size() {
        Some(_) => console::say(&format!("{} failed in round {rounds}.", problem.id)),
        None => console::say(&format!("{} failed on a fixed input.", problem.id)),
    }
    Report::new(Stream::Out, Format::Brief).case(problem, &saved.case.name, &failure.outcome);

    let first_bytes = failure.input.len();
    if options.size.is_none() && !stress.helpers.generators.is_empty() {
        Stream::Err.say("looking for a shorter input; Ctrl-C keeps the shortest so far");
        if let Err(cause) =
            stress.shrink(&mut failure, rounds, options.shrink_time(), console::progress)
        {
            Stream::Err.say(&format!("stopped looking: {cause}"));
        }
    }

    if failure.input.len() < first_bytes {
        (saved, messages) = save(workspace, problem, &failure, Some(saved))?;
        console::say("A shorter input fails too.");
        Report::new(Stream::Out, Format::Brief).case(problem, &saved.case.name, &failure.outcome);
    }

    let mut launcher = Launcher::start(builder.scratch.new_folder()?)?;
    failure.outcome.hints.clear();
    stress.explainer.add_hints_by_trial(&mut launcher, &saved.case, &mut failure.outcome);
    report::stress::failure_ending(problem, &failure, &messages);
    Ok(())
}

/// Also returns what was done, for the user.
fn save(
    workspace: &Workspace,
    problem: &Problem,
    failure: &Failure,
    longer: Option<SavedFailure>,
) -> Result<(SavedFailure, Vec<String>)> {
    let mut change = Change::begin(workspace)?;
    let saved =
        change.add_failure(&problem.id, &failure.input, failure.answer.as_deref(), longer)?;
    Ok((saved, change.commit()))
}
