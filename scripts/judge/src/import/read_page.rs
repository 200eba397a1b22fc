//! Gets a page from a file, from stdin or from the clipboard.

use crate::formats::read_document;
use crate::import::page::{self, Page};
use crate::process::{clipboard, keyboard};
use crate::util::error::{At, Result};
use std::fs::File;
use std::io::{self, IsTerminal};

/// `-` is stdin.
pub fn from_file(file: &str) -> Result<Page> {
    let (name, bytes) = match file {
        "-" if io::stdin().is_terminal() => match keyboard::read_all() {
            Ok(bytes) => ("stdin", Ok(bytes)),
            Err(cause) => bail!("{cause}. Give the page by the clipboard, or as a file"),
        },
        "-" => ("stdin", read_document(io::stdin())),
        _ => (file, File::open(file).and_then(read_document)),
    };
    page::parse(&bytes.at(name)?).at(name)
}

/// The HTML is preferred, since only there do the samples have exact borders.
/// `other_way` is the command to run when the clipboard cannot be read.
pub fn from_clipboard(other_way: &str) -> Result<Page> {
    let html = clipboard::paste_html().and_then(|bytes| page::parse_copied_html(&bytes).ok());

    match html {
        Some(page) if page.has_samples() => Ok(page),
        Some(without_samples) => Ok(from_clipboard_text(other_way).unwrap_or(without_samples)),
        None => from_clipboard_text(other_way),
    }
}

fn from_clipboard_text(other_way: &str) -> Result<Page> {
    match clipboard::paste() {
        Ok(text) => page::parse(&text).at("the clipboard"),
        Err(cause) => bail!("{cause}, or it is empty. Save the page and run: {other_way}"),
    }
}
