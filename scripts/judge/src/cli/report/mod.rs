//! Prints results. Nothing from outside reaches the terminal without passing through `visible`.

mod case;
pub mod console;
mod difference;
mod json;
pub mod live_output;
pub mod page;
pub mod stress;
mod tally;
mod texts;
mod visible;

pub use console::{Stream, Style};
pub use tally::Status;

use crate::build::bundle::InlinedFile;
use crate::judging::explain::Detail;
use crate::judging::suite::Update;
use crate::judging::{Decider, Judge, Solution, Verdict};
use crate::util::error::Fault;
use crate::workspace::pairing::Leftover;
use crate::workspace::settings::{Key, Settings};
use crate::workspace::{Case, Problem, Role};
use std::collections::BTreeSet;
use std::slice;
use tally::Tally;
use visible::safe;

const INDENT: &str = "      ";
const LISTED_MODULES: usize = 3;
const COMPILER_ROWS: usize = 80;
const COMPILER_WARNINGS: usize = 5;
/// With its heading and the summary, the failure that ends a watched report fits 24 rows.
const LAST_FAILURE_ROWS: usize = 15;

/// Prints each problem and case as it comes, and a summary at the end.
#[derive(Default)]
pub struct Report {
    stream: Stream,
    detail: Detail,
    pub tally: Tally,
    hides_compiler_warnings: bool,
    /// Under `--watch`, only the first failure has details. They come last, and so stay on the screen.
    ends_with_failure: bool,
    first_failure: Option<Vec<String>>,
    failures_of_problem: usize,
    details_were_left_out: bool,
    /// The reason of the problem's last `UNSURE`, which is not said twice.
    last_unsure_reason: String,
    name_columns: usize,
    /// The cases that have no details share a line.
    row: String,
}

impl Report {
    pub fn new(stream: Stream, detail: Detail) -> Self {
        Self { stream, detail, ..Self::default() }
    }

    pub fn hide_compiler_warnings(&mut self) {
        self.hides_compiler_warnings = true;
    }

    pub fn end_with_first_failure(&mut self) {
        self.ends_with_failure = true;
    }

    pub fn update(&mut self, update: Update) {
        match update {
            Update::Started(Judge { solution, decider, .. }) => {
                self.start_problem(solution.problem);
                self.inlined_modules(&solution.native.source.modules);
                self.compiler_warnings(&solution.native.warnings);
                self.checker(decider);
            }
            Update::NotBuilt(problem, fault) => {
                self.start_problem(problem);
                self.build_error(problem, fault);
            }
            Update::NoInteractor(problem, reason) => {
                self.start_problem(problem);
                match &Vec::from_iter(problem.cases_to_judge().map(Case::label))[..] {
                    [] => self.error(&reason),
                    names => self.unsure_without_running(problem, names, &reason),
                }
            }
            Update::Unjudged(problem, Leftover { file, cause, .. }) => {
                let reason = format!("{file} is not judged: {cause}");
                self.unsure_without_running(problem, slice::from_ref(file), &reason)
            }
            Update::Judged(solution, case, judged) => {
                if let Err(cause) = judged.and_then(|judged| self.case(solution, case, &judged)) {
                    self.error(&format!("case {}: {cause}", case.label()));
                }
            }
        }
    }

    pub fn error(&mut self, message: &str) {
        self.end_row();
        self.tally.errors += 1;
        console::error(message);
    }

