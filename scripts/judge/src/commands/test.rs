use super::*;
use crate::process::Rerun;
use crate::suggest::did_you_mean;
use crate::watch;
use crate::{builder::Profile, explain::Detail, suite::Suite};

pub const COMMAND: Command = Command {
    name: "test",
    operands: "[ID...]",
    summary: "Build solutions as the judge does and judge them against their cases",
    details: "With no ID: the problem whose folder you are in, or else all of them.",
    flags: &[
        ("--case NAME", "judge only this case, and show it in full"),
        ("--watch", "judge again whenever the source, the settings or a case is saved"),
        ("--debug", "build with overflow checks, debug assertions and a backtrace"),
        ("--json", "print one JSON object a case, and nothing else on stdout"),
    ],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    if arguments.has("--watch") {
        let flags = arguments.flags_except("--watch");
        match watch::run(&Workspace::find()?, &arguments.operands, &flags)? {}
    }
    let is_rerun = Rerun::is_this_process();
    if is_rerun {
        Rerun::exit_when_stdin_closes();
    }
    let workspace = find_workspace()?;
    let ids = workspace.select(&arguments.operands)?;
    bail_if!(ids.is_empty(), "nothing to judge. Create a problem: {} new", workspace.command());
    let only = arguments.value("--case");
    let format = match only {
        _ if arguments.has("--json") => Format::Json,
        Some(_) => Format::Full,
        None => Format::Brief,
    };
    let mut report = Report::new(Stream::Out, format);
    let mut problems = Vec::new();
    for id in &ids {
        match load_problem(&workspace, id) {
            Ok(problem) => problems.push(problem),
            Err(error) => report.error(&error),
        }
    }
    // Problems that are only begun should not fail a run over all of them.
    if ids.len() > 1 && (arguments.operands.is_empty() || is_rerun) {
        leave_out_unready(&workspace, &mut problems);
    }
    if problems.is_empty() {
        return if ids.len() > 1 { Err("nothing was judged".into()) } else { Ok(Status::Trouble) };
    }
    if let Some(name) = only {
        keep_those_with(name, &mut problems)?;
    }
    let debug = arguments.has("--debug");
    let profile = if debug { Profile::Debug } else { Profile::Release };
    let detail = match format {
        Format::Json => Detail::VerdictOnly,
        Format::Brief => Detail::Brief,
        Format::Full => Detail::Full,
    };
    let builder = &Builder::new(&workspace)?;
    Suite {
        builder,
        problems: &problems,
        profile,
        detail,
        only_case: only,
        progress: console::progress,
    }
    .run(|event| report.event(event));
    for problem in problems.iter().filter(|problem| problem.require_interactor().is_ok()) {
        problem.require_cases(&workspace).unwrap_or_else(|error| report.error(&error));
    }
    Ok(report.finish())
}

fn leave_out_unready(workspace: &Workspace, problems: &mut Vec<Problem>) {
    problems.retain(|it| it.require_interactor().inspect_err(|cause| console::warn(cause)).is_ok());
    let empty: Vec<Problem> = problems.extract_if(.., |problem| problem.cases.is_empty()).collect();
    match &empty[..] {
        [] => {}
        [only] => only.require_cases(workspace).unwrap_or_else(|error| console::warn(&error)),
        all => console::warn(&format!("{} problems have no cases, and were left out", all.len())),
    }
}

fn keep_those_with(case: &str, problems: &mut Vec<Problem>) -> Result {
    let cases = problems.iter().flat_map(|problem| &problem.cases);
    let names: Vec<String> = cases.map(|case| case.name.clone()).collect();
    problems.retain(|problem| names.is_empty() || problem.cases.iter().any(|it| it.is_named(case)));
    let some = names[..names.len().min(12)].join(", ");
    bail_if!(problems.is_empty(), "no case {case:?}{} Try: {some}", did_you_mean(case, &names));
    Ok(())
}
