//! What the user types or pastes at a terminal, which drops the end of a long line in silence.

use super::os::{CUT_LINE_BYTES, END_OF_INPUT};
use crate::util::error::{At, Result};
use std::fs::File;
use std::io::{self, BufRead, IsTerminal, PipeWriter, Write};
use std::thread::{self, JoinHandle};

/// One line that the user may type. Nothing is read after it, so the next is free for a child.
pub struct AwaitedLine(JoinHandle<Option<String>>);

impl AwaitedLine {
    /// `None` if stdin is no terminal.
    pub fn begin() -> Option<Self> {
        let read = || io::stdin().lines().next()?.ok();
        io::stdin().is_terminal().then(|| Self(thread::spawn(read)))
    }

    pub fn has_arrived(&self) -> bool {
        self.0.is_finished()
    }

    /// `None` if the input ended instead.
    pub fn text(self) -> Option<String> {
        self.0.join().ok().flatten()
    }
}

/// Reads up to the end of the input, so that no part of a paste is left for the shell to run.
pub fn read_all() -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // A Windows console cuts a line at the size of the read, and `read_to_end` starts with a small one.
    loop {
        let count = io::stdin().lock().read_until(b'\n', &mut bytes).at("stdin")?;
        if count == 0 || !bytes.ends_with(b"\n") {
            break;
        }
    }

    match bytes.split(|&byte| byte == b'\n').position(may_be_cut) {
        Some(index) => Err(about_cut_line(index + 1)),
        None => Ok(bytes),
    }
}

/// Sends each line on as soon as it is typed. At a cut line it calls `refuse`, and ends the command.
pub(super) fn pass_on_lines(
    mut to: PipeWriter,
    mut record: File,
    refuse: fn(&str),
) -> io::Result<()> {
    let mut lines = io::stdin().lock().split(b'\n');

    for (number, line) in (1..).zip(&mut lines) {
        let line = line?;
        if may_be_cut(&line) {
            refuse(&format!(
                "{}. Give such an input as a FILE; {END_OF_INPUT} ends this",
                about_cut_line(number)
            ));

            // The rest of a paste must not be left for the shell. `to` stays open, so the program waits.
            lines.map_while(io::Result::ok).for_each(drop);
            std::process::exit(2);
        }

        let line = [line.strip_suffix(b"\r").unwrap_or(&line), b"\n"].concat();
        record.write_all(&line)?;
        to.write_all(&line)?;
    }
    Ok(())
}

fn may_be_cut(line: &[u8]) -> bool {
    line.len() >= CUT_LINE_BYTES
}

fn about_cut_line(number: usize) -> String {
    format!("line {number} is so long that the terminal may have cut it")
}
