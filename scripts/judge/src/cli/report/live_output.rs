//! Passes on what a program prints, while it runs.

use super::{case, megabytes, visible, Report, Stream};
use crate::build::bundle::Bundle;
use crate::judging::explain::{explain, panic_report, Detail};
use crate::judging::{Call, DecidedBy, FinishedRun, JudgedRun, Solution, Verdict};
use crate::util::error::Result;
use crate::workspace::{Case, Form};
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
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
    stdout: Option<GrowingFile>,
    stderr: GrowingFile,
    source: &'a Bundle,
    line_is_open: bool,
}

/// Runs it, and shows its files as it fills them. A function's result waits for the JavaScript file.
pub fn follow(call: Call, solution: &Solution) -> Result<FinishedRun> {
    let stdout = GrowingFile::at(&call.job.stdout);
    let mut follower = Follower {
        stdout: Some(stdout).filter(|_| solution.problem.form == Form::Stdin),
        stderr: GrowingFile::at(&call.job.stderr),
        source: &solution.native.source,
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

/// Shows what is not on the screen yet, and last the verdict with its figures.
pub fn finish(solution: &Solution, case: &Case, judged: &JudgedRun) -> Result {
    if solution.problem.form == Form::Function {
        Stream::Out.write(&GrowingFile::at(&judged.run.stdout).new_bytes())?;
    }

    if judged.verdict.needs_attention() {
        let mut explanation = explain(solution, case, judged, Detail::Usual)?;
        if matches!(judged.decided_by, DecidedBy::Nothing) && !judged.is_on_node {
            explanation.texts.clear();
        }
        Stream::Err.lines(
            &Report::new(Stream::Err, Detail::Usual).details(&explanation, case::DETAIL_ROWS),
        );
    }

    Stream::Err.line(&last_line(judged));
    Ok(())
}

fn last_line(judged: &JudgedRun) -> String {
    let figures = format!("{}, {}", judged.run.time, megabytes(judged.run.usage.memory_kb));
    let verdict = Stream::Err.paint(case::style(judged.verdict), judged.verdict.code());

    match (judged.verdict, judged.fatal_panic()) {
        (Verdict::Ran, _) => figures,
        (Verdict::Accepted, _) => format!("{verdict} by the checker ({figures})"),
        // Its message is on the screen already.
        (_, Some(panic)) if !judged.is_on_node => {
            format!("{verdict} panicked at {} ({figures})", visible::safe(&panic.place))
        }
        _ => format!("{verdict} {} ({figures})", visible::safe(&judged.reason)),
    }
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
        let output = self.stdout.as_mut().map(GrowingFile::new_bytes).unwrap_or_default();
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
    fn at(path: &Path) -> Self {
        Self { path: path.into(), shown_bytes: 0 }
    }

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
