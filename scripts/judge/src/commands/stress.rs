//! `judge stress`.

use super::open_problem;
use crate::builder::{Builder, Profile};
use crate::cli::{Arguments, Command, Flag, Operands, Valued};
use crate::error::Result;
use crate::explain::Detail;
use crate::judging::Judge;
use crate::report::{self, console, Report, Status, Stream};
use crate::store::{Change, SavedFailure};
use crate::stress::{missing_roles, Counterexample, Gap, Helpers, Plan, Search, Stress};
use crate::util::paths::shown;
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
    summary: "Look for a small input on which the solution fails, and then try the largest",
    details: "Inputs come from the problem's generator, and right answers from its brute, checker or\n\
              interactor. Those that you have not written are borrowed, if shared-helpers is set in the\n\
              workspace's Cargo.toml. Starter files are created for those that are missing.\n\
              A failure is saved as a case.",
    flags: &[Flag::Valued(SEED), Flag::Valued(RUNS), Flag::Valued(SECONDS), Flag::Valued(SIZE)],
    run,
};

/// One run of the command.
struct Run<'a> {
    workspace: &'a Workspace,
    problem: &'a Problem,
    plan: Plan,
    shrink_time: Duration,
}

fn read_plan(arguments: &Arguments) -> Result<Plan> {
    let clock = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let runs = arguments.number(RUNS, 1..=MAX_COUNT)?;
    let default_seconds = runs.is_none().then_some(DEFAULT_SECONDS);

    Ok(Plan {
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
    let plan = read_plan(arguments)?;
    let shrink_seconds =
        arguments.number(SECONDS, 1..=MAX_COUNT)?.unwrap_or(DEFAULT_SHRINK_SECONDS);
    let (workspace, problem) = &open_problem(arguments)?;
    let run = Run { workspace, problem, plan, shrink_time: Duration::from_secs(shrink_seconds) };
    run.require_helpers()?;

    let builder = Builder::new(workspace)?;
    let helpers = Helpers::gather(&builder, problem)?;
    console::progress("compiling");

    thread::scope(|scope| {
        scope.spawn(|| helpers.build_all(console::progress));

        match Judge::new(&builder, problem, Profile::Release) {
            Ok(judge) => run.search(&Stress::new(&builder, &judge, &helpers)),
            Err(error) => Ok(Report::new(Stream::Out, Detail::Usual).build_error(problem, &error)),
        }
    })
}

impl Run<'_> {
    /// Without a brute or a checker, a run can still find a crash.
    fn require_helpers(&self) -> Result {
        let mut roles = missing_roles(self.problem)?;
        let id = &self.problem.id;
        let Some(&needed @ (Role::Generator | Role::Interactor)) = roles.first() else {
            if roles.contains(&Role::Checker) && !self.problem.has_file_for(Role::Checker) {
                let next = self.add_starters(&[Role::Checker])?;
                console::say(&format!("{id} has a special judge, and no checker{next}"));
            }
            if roles.contains(&Role::Brute) && self.plan.size.is_none() {
                console::warn(
                    "with no brute or checker, only crashes and broken limits can be found",
                );
            }
            return Ok(());
        };

        if needed == Role::Generator && self.workspace.misses_its_collection() {
            bail!("{id} has no generator. Mend that setting, or remove it to get starter files");
        }
        roles.retain(|&role| role != Role::Brute || self.plan.size.is_none());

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

    fn search<'a>(&self, stress: &'a Stress<'a>) -> Result<Status> {
        let mut search = Search::new(stress, self.plan, console::progress);
        report::stress::helpers_in_use(stress, search.vet()?);
        report::stress::news(&mut search);

        let started = Instant::now();
        search.find_failure()?;
        report::stress::news(&mut search);

        if search.failure.is_some() {
            self.save_and_shrink(&mut search)?;
            return Ok(Status::Failed);
        }
        if let Some(lead) = &search.lead {
            self.show_lead(stress, lead)?;
            return Ok(Status::Trouble);
        }

        if let Some(Gap { role, cause }) = search.gap() {
            let untested = match self.plan.size {
                Some(_) => "on large inputs",
                None => "for wrong answers",
            };
            let mut roles = missing_roles(self.problem)?;
            roles.retain(|&other| other != role && self.plan.size.is_none());
            roles.insert(0, role);
            bail!(
                "{} was not tested {untested}: {cause}{}",
                self.problem.id,
                self.add_starters(&roles)?
            );
        }
        report::stress::no_failure(&search, started.elapsed());
        Ok(Status::Passed)
    }

    /// The first failure is saved at once, so that no way of stopping the run loses it.
    fn save_and_shrink(&self, search: &mut Search) -> Result {
        let stress = search.stress;
        let runs = search.summary.runs_to_repeat.max(1);
        let Some(first) = &search.failure else { return Ok(()) };
        let (first_bytes, (mut saved, mut messages)) = (first.input.bytes, self.save(first, None)?);

        if search.can_shrink() {
            report::stress::first_failure(self.problem, first);
            Stream::Err.say("looking for a shorter input; Ctrl-C keeps the shortest so far");
            if let Err(cause) = search.shrink(self.shrink_time) {
                Stream::Err.say(&format!("stopped looking: {cause}"));
            }
            report::stress::news(search);
        }

        let Some(failure) = &mut search.failure else { return Ok(()) };
        if failure.input.bytes < first_bytes {
            (saved, messages) = self.save(failure, Some(saved))?;
            console::say("A shorter input fails too.");
        }

        stress.explainer.add_overflow_hint(
            &mut stress.new_launcher()?,
            &saved.case,
            &mut failure.outcome,
        );
        report::stress::counterexample(stress, &saved.case.name, failure);
        console::say(&messages.join("\n"));
        console::say(&format!(
            "repeat with: {} --seed {} --runs {runs}",
            self.command(),
            self.plan.seed
        ));
        Ok(())
    }

    /// Also returns what was done, for the user.
    fn save(
        &self,
        failure: &Counterexample,
        longer: Option<SavedFailure>,
    ) -> Result<(SavedFailure, Vec<String>)> {
        let mut change = Change::begin(self.workspace)?;
        let saved =
            change.add_failure(&self.problem.id, &failure.files.case, failure.doubt(), longer)?;
        Ok((saved, change.commit()))
    }

    /// A lead is never a case, since that would block `copy`.
    fn show_lead(&self, stress: &Stress, lead: &Counterexample) -> Result {
        let id = &self.problem.id;
        report::stress::counterexample(stress, "stress", lead);

        if lead.needs_checker {
            console::say(&format!(
                "{id}: no case was saved{}",
                self.add_starters(&[Role::Checker])?
            ));
            return Ok(());
        }

        let file =
            shown(&stress.builder.scratch.keep(&lead.files.case.input, &format!("{id}.in"))?);
        let judge = self.workspace.command();
        console::say(&format!(
            "{id}: no case was saved. To make this input one, run: {judge} add {id} {file}"
        ));
        Ok(())
    }

    /// Returns what to do next, as the end of a sentence.
    fn add_starters(&self, roles: &[Role]) -> Result<String> {
        let mut lines =
            Vec::from_iter(roles.iter().filter_map(|&role| self.problem.about_starter(role)));

        let mut change = Change::begin(self.workspace)?;
        for &role in roles {
            change.add_starter(self.problem, role)?;
        }
        lines.extend(change.commit());

        if lines.is_empty() {
            return Ok(String::new());
        }
        Ok(format!(".\nFill in:\n  {}\nThen run: {}", lines.join("\n  "), self.command()))
    }

    /// What to type to run it again.
    fn command(&self) -> String {
        let size = self.plan.size.map(|size| format!(" --size {size}")).unwrap_or_default();
        format!("{} stress {}{size}", self.workspace.command(), self.problem.id)
    }
}
