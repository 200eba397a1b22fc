//! Prints results. Nothing from outside reaches the terminal without passing through `visible`.

pub mod console;
mod evidence;
pub mod follow;
pub mod page;
pub mod stress;
pub mod visible;

use crate::builder::BuildError;
use crate::explain::Outcome;
use crate::formats::json;
use crate::judging::Verdict;
use crate::suite::Event;
use crate::workspace::{settings::Settings, Problem};
pub use console::{Stream, Style};
use std::collections::BTreeMap;
use std::fmt::Display;
use visible::safe;

const SCREEN_COLUMNS: usize = 80;
/// One bug often fails every case, and showing them all would push the first off the screen.
const DETAILED_FAILURES: usize = 3;
const COMPILER_LINES: usize = 60;

/// How a command ended: its exit status.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Passed = 0,
    Failed = 1,
    Trouble = 2,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Format {
    #[default]
    Brief,
    /// For the one case that the user asked for.
    Full,
    Json,
}

#[derive(Default)]
pub struct Report {
    stream: Stream,
    format: Format,
    counts: BTreeMap<Verdict, usize>,
    errors: usize,
    pub stderr_bytes: u64,
    failed_problems: Vec<String>,
    failures_of_problem: usize,
    details_were_left_out: bool,
    name_columns: usize,
    /// Accepted cases share a line.
    row: Vec<String>,
}

impl Report {
    pub fn new(stream: Stream, format: Format) -> Self {
        Self { stream, format, ..Self::default() }
    }

    pub fn event(&mut self, event: Event) {
        match event {
            Event::Started(judge) => self.heading(judge.problem, &judge.solution.source.modules),
            Event::NotBuilt(problem, error) => {
                self.heading(problem, &[]);
                self.build_error(problem, error);
            }
            Event::Judged(problem, case, Ok(outcome)) => self.case(problem, &case.name, &outcome),
            Event::Judged(.., Err(message)) => self.error(&message),
        }
    }

    pub fn error(&mut self, message: &str) {
        self.end_row();
        self.errors += 1;
        console::error(message);
    }

    fn heading(&mut self, problem: &Problem, modules: &[String]) {
        self.end_row();
        self.failures_of_problem = 0;
        let widths = problem.cases.iter().map(|case| visible::width(&safe(&case.name)));
        self.name_columns = widths.max().unwrap_or(0);
        if self.format != Format::Json {
            let Settings { title, time_limit_ms, memory_limit_mb, .. } = &problem.settings;
            let name = safe(format!("{} {title}", problem.id).trim_end());
            let limits = format!("({time_limit_ms} ms, {memory_limit_mb} MB)");
            let name = self.stream.paint(Style::Bold, &name);
            self.stream.line(&format!("{name} {}", self.stream.paint(Style::Dim, &limits)));
        }
        if !modules.is_empty() {
            let names = modules.join(", ");
            self.text_stream().say(&format!("  inlined {names}; so submit with copy, not main.rs"));
        }
    }

    /// Under `--json`, stdout is for JSON alone.
    fn text_stream(&self) -> Stream {
        if self.format == Format::Json {
            Stream::Err
        } else {
            self.stream
        }
    }

    pub fn build_error(&mut self, problem: &Problem, error: &BuildError) -> Status {
        let message = match error {
            BuildError::Compile(message) => message,
            BuildError::Trouble(cause) => {
                self.error(cause);
                return Status::Trouble;
            }
        };
        self.count(problem, Verdict::CompileError);
        if self.format == Format::Json {
            self.json_line(problem, "null", Verdict::CompileError, ["null"; 2]);
        }
        let stream = self.text_stream();
        let main = problem.main_label();
        stream.line(&format!("  {} {main} does not compile", stream.paint(Style::Red, "CE")));
        let lines: Vec<&str> = message.trim_end().lines().collect();
        for line in lines.iter().take(COMPILER_LINES) {
            stream.say(format!("      {line}").trim_end());
        }
        if lines.len() > COMPILER_LINES {
            stream.say(&format!("      … and {} more lines", lines.len() - COMPILER_LINES));
        }
        Status::Failed
    }

