use crate::builder::Builder;
use crate::cli::{Arguments, Command};
use crate::error::{shown, Result};
use crate::judging::suite::{self, Entry, Event, Options};
use crate::report::console::{self, Stream};
use crate::report::{Report, Status};
use crate::suggest::did_you_mean;
use crate::watch;
use crate::workspace::cases::{Case, Cases};
use crate::workspace::id::Id;
use crate::workspace::problem::Problem;
use crate::workspace::Workspace;

pub const COMMAND: Command = Command {
    name: "test",
    operands: "[ID...]",
    summary: "Build solutions as the judge does and judge them against their cases",
    details: "With no ID: the problem whose folder you are in, or else all of them.",
    flags: &[
        ("--case NAME", "judge only this case"),
        ("--watch", "judge again whenever the source, the settings or a case is saved"),
        ("--debug", "build with overflow checks, debug assertions and a backtrace"),
        ("--json", "print one JSON object a case, and nothing else on stdout"),
    ],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let workspace = Workspace::find()?;
    let ids = workspace.select(&arguments.operands)?;
    if ids.is_empty() {
        return Err(format!(
            "nothing to judge: problems/ is empty. Create one with: {} new 1000",
            workspace.command()
        ));
    }
    if arguments.has("--watch") {
        match watch::run(&workspace, &ids, &arguments.flags_except("--watch"))? {}
    }
    let json = arguments.has("--json");
    let mut report = Report::new(Stream::Out, json);
    let mut entries = Vec::new();
    for id in &ids {
        match load(&workspace, id) {
            Ok(entry) if !entry.cases.is_empty() => entries.push(entry),
            // One problem that is only begun should not fail a run over all of them.
            Ok(_) if arguments.operands.is_empty() && ids.len() > 1 => {
                console::warn(&no_cases(&workspace, id))
            }
            Ok(_) => report.event(Event::Error(no_cases(&workspace, id))),
            Err(error) => report.event(Event::Error(error)),
        }
    }
    if entries.is_empty() {
        return if ids.len() > 1 { Err("nothing was judged".into()) } else { Ok(Status::Trouble) };
    }
    if let Some(name) = arguments.value("--case") {
        keep_only(name, &mut entries)?;
    }
    let options = Options { debug: arguments.has("--debug"), hints: !json };
    suite::run(
        &Builder::new(&workspace)?,
        &entries,
        options,
        |event| report.event(event),
        console::progress,
    );
    Ok(report.finish())
}

pub fn load(workspace: &Workspace, id: &Id) -> Result<Entry> {
    Ok(Entry {
        problem: Problem::load(workspace, id)?,
        cases: Cases::list(workspace.cases_folder(id))?,
    })
}

pub fn no_cases(workspace: &Workspace, id: &Id) -> String {
    format!(
        "{id} has no cases. Put NAME.in and NAME.out in {}, or copy its page and run: {} import {id}",
        shown(&workspace.cases_folder(id)),
        workspace.command()
    )
}

/// The name may also be the input's file name or path, as a shell completes it.
fn keep_only(name: &str, entries: &mut Vec<Entry>) -> Result<()> {
    let is_wanted = |case: &Case| case.name == name || case.input.ends_with(name);
    let all = || entries.iter().flat_map(|entry| entry.cases.iter());
    if !all().any(|case| is_wanted(&case)) {
        let names: Vec<String> = all().map(|case| case.name).collect();
        let some = names[..names.len().min(12)].join(", ");
        return Err(format!(
            "no case {name:?}{} The cases include: {some}",
            did_you_mean(name, &names)
        ));
    }
    entries.retain_mut(|entry| {
        entry.cases.retain(is_wanted);
        !entry.cases.is_empty()
    });
    Ok(())
}
