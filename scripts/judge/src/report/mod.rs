//! Prints results. Nothing from outside reaches the terminal without passing through `visible`.

pub mod console;
mod difference;
mod evidence;
pub mod follow;
mod json;
pub mod page;
mod remark;
pub mod stress;
mod tally;
mod visible;

pub use console::{Stream, Style};
pub use tally::Status;

use crate::builder::BuildError;
use crate::bundle::InlinedFile;
use crate::explain::{Detail, Outcome};
use crate::judging::{Judge, Verdict};
use crate::suite::Event;
use crate::workspace::settings::Settings;
use crate::workspace::Problem;
use tally::Tally;
use visible::{safe, SCREEN_COLUMNS};

const INDENT: &str = "      ";
/// About a tall terminal's worth, for the texts of one case.
const EVIDENCE_ROWS: usize = 60;
const REASON_COLUMNS: usize = 300;
/// One bug often fails every case, and showing them all would push the first off the screen.
const DETAILED_FAILURES: usize = 3;
const COMPILER_LINES: usize = 60;
const COMPILER_WARNINGS: usize = 5;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Format {
    #[default]
    Brief,
    /// For the one case that the user asked for.
    Full,
    Json,
}

impl Format {
    pub fn detail(self) -> Detail {
        match self {
            Self::Brief => Detail::Brief,
            Self::Full => Detail::Full,
            Self::Json => Detail::VerdictOnly,
        }
    }
}

/// Prints each problem and case as it comes, and a summary at the end.
#[derive(Default)]
pub struct Report {
    stream: Stream,
    format: Format,
    pub tally: Tally,
    hides_compiler_warnings: bool,
    failures_of_problem: usize,
    details_were_left_out: bool,
    /// Once for a problem is enough.
    doubt_is_shown: bool,
    name_columns: usize,
    /// Accepted cases share a line.
    row: Vec<String>,
}

impl Report {
    pub fn new(stream: Stream, format: Format) -> Self {
        Self { stream, format, ..Self::default() }
    }

    pub fn hide_compiler_warnings(&mut self) {
        self.hides_compiler_warnings = true;
    }

    pub fn event(&mut self, event: Event) {
        match event {
            Event::Started(judge) => {
                self.heading(judge.problem);
                self.inlined_modules(&judge.solution.source.modules);
                self.compiler_warnings(&judge.solution.warnings);
                self.checker(judge);
            }
            Event::CheckerTried(Some(warning)) => console::warn(&warning),
            Event::CheckerTried(None) => {}
            Event::NotBuilt(problem, error) => {
                self.heading(problem);
                self.build_error(problem, error);
            }
            Event::Judged(problem, case, Ok(outcome)) => self.case(problem, &case.name, &outcome),
            Event::Judged(.., Err(message)) => self.error(&message),
        }
    }

    pub fn error(&mut self, message: &str) {
        self.end_row();
        self.tally.errors += 1;
        console::error(message);
    }

    fn heading(&mut self, problem: &Problem) {
        self.end_row();
        self.failures_of_problem = 0;
        self.doubt_is_shown = false;
        let widths = problem.cases.iter().map(|case| visible::width(&safe(&case.name)));
        self.name_columns = widths.max().unwrap_or(0);

        if self.format == Format::Json {
            return;
        }

        let Settings { title, time_limit_ms, memory_limit_mb, .. } = &problem.settings;
        let name =
            self.stream.paint(Style::Bold, &safe(format!("{} {title}", problem.id).trim_end()));
        let limits =
            self.stream.paint(Style::Dim, &format!("({time_limit_ms} ms, {memory_limit_mb} MB)"));
        self.stream.line(&format!("{name} {limits}"));
    }

    fn inlined_modules(&self, modules: &[InlinedFile]) {
        if !modules.is_empty() {
            let names =
                Vec::from_iter(modules.iter().map(|module| module.name.as_str())).join(", ");
            self.text_stream().say(&format!("  inlined {names}; so submit with copy, not main.rs"));
        }
    }

    fn checker(&self, judge: &Judge) {
        if let Some(checker) = judge.decider.borrowed_checker() {
            self.text_stream().say(&format!("  checked by the borrowed {}", checker.label));
        }
        for warning in &judge.warnings {
            console::warn(warning);
        }
    }

    fn compiler_warnings(&self, warnings: &[String]) {
        if self.hides_compiler_warnings {
            return;
        }

        for warning in warnings.iter().take(COMPILER_WARNINGS) {
            console::warn(warning);
        }
        if warnings.len() > COMPILER_WARNINGS {
            console::warn(&format!(
                "and {} more; cargo check shows them all",
                warnings.len() - COMPILER_WARNINGS
            ));
        }
    }

