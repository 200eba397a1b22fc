use super::import::read_page;
use crate::cli::{Arguments, Command};
use crate::error::Result;
use crate::page::Page;
use crate::report::{self, console, Status};
use crate::store::{self, Change};
use crate::workspace::id::Id;
use crate::workspace::Workspace;

pub const COMMAND: Command = Command {
    name: "new",
    operands: "ID",
    summary: "Create a problem from a template",
    details: "A bare number is Baekjoon's. pgs12345 is a Programmers problem: a function.\n\
              Any other name is a problem that reads stdin.",
    flags: &[
        ("--fast", "use the template with the fastest I/O, which also suits interactive problems"),
        (
            "--from FILE",
            "take the title, limits and samples from a page, as import does (- is stdin)",
        ),
    ],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let workspace = Workspace::find()?;
    let written = &arguments.operands[0];
    let id = Id::parse(
        written.strip_prefix("problems/").map_or(written, |name| name.trim_end_matches('/')),
    )?;
    store::require_absent(&workspace, &id)?;
    let mut page = arguments.value("--from").map_or(Ok(Page::default()), read_page)?;
    if written.contains("://") {
        page.url.get_or_insert(written.clone());
    }
    let mut change = Change::begin(&workspace)?;
    change.create_problem(&id, &page, arguments.has("--fast"))?;
    report::page::show(&page, &change.commit());
    let judge = workspace.command();
    console::say(&match page.samples.is_empty() {
        true => {
            format!("next: copy the problem's page in the browser, then run: {judge} import {id}")
        }
        false => format!("next: write the solution, and run: {judge} test {id}"),
    });
    Ok(Status::Passed)
}
