//! Passes on what a program prints, while it runs.

use super::{megabytes, visible, Stream, Style};
use crate::build::bundle::Bundle;
use crate::judging::explain::panic_report;
use crate::judging::{Call, FinishedRun, JudgedRun};
use crate::util::error::Result;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

const POLL: Duration = Duration::from_millis(5);

/// A file that is still being written.
struct GrowingFile {
    path: PathBuf,
    shown_bytes: u64,
}

/// Copies a program's two files to stdout and stderr.
struct Follower<'a> {
    stdout: GrowingFile,
    stderr: GrowingFile,
    source: &'a Bundle,
    line_is_open: bool,
}

/// Runs it, and shows its two files as it fills them.
pub fn follow(call: Call, source: &Bundle) -> Result<FinishedRun> {
    let mut follower = Follower {
        stdout: GrowingFile { path: call.job.stdout.clone(), shown_bytes: 0 },
        stderr: GrowingFile { path: call.job.stderr.clone(), shown_bytes: 0 },
        source,
        line_is_open: false,
    };

    let run = thread::scope(|scope| {
        let running = scope.spawn(|| call.run());
        while !running.is_finished() {
            follower.show_so_far()?;
            thread::sleep(POLL);
        }
        running.join().expect("running does not panic")
    })?;

    follower.show_the_rest()?;
    Ok(run)
}

pub fn last_line(judged: &JudgedRun) {
    let figures = format!("{} ms, {}", judged.run.time_ms(), megabytes(judged.run.usage.memory_kb));
    if !judged.verdict.is_failure() {
        return Stream::Err.line(&figures);
    }

    let verdict = Stream::Err.paint(Style::Red, judged.verdict.code());
    let reason = match judged.fatal_panic() {
        // Its message is on the screen already.
        Some(panic) => &format!("panicked at {}", panic.place),
        None => &judged.reason,
    };
    Stream::Err.line(&format!("{verdict} {} ({figures})", visible::safe(reason)));
}

impl Follower<'_> {
    fn show_so_far(&mut self) -> Result {
        // A place such as main.rs:12 can be changed to the real one only when it is whole.
        let errors = if self.source.modules.is_empty() {
            self.stderr.new_bytes()
        } else {
            self.stderr.new_lines()
        };
        self.show(&errors)
    }

    fn show_the_rest(&mut self) -> Result {
        let errors = self.stderr.new_bytes();
        self.show(&errors)?;

        if self.line_is_open {
            Stream::Err.line("");
        }
        Ok(())
    }

    fn show(&mut self, errors: &[u8]) -> Result {
        let output = self.stdout.new_bytes();
        Stream::Out.write(&output)?;
        Stream::Err
            .write(&panic_report::shortened(&self.source.map.bytes_with_real_places(errors)))?;

        let last_on_screen = if errors.is_empty() && Stream::Out.is_terminal() {
            output.last()
        } else {
            errors.last()
        };
        if let Some(&byte) = last_on_screen {
            self.line_is_open = byte != b'\n';
        }
        Ok(())
    }
}

impl GrowingFile {
    /// The file may not be there yet, and the launcher empties a stderr that has grown huge.
    fn new_bytes(&mut self) -> Vec<u8> {
        let Ok(mut file) = File::open(&self.path) else { return Vec::new() };
        if file.metadata().is_ok_and(|file| file.len() < self.shown_bytes) {
            self.shown_bytes = 0;
        }

        let mut bytes = Vec::new();
        let _ =
            file.seek(SeekFrom::Start(self.shown_bytes)).and_then(|_| file.read_to_end(&mut bytes));
        self.shown_bytes += bytes.len() as u64;
        bytes
    }

    fn new_lines(&mut self) -> Vec<u8> {
        let mut bytes = self.new_bytes();
        let unfinished = bytes.iter().rev().take_while(|&&byte| byte != b'\n').count();

        self.shown_bytes -= unfinished as u64;
        bytes.truncate(bytes.len() - unfinished);
        bytes
    }
}