    /// Under `--json`, stdout is for JSON alone.
    fn text_stream(&self) -> Stream {
        match self.format {
            Format::Json => Stream::Err,
            _ => self.stream,
        }
    }

    pub fn build_error(&mut self, problem: &Problem, error: &BuildError) -> Status {
        match error {
            BuildError::Compile(message) => {
                self.compile_error(problem, message);
                Status::Failed
            }
            BuildError::Trouble(cause) => {
                self.error(cause);
                Status::Trouble
            }
        }
    }

    fn compile_error(&mut self, problem: &Problem, message: &str) {
        self.tally.count(&problem.id, Verdict::CompileError);
        if self.format == Format::Json {
            json::compile_error(self.stream, &problem.id);
        }

        let stream = self.text_stream();
        stream.line(&format!(
            "  {} {} does not compile",
            stream.paint(Style::Red, "CE"),
            problem.main_label()
        ));

        let lines: Vec<&str> = message.trim_end().lines().collect();
        for line in lines.iter().take(COMPILER_LINES) {
            stream.say(format!("{INDENT}{line}").trim_end());
        }
        if lines.len() > COMPILER_LINES {
            stream.say(&format!("{INDENT}… and {} more lines", lines.len() - COMPILER_LINES));
        }
    }

    pub fn case(&mut self, problem: &Problem, name: &str, outcome: &Outcome) {
        self.tally.count(&problem.id, outcome.verdict);
        self.tally.stderr_bytes += outcome.stderr_bytes;

        match self.format {
            Format::Json => json::case(self.stream, &problem.id, name, outcome),
            _ => self.verdict(name, outcome),
        }

        if let (Some(doubt), false) = (outcome.doubt, self.doubt_is_shown) {
            self.doubt_is_shown = true;
            self.end_row();
            self.text_stream().lines(&remark::note(self.text_stream(), INDENT, doubt.message()));
        }
    }

    fn verdict(&mut self, name: &str, outcome: &Outcome) {
        let Outcome { verdict, time_ms, memory_kb, .. } = *outcome;
        let name = safe(name);
        let padding = " ".repeat(self.name_columns.saturating_sub(visible::width(&name)));
        let figures = format!("{name}{padding} {time_ms:>2} ms {}", megabytes(memory_kb));
        let cell = format!("  {} {figures}", self.stream.paint(style(verdict), verdict.code()));

        if verdict == Verdict::Accepted && outcome.evidence.is_empty() {
            self.add_to_row(cell, "  AC ".len() + visible::width(&figures));
        } else {
            self.end_row();
            let reason = visible::cut(outcome.reason.as_bytes(), REASON_COLUMNS);
            self.stream.line(format!("{cell}  {reason}").trim_end());
            self.details(outcome);
        }
    }

    fn details(&mut self, outcome: &Outcome) {
        let is_failure = outcome.verdict.is_failure();
        self.failures_of_problem += usize::from(is_failure);

        if is_failure && self.failures_of_problem > DETAILED_FAILURES {
            self.details_were_left_out = true;
        } else if self.format == Format::Full {
            self.stream.lines(&evidence::in_full(self.stream, &outcome.evidence));
        } else {
            self.stream.lines(&evidence::within(self.stream, &outcome.evidence, EVIDENCE_ROWS));
        }

        for hint in &outcome.hints {
            self.stream.lines(&remark::hint(self.stream, INDENT, hint));
        }
    }

    /// Prints the summary.
    pub fn finish(&mut self) -> Status {
        self.end_row();

        if self.format != Format::Json {
            if let Some(summary) = self.tally.summary(self.stream) {
                let more = if self.details_were_left_out {
                    " (--case NAME shows any one in full)"
                } else {
                    ""
                };
                self.stream.line(&format!("{summary}{more}"));
            }
        }
        self.tally.status()
    }

    fn add_to_row(&mut self, cell: String, columns: usize) {
        if (self.row.len() + 1) * columns > SCREEN_COLUMNS {
            self.end_row();
        }
        self.row.push(cell);
    }

    fn end_row(&mut self) {
        if !self.row.is_empty() {
            self.stream.line(&std::mem::take(&mut self.row).concat());
        }
    }
}

fn megabytes(kilobytes: u64) -> String {
    format!("{:.1} MB", kilobytes as f64 / 1024.0)
}

fn style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Accepted => Style::Green,
        Verdict::Ran => Style::Yellow,
        _ => Style::Red,
    }
}
