//! Prints the verdict of one case, and what stands below it.

use super::visible::{self, safe};
use super::{evidence, json, megabytes, remark, Report, Style, INDENT, LAST_FAILURE_ROWS};
use crate::judging::explain::{Detail, Outcome};
use crate::judging::Verdict;
use crate::workspace::Problem;

const REASON_COLUMNS: usize = 300;
/// One bug often fails every case, and showing them all would push the first off the screen.
const DETAILED_FAILURES: usize = 3;
/// About a tall terminal's worth, for the details of one case.
const DETAIL_ROWS: usize = 60;

impl Report {
    pub fn case(&mut self, problem: &Problem, name: &str, outcome: &Outcome) {
        self.tally.count(&problem.id, outcome.verdict);
        self.tally.stderr_bytes += outcome.stderr_bytes;
        self.failures_of_problem += usize::from(outcome.verdict.needs_attention());

        if self.is_json() {
            self.case_as_json(problem, name, outcome);
        } else {
            self.case_as_text(problem, name, outcome);
        }

        if outcome.verdict == Verdict::Unsure {
            self.last_doubt.clone_from(&outcome.reason);
        }
    }

    fn case_as_json(&self, problem: &Problem, name: &str, outcome: &Outcome) {
        json::case(self.stream, &problem.id, name, outcome);

        if outcome.verdict == Verdict::Unsure && outcome.reason != self.last_doubt {
            self.text_stream().say(&format!("UNSURE {} {name}: {}", problem.id, outcome.reason));
        }
    }

    fn case_as_text(&mut self, problem: &Problem, name: &str, outcome: &Outcome) {
        if outcome.verdict == Verdict::Accepted && outcome.evidence.is_empty() {
            return self.add_to_row(self.cell(name, outcome));
        }
        self.end_row();
        self.stream.line(&self.cell_and_reason(name, outcome));

        let is_failure = outcome.verdict.needs_attention();
        if is_failure && self.first_failure.is_some() {
            self.details_were_left_out = true;
        } else if is_failure && self.ends_with_failure {
            let what = format!("{name}, {}", outcome.verdict.code());
            self.keep_if_first(problem, &what, self.details(outcome, LAST_FAILURE_ROWS));
        } else if is_failure && self.failures_of_problem > DETAILED_FAILURES {
            self.details_were_left_out = true;
            self.stream.lines(&self.hints(outcome));
        } else {
            self.stream.lines(&self.details(outcome, DETAIL_ROWS));
        }
    }

    /// The hints come last, and the texts get the rows that those leave.
    fn details(&self, outcome: &Outcome, rows: usize) -> Vec<String> {
        let hints = visible::first_rows(self.hints(outcome), rows / 2);
        let texts = match self.detail {
            Detail::Full => evidence::in_full(self.stream, &outcome.evidence),
            _ => evidence::within(self.stream, &outcome.evidence, rows - visible::rows(&hints)),
        };
        [texts, hints].concat()
    }

    fn hints(&self, outcome: &Outcome) -> Vec<String> {
        outcome.hints.iter().flat_map(|hint| remark::hint(self.stream, INDENT, hint)).collect()
    }

    fn cell(&self, name: &str, outcome: &Outcome) -> String {
        let padding = " ".repeat(self.name_columns.saturating_sub(visible::width(&safe(name))));
        let figures = format!("{:>2} ms {}", outcome.time_ms, megabytes(outcome.memory_kb));
        let verdict = self.stream.paint(style(outcome.verdict), outcome.verdict.code());
        format!("  {verdict} {}{padding} {figures}", safe(name))
    }

    fn cell_and_reason(&self, name: &str, outcome: &Outcome) -> String {
        if outcome.reason == self.last_doubt {
            return self.cell(name, outcome);
        }

        let reason = visible::cut(outcome.reason.as_bytes(), REASON_COLUMNS);
        format!("{}  {reason}", self.cell(name, outcome)).trim_end().into()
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
