//! `judge import`.

use super::{find_workspace, selected_or_last};
use crate::cli::report::{self, console, Status};
use crate::cli::{Arguments, Command, Operands};
use crate::import;
use crate::store::Transaction;
use crate::util::error::Result;
use std::io::{self, IsTerminal};
use std::slice;

pub const COMMAND: Command = Command {
    name: "import",
    operands: Operands::UpTo(&["ID", "FILE"]),
    summary: "Add a page's samples to a problem",
    details: "The page comes from FILE, from piped stdin, or on a terminal from the clipboard. It may be a Baekjoon\n\
              page (HTML, copied text or Markdown), a Programmers examples table, or Competitive\n\
              Companion's JSON. Your own files and settings are never overwritten.",
    flags: &[],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let workspace = find_workspace()?;
    let judge = workspace.command();
    let (id, file) = workspace.select_with_file(&arguments.operands)?;
    let id = selected_or_last(&workspace, id)?;

    let page = match file {
        Some(file) => import::read_page::from_file(file)?,
        None if !io::stdin().is_terminal() => import::read_page::from_file("-")?,
        None => import::read_page::from_clipboard(&format!("{judge} import {id} FILE"))?,
    };
    if !page.has_samples() {
        bail!("that looks like {}, but it has no samples", page.description());
    }

    let mut transaction = Transaction::begin(&workspace)?;
    transaction.update_problem(&id, &page)?;
    report::page::show(&page, &transaction.commit());
    workspace.remember(slice::from_ref(&id))?;

    console::say(&format!("next: {judge} test {id}"));
    Ok(Status::Passed)
}
