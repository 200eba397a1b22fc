//! Passes on what a program prints, while it runs.

use super::*;
use crate::bundle::Bundle;
use crate::error::Result;
use crate::process::OutputFiles;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::thread;
use std::time::Duration;

const POLL: Duration = Duration::from_millis(5);

/// Copies the two files to stdout and stderr as `run` fills them. Then prints the last line.
pub fn show(
    OutputFiles { stdout, stderr }: OutputFiles,
    source: &Bundle,
    run: impl FnOnce() -> Result<Outcome> + Send,
) -> Result<Outcome> {
    let mut stdout_shown = 0;
    let mut stderr_shown = 0;
    let mut line_is_open = false;
    let outcome = thread::scope(|scope| {
        let running = scope.spawn(run);
        loop {
            let has_ended = running.is_finished();
            let output = bytes_after(&stdout, &mut stdout_shown);
            let mut errors = bytes_after(&stderr, &mut stderr_shown);
            // A place such as main.rs:12 can be changed to the real one only when it is whole.
            let needs_whole_lines = !has_ended && !source.modules.is_empty();
            while needs_whole_lines && errors.pop_if(|it| *it != b'\n').is_some() {
                stderr_shown -= 1;
            }
            Stream::Out.write(&output)?;
            Stream::Err.write(&source.map.bytes_with_real_places(&errors))?;
            let last = errors.last().or(output.last().filter(|_| Stream::Out.is_terminal()));
            line_is_open = last.map_or(line_is_open, |&byte| byte != b'\n');
            if has_ended {
                return running.join().expect("judging does not panic");
            }
            thread::sleep(POLL);
        }
    })?;
    let mut line = format!("{} ms, {}", outcome.time_ms, megabytes(outcome.memory_kb));
    if outcome.verdict.is_failure() {
        let verdict = Stream::Err.paint(Style::Red, outcome.verdict.code());
        line = format!("{verdict} {} ({line})", visible::safe(&outcome.reason));
    }
    Stream::Err.line(&format!("{}{line}", if line_is_open { "\n" } else { "" }));
    Ok(outcome)
}

/// The file may not be there yet, and the launcher empties a stderr that has grown huge.
fn bytes_after(path: &Path, shown: &mut u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    if let Ok(mut file) = File::open(path) {
        if file.metadata().is_ok_and(|file| file.len() < *shown) {
            *shown = 0;
        }
        let _ = file.seek(SeekFrom::Start(*shown)).and_then(|_| file.read_to_end(&mut bytes));
    }
    *shown += bytes.len() as u64;
    bytes
}
