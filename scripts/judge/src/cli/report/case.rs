//! Prints the verdict of one case, and what stands below it.

use super::visible::{self, safe};
use super::{hint, json, megabytes, texts, Report, Style, INDENT, LAST_FAILURE_ROWS};
use crate::judging::explain::{CaseReport, Detail};
use crate::judging::Verdict;
use crate::workspace::Problem;

const REASON_COLUMNS: usize = 300;
/// One bug often fails every case, and showing them all would push the first off the screen.
const DETAILED_FAILURES: usize = 3;
/// About a tall terminal's worth, for the details of one case.
const DETAIL_ROWS: usize = 60;

impl Report {
    pub fn case(&mut self, problem: &Problem, name: &str, case_report: &CaseReport) {
        self.tally.count(&problem.id, case_report.verdict);
        self.tally.stderr_bytes += case_report.stderr_bytes;
        self.failures_of_problem += usize::from(case_report.verdict.needs_attention());

        if self.is_json() {
            self.case_as_json(problem, name, case_report);
        } else {
            self.case_as_text(problem, name, case_report);
        }

        if case_report.verdict == Verdict::Unsure {
            self.last_doubt.clone_from(&case_report.reason);
        }
    }

    fn case_as_json(&self, problem: &Problem, name: &str, case_report: &CaseReport) {
        json::case(self.stream, &problem.id, name, case_report);

        if case_report.verdict == Verdict::Unsure && case_report.reason != self.last_doubt {
            self.text_stream()
                .say(&format!("UNSURE {} {name}: {}", problem.id, case_report.reason));
        }
    }

    fn case_as_text(&mut self, problem: &Problem, name: &str, case_report: &CaseReport) {
        if case_report.verdict == Verdict::Accepted && case_report.texts.is_empty() {
            return self.add_to_row(self.cell(name, case_report));
        }
        self.end_row();
        self.stream.line(&self.cell_and_reason(name, case_report));

        let is_failure = case_report.verdict.needs_attention();
        if is_failure && self.first_failure.is_some() {
            self.details_were_left_out = true;
        } else if is_failure && self.ends_with_failure {
            let what = format!("{name}, {}", case_report.verdict.code());
            self.keep_if_first(problem, &what, self.details(case_report, LAST_FAILURE_ROWS));
        } else if is_failure && self.failures_of_problem > DETAILED_FAILURES {
            self.details_were_left_out = true;
            self.stream.lines(&self.hints(case_report));
        } else {
            self.stream.lines(&self.details(case_report, DETAIL_ROWS));
        }
    }

    /// The hints come last, and the texts get the rows that those leave.
    fn details(&self, case_report: &CaseReport, rows: usize) -> Vec<String> {
        let hints = visible::first_rows(self.hints(case_report), rows / 2);
        let texts = match self.detail {
            Detail::Full => texts::in_full(self.stream, &case_report.texts),
            _ => texts::within(self.stream, &case_report.texts, rows - visible::rows(&hints)),
        };
        [texts, hints].concat()
    }

    fn hints(&self, case_report: &CaseReport) -> Vec<String> {
        case_report.hints.iter().flat_map(|hint| hint::lines(self.stream, INDENT, hint)).collect()
    }

    fn cell(&self, name: &str, case_report: &CaseReport) -> String {
        let padding = " ".repeat(self.name_columns.saturating_sub(visible::width(&safe(name))));
        let figures = format!("{:>2} ms {}", case_report.time_ms, megabytes(case_report.memory_kb));
        let verdict = self.stream.paint(style(case_report.verdict), case_report.verdict.code());
        format!("  {verdict} {}{padding} {figures}", safe(name))
    }

    fn cell_and_reason(&self, name: &str, case_report: &CaseReport) -> String {
        if case_report.reason == self.last_doubt {
            return self.cell(name, case_report);
        }

        let reason = visible::cut(case_report.reason.as_bytes(), REASON_COLUMNS);
        format!("{}  {reason}", self.cell(name, case_report)).trim_end().into()
    }

    fn add_to_row(&mut self, cell: String) {
        if visible::rows(&[format!("{}{cell}", self.row)]) > 1 {
            self.end_row();
        }
        self.row += &cell;
    }
}

fn style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Accepted => Style::Green,
        Verdict::Ran | Verdict::Unsure => Style::Yellow,
        _ => Style::Red,
    }
}
