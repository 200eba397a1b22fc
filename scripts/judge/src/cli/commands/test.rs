//! `judge test`.

use super::{after_warnings, find_workspace, profile, DEBUG};
use crate::build::{Builder, Profile};
use crate::cli::report::{self, console, Report, Status, Stream};
use crate::cli::watch;
use crate::cli::{Arguments, Command, Flag, Operands};
use crate::judging::explain::Detail;
use crate::judging::suite::Suite;
use crate::process::Rerun;
use crate::util::error::Result;
use crate::util::suggest::did_you_mean;
use crate::workspace::{Case, Id, Problem, Workspace};

const LISTED_CASES: usize = 12;

const CASE: Flag = Flag { usage: "--case NAME", help: "judge only this case, and show it in full" };
const WATCH: Flag = Flag {
    usage: "--watch",
    help: "judge again at each save; type c, s, a or q to copy, stress, add or quit",
};
const JSON: Flag =
    Flag { usage: "--json", help: "print one JSON object a case, and nothing else on stdout" };

pub const COMMAND: Command = Command {
    name: "test",
    operands: Operands::AnyNumberOf("ID"),
    summary: "Build solutions as the judge does and judge them against their cases",
    details: "With no ID: the problem whose folder you are in, or else all of them.",
    flags: &[CASE, WATCH, DEBUG, JSON],
    run,
};

struct Options<'a> {
    only_case: Option<&'a str>,
    profile: Profile,
    detail: Detail,
}

impl<'a> Options<'a> {
    fn read(arguments: &'a Arguments) -> Self {
        let only_case = arguments.value(CASE);
        let detail = match (arguments.has(JSON), only_case) {
            (true, _) => Detail::VerdictOnly,
            (false, Some(_)) => Detail::Full,
            (false, None) => Detail::Usual,
        };

        Self { only_case, profile: profile(arguments), detail }
    }
}

fn run(arguments: &Arguments) -> Result<Status> {
    if arguments.has(WATCH) {
        watch::run(&Workspace::find()?, &arguments.operands, &arguments.flags_except(WATCH))?;
        return Ok(Status::Passed);
    }
    if Rerun::is_this_process() {
        Rerun::exit_when_stdin_closes();
    }

    let options = Options::read(arguments);
    let workspace = find_workspace()?;
    let ids = workspace.select(&arguments.operands)?;
    if ids.is_empty() {
        bail!(
            "nothing to judge: problems/ is empty. Create one with: {} new 1000",
            workspace.command()
        );
    }

    workspace.remember(&ids)?;

    let mut report = Report::new(Stream::Out, options.detail);
    let mut problems = load_all(&workspace, &ids, &mut report);

    // A run over all problems is quiet, and one that is only begun does not fail it.
    let are_named = !arguments.operands.is_empty() && !Rerun::is_this_process();
    if ids.len() > 1 && !are_named {
        leave_out_those_without_cases(&workspace, &mut problems);
        report.hide_compiler_warnings();
    }

    match (problems.len(), ids.len()) {
        // Its error is printed already.
        (0, 1) => Ok(Status::CannotJudge),
        (0, _) => bail!("nothing was judged"),
        _ => judge(&workspace, problems, &options, report),
    }
}

fn load_all(workspace: &Workspace, ids: &[Id], report: &mut Report) -> Vec<Problem> {
    let case_folders = workspace.case_folders();
    let mut problems = Vec::new();

    for id in ids {
        match Problem::load_among(workspace, id, &case_folders) {
            Ok(problem) => problems.push(after_warnings(problem)),
            Err(error) => report.error(&error),
        }
    }
    problems
}

fn leave_out_those_without_cases(workspace: &Workspace, problems: &mut Vec<Problem>) {
    let mut without_cases = Vec::new();

    for problem in std::mem::take(problems) {
        match problem.require_cases(workspace) {
            Ok(()) => problems.push(problem),
            Err(cause) => without_cases.push((problem.id, cause)),
        }
    }

    match &without_cases[..] {
        [] => {}
        [(_, cause)] => console::warn(cause),
        [(first, _), .., (last, _)] => {
            let count = without_cases.len();
            console::warn(&format!(
                "{count} problems have no cases and were not judged ({first} to {last})"
            ));
        }
    }
}

fn judge(
    workspace: &Workspace,
    mut problems: Vec<Problem>,
    options: &Options,
    mut report: Report,
) -> Result<Status> {
    let only_case = match options.only_case {
        Some(written) => case_named(written, &problems)?,
        None => None,
    };
    if let Some(name) = &only_case {
        problems.retain(|problem| problem.cases.iter().any(|case| case.is_named(name)));
        for problem in &mut problems {
            problem.only_case = Some(name.clone());
            problem.unjudged.clear();
        }
    }

    if Rerun::is_this_process() && options.detail == Detail::Usual {
        report.end_with_first_failure();
    }

    let suite = Suite {
        builder: &Builder::new(workspace)?,
        problems: &problems,
        profile: options.profile,
        detail: options.detail,
        progress: console::progress,
    };
    let judges = suite.run(|update| report.update(update));
    report.end_row();
    report::warn_if_only_native(judges.iter().flatten().map(|judge| &judge.solution));

    for problem in &problems {
        // A missing interactor has been reported, and is the first thing to correct.
        if let (Ok(()), Err(error)) =
            (problem.require_interactor(), problem.require_cases(workspace))
        {
            report.error(&error);
        }
    }
    Ok(report.finish())
}

/// A part of a name will do, if only one name has it. `None` when there is no case at all.
fn case_named(written: &str, problems: &[Problem]) -> Result<Option<String>> {
    let cases: Vec<&Case> = problems.iter().flat_map(|problem| &problem.cases).collect();
    if cases.is_empty() {
        return Ok(None);
    }
    if cases.iter().any(|case| case.is_named(written)) {
        return Ok(Some(written.into()));
    }

    let mut fitting = cases.iter().filter(|case| case.has_in_name(written)).map(|case| &case.name);
    if let Some(first) = fitting.next() {
        return match fitting.find(|&name| name != first) {
            Some(second) => {
                bail!("--case {written} could be {first} or {second}; give the whole name")
            }
            None => Ok(Some(first.clone())),
        };
    }

    let names: Vec<String> = cases.iter().map(|case| case.name.clone()).collect();
    let some = names[..names.len().min(LISTED_CASES)].join(", ");
    bail!("no case {written:?}{} The cases include: {some}", did_you_mean(written, &names))
}