    pub fn case(&mut self, problem: &Problem, name: &str, outcome: &Outcome) {
        let Outcome { verdict, time_ms, memory_kb, .. } = *outcome;
        self.count(problem, verdict);
        self.stderr_bytes += outcome.stderr_bytes;
        if self.format == Format::Json {
            return self.json_line(problem, &json::quote(name), verdict, [time_ms, memory_kb]);
        }
        let name = safe(name);
        let padding = " ".repeat(self.name_columns.saturating_sub(visible::width(&name)));
        let figures = format!("{name}{padding} {time_ms:>2} ms {}", megabytes(memory_kb));
        let cell = format!("  {} {figures}", self.stream.paint(style(verdict), verdict.code()));
        if verdict == Verdict::Accepted && outcome.evidence.is_empty() {
            if (self.row.len() + 1) * ("  AC ".len() + visible::width(&figures)) > SCREEN_COLUMNS {
                self.end_row();
            }
            return self.row.push(cell);
        }
        self.end_row();
        let reason = visible::start(&visible::letters(outcome.reason.as_bytes(), false), 300);
        self.stream.line(format!("{cell}  {reason}").trim_end());
        if verdict.is_failure() && self.failures_of_problem > DETAILED_FAILURES {
            self.details_were_left_out = true;
            evidence::show_hints(self.stream, outcome);
        } else {
            evidence::show(self.stream, outcome, self.format == Format::Full);
        }
    }

    /// Prints the summary.
    pub fn finish(&mut self) -> Status {
        self.end_row();
        let status = match (self.errors, self.failed_problems.len()) {
            (0, 0) => Status::Passed,
            (0, _) => Status::Failed,
            _ => Status::Trouble,
        };
        if self.format == Format::Json || self.counts.is_empty() {
            return status;
        }
        let part = |(verdict, count): (&Verdict, &usize)| format!("{count} {}", verdict.code());
        let mut parts: Vec<String> = self.counts.iter().map(part).collect();
        parts.extend((self.errors > 0).then(|| format!("{} not judged", self.errors)));
        let (style, word) = match status {
            Status::Passed if self.is_unchecked() => (Style::Yellow, "unchecked".into()),
            Status::Passed => (Style::Green, "passed".into()),
            _ if self.failed_problems.is_empty() => (Style::Red, "incomplete".into()),
            _ => (Style::Red, format!("failed {}", self.failed_problems.join(", "))),
        };
        let more =
            if self.details_were_left_out { " (--case NAME shows any one in full)" } else { "" };
        let word = self.stream.paint(style, &word);
        self.stream.line(&format!("{word}: {}{more}", parts.join(", ")));
        status
    }

    /// Whether no output was compared with anything.
    pub fn is_unchecked(&self) -> bool {
        !self.counts.contains_key(&Verdict::Accepted)
    }

    fn count(&mut self, problem: &Problem, verdict: Verdict) {
        *self.counts.entry(verdict).or_default() += 1;
        if verdict.is_failure() {
            self.failures_of_problem += 1;
            if self.failures_of_problem == 1 {
                self.failed_problems.push(problem.id.to_string());
            }
        }
    }

    fn json_line(&self, problem: &Problem, case: &str, verdict: Verdict, used: [impl Display; 2]) {
        let [time_ms, memory_kb] = used;
        let names = format!(r#""problem":"{}","case":{case}"#, problem.id);
        let figures = format!(r#""time_ms":{time_ms},"memory_kb":{memory_kb}"#);
        self.stream.line(&format!(r#"{{{names},"verdict":"{}",{figures}}}"#, verdict.code()));
    }

    fn end_row(&mut self) {
        if !self.row.is_empty() {
            self.stream.line(&std::mem::take(&mut self.row).concat());
        }
    }
}

pub fn megabytes(kilobytes: u64) -> String {
    format!("{:.1} MB", kilobytes as f64 / 1024.0)
}

fn style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Accepted => Style::Green,
        Verdict::Ran => Style::Yellow,
        _ => Style::Red,
    }
}
