//! What a search has really tried, and what it has not.

use super::play::{Played, Trial};
use super::round::Source;
use super::stages::Purpose;
use super::validator::LARGEST;
use super::{Glimpse, Search};
use crate::judging::Verdict;
use crate::workspace::Role;
use std::collections::BTreeMap;

/// With fewer rounds, equal inputs may be chance.
const ROUNDS_THAT_SHOW_SAMENESS: usize = 5;

/// Why something was not tested, and the helper that would test it.
#[derive(Clone)]
pub struct Gap {
    pub role: Role,
    pub cause: String,
}

#[derive(Clone, Default)]
pub struct Summary {
    /// Those of the generators and of the validator.
    pub rounds: usize,
    /// The collection's files, and what its singlegens print.
    pub fixed_inputs: usize,
    /// The rounds that were judged on a validator's largest inputs.
    pub largest_rounds: usize,
    /// Why it last gave no input.
    pub validators_fault: Option<String>,
    /// Outputs that nothing compared or checked.
    pub unchecked: usize,
    pub passed_over: usize,
    pub largest_size: usize,
    pub largest_input: Glimpse,
    pub slowest_ms: u64,
    pub peak_memory_kb: u64,
    /// The `--runs` that reaches its failure again.
    pub runs_to_repeat: usize,
    /// By their labels. One that is dropped has none.
    pub(super) generators: BTreeMap<String, Record>,
    pub(super) last_dropped: Option<Gap>,
}

/// What came of one generator's inputs.
#[derive(Clone, Default)]
pub(super) struct Record {
    inputs: usize,
    judged: usize,
    checked: usize,
    first_hash: u64,
    has_varied: bool,
    /// Why one was passed over.
    gap: Option<Gap>,
}

impl Gap {
    pub(super) fn new(role: Role, cause: impl Into<String>) -> Self {
        Self { role, cause: cause.into() }
    }
}

impl Summary {
    pub(super) fn add(&mut self, trial: &Trial, purpose: Purpose) {
        let Trial { round, input, result, .. } = trial;

        if round.source.has_one_input() {
            self.fixed_inputs += 1;
        } else {
            self.rounds += 1;
        }
        if purpose == Purpose::Main {
            self.generators.entry(round.source.label().into()).or_default().add(input, result);
        }

        let is_judged = matches!(result, Played::Passed(_) | Played::Caught(_));
        match round.source {
            Source::Generator(_) if is_judged => {
                self.largest_size = self.largest_size.max(round.size)
            }
            Source::Validator(_) if is_judged && round.size == LARGEST => self.largest_rounds += 1,
            _ => {}
        }

        match result {
            Played::Passed(outcome) => {
                self.unchecked += usize::from(outcome.verdict == Verdict::Ran);
                self.slowest_ms = self.slowest_ms.max(outcome.time_ms);
                self.peak_memory_kb = self.peak_memory_kb.max(outcome.memory_kb);
                if input.bytes > self.largest_input.bytes {
                    self.largest_input = input.clone();
                }
            }
            Played::Unfair(_) | Played::Unconfirmed(_) => self.passed_over += 1,
            Played::NoInput(_) | Played::TooLong | Played::Caught(_) => {}
        }
    }

    pub(super) fn drop_generator(&mut self, label: &str, gap: Gap) {
        self.generators.remove(label);
        self.last_dropped = Some(gap);
    }

    fn total(&self, of: fn(&Record) -> usize) -> usize {
        self.generators.values().map(of).sum()
    }
}

impl Record {
    fn add(&mut self, input: &Glimpse, result: &Played) {
        if self.inputs == 0 {
            self.first_hash = input.hash;
        }
        self.inputs += 1;
        self.has_varied |= input.hash != self.first_hash;

        match result {
            Played::Passed(outcome) => {
                self.judged += 1;
                self.checked += usize::from(outcome.verdict == Verdict::Accepted);
            }
            Played::Unfair(gap) | Played::Unconfirmed(gap) => self.gap = Some(gap.clone()),
            Played::Caught(_) => self.judged += 1,
            Played::NoInput(_) | Played::TooLong => {}
        }
    }

    fn is_stuck(&self) -> bool {
        self.inputs >= ROUNDS_THAT_SHOW_SAMENESS && !self.has_varied
    }
}

impl Search<'_> {
    /// Why finding no failure shows nothing. Without `--size`, outputs must have been checked on
    /// varied inputs. With it, large inputs must have run.
    pub fn gap(&self) -> Option<Gap> {
        let summary = &self.summary;
        let records = || summary.generators.values();

        let inputs = summary.total(|record| record.inputs);
        if inputs == 0 {
            return summary
                .last_dropped
                .clone()
                .or(Some(Gap::new(Role::Generator, "there is no generator")));
        }
        if 2 * summary.total(|record| record.judged) < inputs {
            let Gap { role, cause } = records().find_map(|record| record.gap.clone())?;
            return Some(Gap::new(role, format!("most inputs were passed over: {cause}")));
        }
        if self.plan.size.is_some() {
            return None;
        }

        if 2 * summary.total(|record| record.checked) < inputs {
            let cause = match self.stress.helpers.brutes[..] {
                [] => "there is no brute",
                _ => "no brute gave answers",
            };
            return Some(Gap::new(Role::Brute, cause));
        }
        records().all(Record::is_stuck).then(|| {
            Gap::new(Role::Generator, "the generator printed the same input every time. It must use SEED, its first argument")
        })
    }

    /// The SIZE that the rounds were kept within, since the brute was too slow beyond it.
    pub fn size_limit(&self) -> Option<usize> {
        Some(self.lineup.size_limit).filter(|&size| size < usize::MAX)
    }
}
