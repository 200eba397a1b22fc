//! `judge listen`.

use super::find_workspace;
use crate::cli::report::{self, console, Status};
use crate::cli::{Arguments, Command, Flag, Operands};
use crate::formats::http::{self, Refusal};
use crate::import::page::companion;
use crate::import::server::{self, Request};
use crate::import::Batches;
use crate::store::{Template, Transaction};
use crate::util::error::Result;
use crate::workspace::{Id, Workspace};
use std::slice;
use std::sync::{Mutex, PoisonError};

const DEFAULT_PORT: u64 = 10043;
const PORT: Flag =
    Flag { usage: "--port N", help: "listen on this port (default 10043; 0 picks a free one)" };

pub const COMMAND: Command = Command {
    name: "listen",
    operands: Operands::UpTo(&[]),
    summary: "Create the problems that the Competitive Companion browser extension sends",
    details: "It listens on the loopback address only, until Ctrl-C. A problem that exists gets the new samples.",
    flags: &[PORT],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let port = arguments.number(PORT, 0..=u16::MAX.into())?.unwrap_or(DEFAULT_PORT);
    let workspace = find_workspace()?;

    let listener = server::bind(port as u16)?;
    let address = listener.local_addr().map_err(|error| error.to_string())?;
    console::say(&format!(
        "listening on {address}; click Competitive Companion's + on a problem's page. Ctrl-C stops"
    ));

    // A contest's problems arrive together, and their reports must not interleave.
    let batches = Mutex::new(Batches::default());
    server::serve(&listener, |request| {
        let mut batches = batches.lock().unwrap_or_else(PoisonError::into_inner);

        let handled = handle(&workspace, &mut batches, request);
        if let Err(refusal) = &handled {
            console::warn(&format!("refused a request: {}", refusal.reason));
        }
        handled
    });
    Ok(Status::Passed)
}

fn handle(workspace: &Workspace, batches: &mut Batches, request: Request) -> Result<(), Refusal> {
    receive(workspace, batches, &request?).or_else(|cause| http::refuse("400 Bad Request", cause))
}

fn receive(workspace: &Workspace, batches: &mut Batches, body: &[u8]) -> Result {
    let page = companion::parse_bytes(body)?;
    let id = match (&page.url, &page.title) {
        (Some(url), _) => workspace.id_for_url(url)?,
        // So it is with a page that was saved to a file.
        (None, Some(title)) => Id::from_name("problem")?.with_title(title),
        (None, None) => bail!("it has no url and no name, from which a problem gets its id"),
    };

    let mut transaction = Transaction::begin(workspace)?;
    let id = batches.id_for(workspace, &page, body, id);
    if workspace.has_problem(&id) {
        transaction.update_problem(&id, &page)?;
    } else {
        transaction.create_problem(&id, &page, Template::Unspecified, None)?;
    }

    report::page::show(&page, &transaction.commit());
    workspace.remember(if page.batch.is_some() { &[] } else { slice::from_ref(&id) })?;

    console::say(&format!("next: {} test {id}", workspace.command()));
    Ok(())
}
