//! Prints the verdict of one case, and what stands below it.

use super::visible::{self, safe};
use super::{json, megabytes, texts, Report, Style, INDENT, LAST_FAILURE_ROWS};
use crate::judging::explain::{explain, Detail, Explanation};
use crate::judging::{JudgedRun, Solution, Verdict};
use crate::util::error::Result;
use crate::workspace::{Case, Problem};

const REASON_COLUMNS: usize = 300;
const HINT_LABEL: &str = "hint:";
/// One bug often fails every case, and showing them all would push the first off the screen.
const DETAILED_FAILURES: usize = 3;
/// About a tall terminal's worth, for the details of one case.
pub(super) const DETAIL_ROWS: usize = 60;

impl Report {
    pub fn case(&mut self, solution: &Solution, case: &Case, judged: &JudgedRun) -> Result {
        let (problem, name) = (solution.problem, &case.label());
        self.tally.count(&problem.id, judged.verdict);
        self.tally.stderr_bytes += judged.run.stderr.metadata().map_or(0, |file| file.len());
        self.failures_of_problem += usize::from(judged.verdict.needs_attention());

        if self.is_json() {
            self.case_as_json(problem, name, judged);
        } else {
            self.case_as_text(
                problem,
                name,
                judged,
                &explain(solution, case, judged, self.detail)?,
            );
        }

        if judged.verdict == Verdict::Unsure {
            self.last_unsure_reason.clone_from(&judged.reason);
        }
        Ok(())
    }

    fn case_as_json(&self, problem: &Problem, name: &str, judged: &JudgedRun) {
        json::case(self.stream, &problem.id, name, judged);

        if judged.verdict == Verdict::Unsure && judged.reason != self.last_unsure_reason {
            self.text_stream().say(&format!("UNSURE {} {name}: {}", problem.id, judged.reason));
        }
    }

    pub(super) fn case_as_text(
        &mut self,
        problem: &Problem,
        name: &str,
        judged: &JudgedRun,
        below: &Explanation,
    ) {
        if judged.verdict == Verdict::Accepted && below.texts.is_empty() {
            return self.add_to_row(self.cell(name, judged));
        }
        self.end_row();
        self.stream.line(&self.cell_and_reason(name, judged));

        let is_failure = judged.verdict.needs_attention();
        if is_failure && self.first_failure.is_some() {
            self.details_were_left_out = true;
        } else if is_failure && self.ends_with_failure {
            let what = format!("{name}, {}", judged.verdict.code());
            self.keep_if_first(problem, &what, self.details(below, LAST_FAILURE_ROWS));
        } else if is_failure && self.failures_of_problem > DETAILED_FAILURES {
            self.details_were_left_out = true;
            self.stream.lines(&self.hints(below));
        } else {
            self.stream.lines(&self.details(below, DETAIL_ROWS));
        }
    }

    /// The hints come last, and the texts get the rows that those leave.
    pub(super) fn details(&self, below: &Explanation, rows: usize) -> Vec<String> {
        let hints = visible::first_rows(self.hints(below), rows / 2);
        let texts = match self.detail {
            Detail::Full => texts::in_full(self.stream, &below.texts),
            _ => texts::within(self.stream, &below.texts, rows - visible::rows(&hints)),
        };
        [texts, hints].concat()
    }

    fn hints(&self, below: &Explanation) -> Vec<String> {
        let mut lines = Vec::new();
        for hint in &below.hints {
            let mut start = self.stream.paint(Style::Yellow, HINT_LABEL);
            for line in hint.lines() {
                lines.push(format!(
                    "{INDENT}{start} {}",
                    visible::cut(line.as_bytes(), REASON_COLUMNS)
                ));
                start = " ".repeat(HINT_LABEL.len());
            }
        }
        lines
    }

    fn cell(&self, name: &str, judged: &JudgedRun) -> String {
        let padding = " ".repeat(self.name_columns.saturating_sub(visible::width(&safe(name))));
        let figures = format!("{:>5} {}", judged.run.time, megabytes(judged.run.usage.memory_kb));
        let verdict = self.stream.paint(style(judged.verdict), judged.verdict.code());
        format!("  {verdict} {}{padding} {figures}", safe(name))
    }

    fn cell_and_reason(&self, name: &str, judged: &JudgedRun) -> String {
        if judged.reason == self.last_unsure_reason {
            return self.cell(name, judged);
        }

        let reason = visible::cut(judged.reason.as_bytes(), REASON_COLUMNS);
        format!("{}  {reason}", self.cell(name, judged)).trim_end().into()
    }

    fn add_to_row(&mut self, cell: String) {
        if visible::rows(&[format!("{}{cell}", self.row)]) > 1 {
            self.end_row();
        }
        self.row += &cell;
    }
}

pub(super) fn style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Accepted => Style::Green,
        Verdict::Ran | Verdict::Unsure => Style::Yellow,
        _ => Style::Red,
    }
}
