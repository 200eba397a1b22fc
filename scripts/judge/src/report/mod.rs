//! Prints results. Nothing from outside reaches the terminal without passing through `visible`.

pub mod console;
mod evidence;
pub mod page;
pub mod visible;

use crate::formats::json;
use crate::judging::outcome::{Outcome, Verdict};
use crate::judging::suite::{Entry, Event};
use crate::workspace::problem::Problem;
use console::{Stream, Style};
use std::collections::BTreeMap;
use visible::safe;

const SCREEN_COLUMNS: usize = 80;
/// One bug often fails every case; more of the same would push the first off the screen.
const DETAILED_FAILURES: usize = 3;
const COMPILER_LINES: usize = 60;

/// How a command ended: its exit status.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Passed = 0,
    Failed = 1,
    Trouble = 2,
}

pub struct Report {
    stream: Stream,
    json: bool,
    counts: BTreeMap<Verdict, usize>,
    errors: usize,
    failed_problems: Vec<String>,
    failures_of_problem: usize,
    details_were_left_out: bool,
    name_columns: usize,
    /// Accepted cases share a line.
    row: Vec<String>,
}

impl Report {
    pub fn new(stream: Stream, json: bool) -> Self {
        Self {
            stream,
            json,
            counts: BTreeMap::new(),
            errors: 0,
            failed_problems: Vec::new(),
            failures_of_problem: 0,
            details_were_left_out: false,
            name_columns: 0,
            row: Vec::new(),
        }
    }

    pub fn event(&mut self, event: Event) {
        match event {
            Event::Started(entry) => self.heading(entry),
            Event::CompileError(problem, message) => self.compile_error(problem, message),
            Event::Judged(problem, case, outcome) => self.case(problem, &case, &outcome),
            Event::Error(message) => {
                self.end_row();
                self.errors += 1;
                console::error(&message);
            }
        }
    }

    fn heading(&mut self, Entry { problem, cases }: &Entry) {
        self.end_row();
        self.failures_of_problem = 0;
        self.name_columns =
            cases.iter().map(|case| visible::width(&safe(&case.name))).max().unwrap_or(0);
        if !self.json {
            let settings = &problem.settings;
            let name = safe(format!("{} {}", problem.id, settings.title).trim_end());
            let limits =
                format!("({} ms, {} MB)", settings.time_limit_ms, settings.memory_limit_mb);
            self.stream.line(&format!(
                "{} {}",
                self.stream.paint(Style::Bold, &name),
                self.stream.paint(Style::Dim, &limits)
            ));
        }
    }

    pub fn compile_error(&mut self, problem: &Problem, message: &str) {
        self.count(problem, Verdict::CompileError);
        let stream = if self.json { Stream::Err } else { self.stream };
        if self.json {
            self.json_line(problem, "null", Verdict::CompileError, "null", "null");
        }
        stream.line(&format!(
            "  {} {} does not compile on its own",
            stream.paint(Style::Red, "CE"),
            problem.source_label()
        ));
        let lines: Vec<&str> = message.trim_end().lines().collect();
        for line in lines.iter().take(COMPILER_LINES) {
            stream.say(format!("      {line}").trim_end());
        }
        if lines.len() > COMPILER_LINES {
            stream.say(&format!("      … and {} more lines", lines.len() - COMPILER_LINES));
        }
    }

    pub fn case(&mut self, problem: &Problem, name: &str, outcome: &Outcome) {
        let Outcome { verdict, time_ms, memory_kb, .. } = *outcome;
        self.count(problem, verdict);
        if self.json {
            return self.json_line(
                problem,
                &json::quote(name),
                verdict,
                &time_ms.to_string(),
                &memory_kb.to_string(),
            );
        }
        let name = safe(name);
        let padding = " ".repeat(self.name_columns.saturating_sub(visible::width(&name)));
        let figures =
            format!("{name}{padding} {time_ms:>2} ms {:.1} MB", memory_kb as f64 / 1024.0);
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
            evidence::show(self.stream, outcome);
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
        if self.json || self.counts.is_empty() {
            return status;
        }
        let mut parts: Vec<String> = self
            .counts
            .iter()
            .map(|(verdict, count)| format!("{count} {}", verdict.code()))
            .collect();
        parts.extend((self.errors > 0).then(|| format!("{} not judged", self.errors)));
        let (style, word) = match status {
            Status::Passed if self.count_of(Verdict::Accepted) == 0 => {
                (Style::Yellow, "unchecked".into())
            }
            Status::Passed => (Style::Green, "passed".into()),
            _ if self.failed_problems.is_empty() => (Style::Red, "incomplete".into()),
            _ => (Style::Red, format!("failed {}", self.failed_problems.join(", "))),
        };
        let more =
            if self.details_were_left_out { " (--case NAME shows any one in full)" } else { "" };
        self.stream.line(&format!(
            "{}: {}{more}",
            self.stream.paint(style, &word),
            parts.join(", ")
        ));
        status
    }

    pub fn count_of(&self, verdict: Verdict) -> usize {
        self.counts.get(&verdict).copied().unwrap_or(0)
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

    fn json_line(
        &self,
        problem: &Problem,
        case: &str,
        verdict: Verdict,
        time_ms: &str,
        memory_kb: &str,
    ) {
        let (id, verdict) = (&problem.id, verdict.code());
        self.stream.line(&format!(
            r#"{{"problem":"{id}","case":{case},"verdict":"{verdict}","time_ms":{time_ms},"memory_kb":{memory_kb}}}"#
        ));
    }

    fn end_row(&mut self) {
        if !self.row.is_empty() {
            self.stream.line(&std::mem::take(&mut self.row).concat());
        }
    }
}

fn style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Accepted => Style::Green,
        Verdict::Ran => Style::Yellow,
        _ => Style::Red,
    }
}
