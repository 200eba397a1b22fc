//! Prints the verdict of one case, and what stands below it.

use super::visible::{self, safe};
use super::{evidence, json, megabytes, remark, Format, Report, Style, INDENT};
use crate::explain::Outcome;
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

        match (self.format, &mut self.screen) {
            (Format::Json, _) => self.case_as_json(problem, name, outcome),
            (_, None) => self.case_at_length(name, outcome),
            (_, Some(screen)) => {
                screen.count_case();
                self.case_on_one_screen(name, outcome);
            }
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

    fn case_at_length(&mut self, name: &str, outcome: &Outcome) {
        if has_nothing_to_show(outcome) {
            return self.add_to_row(self.cell(name, outcome));
        }
        self.end_row();
        self.stream.line(&self.cell_and_reason(name, outcome));

        if outcome.verdict.needs_attention() && self.failures_of_problem > DETAILED_FAILURES {
            self.details_were_left_out = true;
            self.stream.lines(&self.hints(outcome));
        } else {
            self.details(outcome, DETAIL_ROWS);
        }
    }

    fn case_on_one_screen(&mut self, name: &str, outcome: &Outcome) {
        let is_failure = outcome.verdict.needs_attention();
        let is_first_failure = is_failure && self.take_first_failure();
        let line = self.cell_and_reason(name, outcome);
        let Some(screen) = &self.screen else { return };

        if is_first_failure {
            self.stream.line(&line);
            return self.details(outcome, screen.rows_for_failure());
        }
        self.details_were_left_out |= is_failure;

        let needed_rows = visible::rows(&[&line]) + usize::from(!self.row.is_empty());
        match screen.spare_rows().checked_sub(needed_rows) {
            _ if self.waiting_heading.is_some() => {}
            Some(rows) if !has_nothing_to_show(outcome) => {
                self.end_row();
                self.stream.line(&line);
                if !is_failure {
                    self.details(outcome, rows);
                }
            }
            _ if screen.is_crowded() => self.add_to_row(self.short_cell(name, outcome)),
            _ => self.add_to_row(self.cell(name, outcome)),
        }
    }

    /// The hints come last, and the texts get the rows that those leave.
    fn details(&self, outcome: &Outcome, rows: usize) {
        let hints = visible::first_rows(self.hints(outcome), rows / 2);

        self.stream.lines(&match self.format {
            Format::Full => evidence::in_full(self.stream, &outcome.evidence),
            _ => evidence::within(self.stream, &outcome.evidence, rows - visible::rows(&hints)),
        });
        self.stream.lines(&hints);
    }

    fn hints(&self, outcome: &Outcome) -> Vec<String> {
        outcome.hints.iter().flat_map(|hint| remark::hint(self.stream, INDENT, hint)).collect()
    }

    fn short_cell(&self, name: &str, outcome: &Outcome) -> String {
        let verdict = outcome.verdict;
        format!("  {} {}", self.stream.paint(style(verdict), verdict.code()), safe(name))
    }

    fn cell(&self, name: &str, outcome: &Outcome) -> String {
        let padding = " ".repeat(self.name_columns.saturating_sub(visible::width(&safe(name))));
        let figures = format!("{:>2} ms {}", outcome.time_ms, megabytes(outcome.memory_kb));
        format!("{}{padding} {figures}", self.short_cell(name, outcome))
    }

    fn cell_and_reason(&self, name: &str, outcome: &Outcome) -> String {
        if outcome.reason == self.last_doubt {
            return self.cell(name, outcome);
        }

        let reason = visible::cut(outcome.reason.as_bytes(), REASON_COLUMNS);
        format!("{}  {reason}", self.cell(name, outcome)).trim_end().into()
    }

    /// On a full screen it is left out, and only the summary counts it.
    fn add_to_row(&mut self, cell: String) {
        if visible::rows(&[format!("{}{cell}", self.row)]) > 1 {
            self.end_row();
        }
        if self.has_rows(1) {
            self.row += &cell;
        }
    }
}

fn has_nothing_to_show(outcome: &Outcome) -> bool {
    outcome.verdict == Verdict::Accepted && outcome.evidence.is_empty()
}

fn style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Accepted => Style::Green,
        Verdict::Ran | Verdict::Unsure => Style::Yellow,
        _ => Style::Red,
    }
}
