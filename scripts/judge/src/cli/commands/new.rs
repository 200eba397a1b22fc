//! `judge new`.

use super::{after_warnings, find_workspace};
use crate::cli::report::{self, console, Status};
use crate::cli::{Arguments, Command, Flag, Operands};
use crate::import;
use crate::import::page::Page;
use crate::store::{Template, Transaction};
use crate::util::error::Result;
use crate::workspace::url::public_part;
use crate::workspace::{Id, Problem, Workspace};
use std::slice;

const TINY: Flag = Flag { usage: "--tiny", help: "use the shortest template" };
const FAST: Flag = Flag { usage: "--fast", help: "use the template with the fastest I/O" };
const TEMPLATE: Flag =
    Flag { usage: "--template FILE", help: "start main.rs as a copy of this file" };
const FROM: Flag = Flag { usage: "--from FILE", help: "read the page from this file (- is stdin)" };

pub const COMMAND: Command = Command {
    name: "new",
    operands: Operands::UpTo(&["ID"]),
    summary: "Create a problem, from the page on the clipboard or by its id",
    details: "With no ID, the id, title, limits and samples come from the page that you copied.\n\
              A bare number is Baekjoon's. pgs12345 is a Programmers problem: a function. Any other name\n\
              reads stdin. boj1000-dp starts with the settings of boj1000, and shares its cases.",
    flags: &[TINY, FAST, TEMPLATE, FROM],
    run,
};

struct Options<'a> {
    /// An id or a URL.
    written_id: Option<&'a str>,
    template: Template<'a>,
    page_file: Option<&'a str>,
}

impl<'a> Options<'a> {
    fn read(arguments: &'a Arguments) -> Result<Self> {
        let template = match (arguments.has(TINY), arguments.has(FAST), arguments.value(TEMPLATE)) {
            (false, false, None) => Template::Unspecified,
            (true, false, None) => Template::Tiny,
            (false, true, None) => Template::Fast,
            (false, false, Some(file)) => Template::File(file.as_ref()),
            _ => bail!("give only one of --tiny, --fast and --template"),
        };

        let written_id = arguments
            .first_operand()
            .map(|id| id.trim_start_matches("problems/").trim_end_matches('/'));
        Ok(Self { written_id, template, page_file: arguments.value(FROM) })
    }
}

fn run(arguments: &Arguments) -> Result<Status> {
    let workspace = find_workspace()?;
    let judge = workspace.command();
    let options = Options::read(arguments)?;

    let given_id = options.written_id.map(|written| workspace.parse_id(written)).transpose()?;
    if let Some(id) = &given_id {
        workspace.require_absent(id)?;
    }

    let mut page = read_page(&workspace, &options)?;
    let pages_id = id_of(&page, &workspace);
    let Some(id) = given_id.or(pages_id.clone()) else {
        let next = match options.page_file {
            Some(file) => format!("{judge} new ID --from {file}"),
            None => format!("{judge} new ID, and then {judge} import ID"),
        };
        bail!("the page does not show which problem it is. Give the id, such as 1000 or pgs42842: {next}");
    };

    // A problem that comes with a page of its own inherits nothing.
    let has_page = page.format.is_some() || page.url.is_some();
    let base = match workspace.base_of(&id) {
        Some(base) if !has_page || pages_id.as_ref() == Some(&base) => {
            Some(after_warnings(Problem::load(&workspace, &base)?))
        }
        _ => None,
    };
    if let Some(base) = &base {
        page.complete_from(base);
    }

    let mut transaction = Transaction::begin(&workspace)?;
    transaction.create_problem(&id, &page, options.template, base.as_ref())?;
    report::page::show(&page, &transaction.commit());
    workspace.remember(slice::from_ref(&id))?;

    if page.format.is_none() && base.is_none() {
        console::say(&format!(
            "next: copy the problem's page in the browser, then run: {judge} import {id}"
        ));
    } else {
        console::say(&format!("next: write the solution, and run: {judge} test {id} --watch"));
    }
    Ok(Status::Passed)
}

fn read_page(workspace: &Workspace, options: &Options) -> Result<Page> {
    let mut page = match (options.page_file, options.written_id) {
        (Some(file), _) => import::read_page::from_file(file)?,
        (None, Some(_)) => Page::default(),
        (None, None) => {
            import::read_page::from_clipboard(&format!("{} new --from FILE", workspace.command()))?
        }
    };

    if page.url.is_none() {
        page.url = options.written_id.filter(|written| written.contains("://")).map(public_part);
    }
    Ok(page)
}

fn id_of(page: &Page, workspace: &Workspace) -> Option<Id> {
    let by_url = page.url.as_deref().and_then(|url| workspace.id_for_url(url).ok());
    by_url.or(page.id.clone())
}
