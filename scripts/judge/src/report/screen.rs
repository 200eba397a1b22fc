//! Keeps the report of `test --watch` on one screen, so that its first failure does not scroll away.
//!
//! Cases are printed as they end, so rows are kept free for those that are still to come.

use super::console;

/// Of 30. The summary, the line "watching for changes" and the cursor take the others.
const ROWS: usize = 27;
/// These are kept free until there is a failure.
const FAILURE_ROWS: usize = 14;
/// A short input, and the line that differs in each output.
const LEAST_DETAIL_ROWS: usize = 11;
/// With more cases than this, their times and memories do not fit.
const FEW_CASES: usize = 18;
/// How many verdicts with usual names fit in a row.
const VERDICTS_IN_A_ROW: usize = 3;

pub struct Screen {
    cases: usize,
    cases_left: usize,
    pub has_failure: bool,
}

impl Screen {
    pub fn for_cases(cases: usize) -> Self {
        Self { cases, cases_left: cases, has_failure: false }
    }

    pub fn count_case(&mut self) {
        self.cases_left = self.cases_left.saturating_sub(1);
    }

    pub fn is_crowded(&self) -> bool {
        self.cases > FEW_CASES
    }

    /// The rows for anything but the first failure.
    pub fn free_rows(&self) -> usize {
        rows_left().saturating_sub(if self.has_failure { 0 } else { FAILURE_ROWS })
    }

    /// The same, after a row for each case that is still to come.
    pub fn spare_rows(&self) -> usize {
        self.free_rows().saturating_sub(self.cases_left)
    }

    pub fn rows_for_failure(&self) -> usize {
        let for_later_cases = self.cases_left.div_ceil(VERDICTS_IN_A_ROW) + 1;
        rows_left().saturating_sub(for_later_cases.min(self.cases_left)).max(LEAST_DETAIL_ROWS)
    }
}

fn rows_left() -> usize {
    ROWS.saturating_sub(console::printed_rows())
}
