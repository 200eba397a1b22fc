//! `judge stress`.

use super::open_problem;
use crate::build::{Builder, Profile};
use crate::cli::report::{self, console, Report, Status, Stream};
use crate::cli::{Arguments, Command, Flag, Operands};
use crate::judging::explain::Detail;
use crate::judging::{Decider, Judge, Solution, Verdict};
use crate::store::{SavedFailure, Transaction};
use crate::stress::{
    build_all, stages, InputSource, Options, Programs, Search, SearchState, Trial, Untested,
};
use crate::util::error::Result;
use crate::util::paths::shown;
use crate::workspace::{Problem, Role, Workspace};
use std::thread;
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

/// One run of the command.
struct Run<'a> {
    workspace: &'a Workspace,
    problem: &'a Problem,
    options: Options,
    shrink_time: Duration,
}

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
    let run = Run { workspace, problem, options, shrink_time: Duration::from_secs(shrink_seconds) };
    run.require_helpers()?;

    let builder = Builder::new(workspace)?;
    console::progress("compiling");

    // What the first rounds need is built beside the solution, and the rest when its stage comes.
    let stages = stages(options, &InputSource::all_of(problem)?);
    let mut needed = Vec::from_iter(problem.helpers.first(Role::Brute)?);
    needed.extend(
        stages.iter().map(|stage| stage.programs()).find(|all| !all.is_empty()).unwrap_or_default(),
    );

    let built = thread::scope(|scope| {
        scope.spawn(|| build_all(&builder, problem, &needed, console::progress));
        let solution = Solution::build(&builder, problem, Profile::Release)?;
        Ok(Judge::new(solution, Decider::build(&builder, problem)?))
    });
    match built {
        Ok(judge) => run.search(&Programs::new(&judge)?),
        Err(error) => Ok(Report::new(Stream::Out, Detail::Usual).build_error(problem, &error)),
    }
}

