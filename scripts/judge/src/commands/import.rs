use crate::cli::{Arguments, Command};
use crate::error::{At, Result};
use crate::formats::MAX_DOCUMENT_BYTES;
use crate::page::{self, Page};
use crate::process::{self, clipboard};
use crate::report::{self, console, Status};
use crate::store::Change;
use crate::workspace::Workspace;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "import",
    operands: "ID [FILE]",
    summary: "Add a page's samples to a problem",
    details: "The page comes from FILE, from piped stdin, or else from the clipboard. It may be a Baekjoon\n\
              page (copied text or saved HTML), a Programmers examples table (text, Markdown or HTML),\n\
              or Competitive Companion's JSON. Your own files and settings are never overwritten.",
    flags: &[],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let workspace = Workspace::find()?;
    let id = workspace.resolve(&arguments.operands[0])?;
    let page = match arguments.operands.get(1) {
        Some(file) => read_page(file)?,
        None if process::stdin_is_piped() => read_page("-")?,
        None => {
            let advice = format!("Save the page and run: {} import {id} FILE", workspace.command());
            let copied =
                clipboard::paste().map_err(|cause| format!("{cause}, or it is empty. {advice}"))?;
            page::parse(&copied).at(Path::new("the clipboard"))?
        }
    };
    let mut change = Change::begin(&workspace)?;
    change.update_problem(&id, &page)?;
    report::page::show(&page, &change.commit());
    console::say(&format!("next: {} test {id}", workspace.command()));
    Ok(Status::Passed)
}

pub fn read_page(file: &str) -> Result<Page> {
    let (name, source): (&Path, Box<dyn Read>) = match file {
        "-" => ("stdin".as_ref(), Box::new(io::stdin())),
        _ => (file.as_ref(), Box::new(File::open(file).at(file.as_ref())?)),
    };
    let mut bytes = Vec::new();
    source.take(MAX_DOCUMENT_BYTES as u64 + 1).read_to_end(&mut bytes).at(name)?;
    page::parse(&bytes).at(name)
}
