//! Counts the verdicts of a run, and sums them up.

use super::{Stream, Style};
use crate::judging::Verdict;
use crate::workspace::Id;
use std::collections::{BTreeMap, HashSet};

/// How a command ended: its exit status.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Passed = 0,
    Failed = 1,
    CannotJudge = 2,
}

#[derive(Default)]
pub struct Tally {
    verdicts: BTreeMap<Verdict, usize>,
    problems: HashSet<Id>,
    failed_problems: Vec<String>,
    /// How many times the runner could not do its job.
    pub errors: usize,
    pub stderr_bytes: u64,
}

impl Tally {
    pub fn count(&mut self, problem: &Id, verdict: Verdict) {
        *self.verdicts.entry(verdict).or_default() += 1;
        self.problems.insert(problem.clone());

        let is_listed = self.failed_problems.last().is_some_and(|last| last == problem.as_str());
        if verdict.is_failure() && !is_listed {
            self.failed_problems.push(problem.to_string());
        }
    }

    pub fn status(&self) -> Status {
        if self.errors > 0 || self.verdicts.contains_key(&Verdict::Unsure) {
            Status::CannotJudge
        } else if self.failed_problems.is_empty() {
            Status::Passed
        } else {
            Status::Failed
        }
    }

    /// Whether no output was compared with anything.
    pub fn is_unchecked(&self) -> bool {
        !self.verdicts.contains_key(&Verdict::Accepted)
    }

    /// `None` when nothing was judged.
    pub fn summary(&self, stream: Stream) -> Option<String> {
        if self.verdicts.is_empty() {
            return None;
        }

        let mut parts: Vec<String> = self
            .verdicts
            .iter()
            .map(|(verdict, count)| format!("{count} {}", verdict.code()))
            .collect();
        if self.errors > 0 {
            parts.push(format!("{} not judged", self.errors));
        }

        let word = match self.status() {
            Status::Passed if self.is_unchecked() => stream.paint(Style::Yellow, "unchecked"),
            Status::Passed => stream.paint(Style::Green, "passed"),
            _ if !self.failed_problems.is_empty() => {
                stream.paint(Style::Red, &format!("failed {}", self.failed_problems.join(", ")))
            }
            _ if self.errors > 0 => stream.paint(Style::Red, "incomplete"),
            _ => stream.paint(Style::Yellow, "undecided"),
        };
        // After a problem's name, the counts would read as its own.
        let scope = match self.problems.len() {
            count @ 2.. if !self.failed_problems.is_empty() => {
                format!(". All {count} problems together")
            }
            _ => String::new(),
        };
        Some(format!("{word}{scope}: {}", parts.join(", ")))
    }
}