impl Run<'_> {
    /// Without a brute or a checker, a run can still find a crash.
    fn require_helpers(&self) -> Result {
        for warning in Role::WRITTEN_BY_USERS
            .into_iter()
            .filter_map(|role| self.problem.helpers.about_starter(role))
        {
            console::warn(&warning);
        }

        let mut roles = self.missing_roles();
        let id = &self.problem.id;
        let Some(&needed @ (Role::Generator | Role::Interactor)) = roles.first() else {
            if roles.contains(&Role::Checker) && !self.problem.helpers.has_file_for(Role::Checker) {
                let next = self.add_starters(&[Role::Checker])?;
                console::say(&format!("{id} has a special judge, and no checker{next}"));
            }
            if roles.contains(&Role::Brute) && self.options.size.is_none() {
                console::warn(
                    "with no brute or checker, only crashes and broken limits can be found",
                );
            }
            return Ok(());
        };

        if needed == Role::Generator && self.workspace.misses_its_collection() {
            bail!("{id} has no generator. Correct that setting, or remove it to get starter files");
        }
        roles.retain(|&role| role != Role::Brute || self.options.size.is_none());

        let borrowing = match (needed, &self.workspace.settings.shared_helpers) {
            (Role::Interactor, _) => String::new(),
            (_, Some(folder)) => {
                format!("\nThere is none to borrow from {folder} (shared-helpers)")
            }
            (_, None) => {
                "\nOr borrow other people's: set shared-helpers in the workspace's Cargo.toml"
                    .into()
            }
        };
        bail!("{id} has no {needed}{}{borrowing}", self.add_starters(&roles)?)
    }

    fn search<'a>(&self, programs: &'a Programs<'a>) -> Result<Status> {
        let (warn, progress) = (report::stress::warn, console::progress);
        let mut search = Search {
            programs,
            options: self.options,
            warn,
            progress,
            state: SearchState::default(),
        };
        report::stress::helpers_in_use(programs, search.first_brute()?);

        let started = Instant::now();
        let searched = search.find_failure();
        let time = started.elapsed();
        report::warn_if_only_native([&programs.judge.solution]);
        if search.state.failure.is_some() {
            self.save_and_shrink(&mut search)?;
            return Ok(Status::Failed);
        }

        let untested = search.state.summary.untested(self.options.size.is_some());
        let has_passed = searched.is_ok() && search.state.unsure.is_none() && untested.is_none();
        report::stress::summary(&search, has_passed, time);
        if let Some(unsure) = &mut search.state.unsure {
            self.show_unsure(programs, unsure)?;
            return searched.map(|()| Status::CannotJudge);
        }

        searched?;
        match untested {
            Some(untested) => Err(self.ask_for_helpers(untested)?),
            None => Ok(Status::Passed),
        }
    }

    /// The helpers that the user has to write before outputs can be checked.
    fn missing_roles(&self) -> Vec<Role> {
        let (problem, helpers) = (self.problem, &self.problem.helpers);
        let compares = !helpers.has(Role::Checker) && !problem.is_interactive();
        let has_several_answers = problem.is_special() && problem.settings.rule.tolerance.is_none();

        let roles = [
            (Role::Generator, !helpers.has_inputs()),
            (Role::Interactor, problem.is_interactive() && !helpers.has(Role::Interactor)),
            (Role::Brute, compares && !helpers.has(Role::Brute)),
            (Role::Checker, compares && has_several_answers),
        ];
        roles.into_iter().filter(|&(_, is_missing)| is_missing).map(|(role, _)| role).collect()
    }

    /// Returns the error to end with.
    fn ask_for_helpers(&self, Untested { role, mut cause }: Untested) -> Result<String> {
        let mut roles = self.missing_roles();
        if role == Role::Brute && roles.contains(&Role::Brute) {
            let file = self.problem.label("brute.rs");
            cause = format!(
                "there is no brute. A slow solution that you already have will do as {file}"
            );
        }
        roles.retain(|&other| other != role && self.options.size.is_none());
        roles.insert(0, role);

        let what =
            if self.options.size.is_some() { "on large inputs" } else { "for wrong answers" };
        Ok(format!(
            "{} was not tested {what}: {cause}{}",
            self.problem.id,
            self.add_starters(&roles)?
        ))
    }

    /// The first failure is saved at once, so that no way of stopping the run loses it.
    fn save_and_shrink(&self, search: &mut Search) -> Result {
        let (programs, runs) = (search.programs, search.state.rounds);
        let Some(first) = &search.state.failure else { return Ok(()) };
        let first_bytes = first.input.bytes;
        let (mut saved, mut messages) = self.save(first, None)?;

        // A singlegen comes after the generators, which have had their turn.
        let is_early = !first.round.source.is(Role::Singlegen);
        let has_generator = self.problem.helpers.has(Role::Generator);
        if is_early && has_generator && self.options.size.is_none() {
            report::stress::first_failure(self.problem, first);
            Stream::Err.say("looking for a shorter input; Ctrl-C keeps the shortest so far");
            if let Err(cause) = search.shrink(self.shrink_time) {
                Stream::Err.say(&format!("stopped looking: {cause}"));
            }
        }

        let Some(failure) = &mut search.state.failure else { return Ok(()) };
        if failure.input.bytes < first_bytes {
            (saved, messages) = self.save(failure, Some(saved))?;
            console::say("A shorter input fails too.");
        }
        report::stress::counterexample(programs, Some(&saved.case.name), failure)?;

        let is_unconfirmed = failure.evidence().verdict == Verdict::RuntimeError
            && failure.inquiry.case.answer.is_none();
        if is_unconfirmed && failure.round.source.is_own() {
            let file = shown(&saved.case.input);
            messages.push(format!("If this input breaks the statement, your generator is at fault. Then delete {file}"));
        }
        messages.push(format!(
            "repeat with: {} --seed {} --runs {runs}",
            self.command(),
            self.options.seed
        ));
        console::say(&messages.join("\n"));
        Ok(())
    }

    /// Also returns what was done, for the user.
    fn save(
        &self,
        failure: &Trial,
        longer: Option<SavedFailure>,
    ) -> Result<(SavedFailure, Vec<String>)> {
        let mut transaction = Transaction::begin(self.workspace)?;
        let doubt = failure.inquiry.case.borrowed_spacing();
        let saved =
            transaction.add_failure(&self.problem.id, &failure.inquiry.case, doubt, longer)?;
        Ok((saved, transaction.commit()))
    }

    /// Such an input is never made a case unasked, since that would block `copy`.
    fn show_unsure(&self, programs: &Programs, unsure: &mut Trial) -> Result {
        let (id, judge) = (&self.problem.id, self.workspace.command());
        let was_undecided =
            unsure.evidence().verdict == Verdict::Unsure && unsure.inquiry.case.answer.is_some();
        report::stress::counterexample(programs, None, unsure)?;

        let file =
            shown(&programs.builder.scratch.keep(&unsure.inquiry.case.input, &format!("{id}.in"))?);
        if was_undecided
            && self.problem.is_special()
            && !self.problem.helpers.has_file_for(Role::Checker)
        {
            console::say(&format!(
                "A checker would decide this{}",
                self.add_starters(&[Role::Checker])?
            ));
        }
        console::say(&format!(
            "No case was saved. If the statement allows this input, run: {judge} add {id} {file}"
        ));
        Ok(())
    }

    /// Returns what to do next, as the end of a sentence.
    fn add_starters(&self, roles: &[Role]) -> Result<String> {
        let mut transaction = Transaction::begin(self.workspace)?;
        for &role in roles {
            transaction.add_starter(self.problem, role)?;
        }

        let lines = transaction.commit();
        if lines.is_empty() {
            return Ok(String::new());
        }
        Ok(format!(".\nFill in:\n  {}\nThen run: {}", lines.join("\n  "), self.command()))
    }

    /// What to type to run it again.
    fn command(&self) -> String {
        let size = self.options.size.map(|size| format!(" --size {size}")).unwrap_or_default();
        format!("{} stress {}{size}", self.workspace.command(), self.problem.id)
    }
}