    /// Prints the summary.
    pub fn finish(&mut self) -> Status {
        self.end_row();
        if let Some(failure) = &self.first_failure {
            self.stream.lines(failure);
        }

        if !self.is_json() {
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

    fn start_problem(&mut self, problem: &Problem) {
        self.end_row();
        self.failures_of_problem = 0;
        self.last_unsure_reason.clear();
        let widths = problem.cases.iter().map(|case| visible::width(&safe(&case.label())));
        self.name_columns = widths.max().unwrap_or(0);

        if self.is_json() {
            return;
        }

        let title = &problem.settings.title;
        let name =
            self.stream.paint(Style::Bold, &safe(format!("{} {title}", problem.id).trim_end()));
        let (time, memory) = (time_limit(&problem.settings), memory_limit(&problem.settings));
        let limits = self.stream.paint(Style::Dim, &format!("({time}, {memory})"));
        self.stream.line(&format!("{name} {limits}"));
    }

    fn inlined_modules(&self, modules: &[InlinedFile]) {
        let names = match modules {
            [] => return,
            [first, others @ ..] if modules.len() > LISTED_MODULES => {
                format!("{} and {} more modules", first.name, others.len())
            }
            _ => Vec::from_iter(modules.iter().map(|module| module.name.as_str())).join(", "),
        };
        self.text_stream().say(&format!("  inlined {names}; so submit with copy, not main.rs"));
    }

    fn checker(&self, decider: &Decider) {
        if let Some(checker) = decider.borrowed_checker() {
            self.text_stream().say(&format!("  checked by the borrowed {}", checker.label));
        }
        let starter = decider.problem.helpers.about_starter(Role::Checker);
        for warning in starter.into_iter().chain(decider.dropped_checker()) {
            console::warn(&warning);
        }
    }

    fn compiler_warnings(&self, warnings: &[String]) {
        if self.hides_compiler_warnings {
            return;
        }

        for warning in warnings.iter().take(COMPILER_WARNINGS) {
            console::warn(warning);
        }
        if let more @ 1.. = warnings.len().saturating_sub(COMPILER_WARNINGS) {
            console::warn(&format!("and {more} more; cargo check shows them all"));
        }
    }

    fn is_json(&self) -> bool {
        self.detail == Detail::VerdictOnly
    }

    /// Under `--json`, stdout is for JSON alone.
    fn text_stream(&self) -> Stream {
        if self.is_json() {
            Stream::Err
        } else {
            self.stream
        }
    }

    pub fn build_error(&mut self, problem: &Problem, error: &Fault) -> Status {
        match error {
            Fault::Program(message) => {
                self.compile_error(problem, message);
                Status::Failed
            }
            Fault::Machine(cause) => {
                self.error(cause);
                Status::CannotJudge
            }
        }
    }

    fn unsure_without_running(&mut self, problem: &Problem, names: &[String], reason: &str) {
        self.end_row();
        for name in names {
            self.tally.count(&problem.id, Verdict::Unsure);
            if self.is_json() {
                json::unmeasured(self.stream, &problem.id, Some(name), Verdict::Unsure);
            }
        }

        let stream = self.text_stream();
        let verdict = stream.paint(Style::Yellow, Verdict::Unsure.code());
        stream.line(&format!("  {verdict} {}", safe(reason)));
    }

    fn compile_error(&mut self, problem: &Problem, message: &str) {
        self.tally.count(&problem.id, Verdict::CompileError);
        if self.is_json() {
            json::unmeasured(self.stream, &problem.id, None, Verdict::CompileError);
        }

        let stream = self.text_stream();
        let verdict = stream.paint(Style::Red, "CE");
        stream.line(&format!("  {verdict} {} does not compile", problem.main_label()));

        if self.ends_with_failure {
            self.keep_if_first(problem, "CE", compiler_lines(message, LAST_FAILURE_ROWS));
        } else {
            stream.lines(&compiler_lines(message, COMPILER_ROWS));
        }
    }

    fn keep_if_first(&mut self, problem: &Problem, what: &str, details: Vec<String>) {
        let heading = safe(&format!("the first failure: {} {what}", problem.id));
        let heading = self.stream.paint(Style::Bold, &heading);
        self.first_failure.get_or_insert([vec![heading], details].concat());
    }

    pub fn end_row(&mut self) {
        if !self.row.is_empty() {
            self.stream.line(&std::mem::take(&mut self.row));
        }
    }
}

/// One line, however many problems it is true of.
pub fn warn_if_only_native<'a>(solutions: impl IntoIterator<Item = &'a Solution<'a>>) {
    let causes =
        solutions.into_iter().filter_map(|solution| solution.on_node.as_ref()?.as_ref().err());

    for cause in BTreeSet::from_iter(causes) {
        console::warn(&format!(
            "only the native build was tried, and not the JavaScript file: {cause}"
        ));
    }
}

fn compiler_lines(message: &str, rows: usize) -> Vec<String> {
    let lines = message.trim_end().lines().map(|line| safe(format!("{INDENT}{line}").trim_end()));
    let mut shown = visible::first_rows(lines.clone().collect(), rows);

    if let left_out @ 1.. = lines.count() - shown.len() {
        shown.push(format!("{INDENT}… and {left_out} more lines"));
    }
    shown
}

fn time_limit(settings: &Settings) -> String {
    format!("{} ms{}", settings.time_limit_ms, mark_of_default(settings, Key::TimeLimit))
}

fn memory_limit(settings: &Settings) -> String {
    format!("{} MB{}", settings.memory_limit_mb, mark_of_default(settings, Key::MemoryLimit))
}

/// A default limit is not the problem's own.
fn mark_of_default(settings: &Settings, key: Key) -> &'static str {
    if settings.has(key) {
        ""
    } else {
        " assumed"
    }
}

fn megabytes(kilobytes: u64) -> String {
    format!("{:.1} MB", kilobytes as f64 / 1024.0)
}
