//! What a search has tried, and whether that is enough to say "no failure".

use super::decide::{decide, Decision};
use super::inputs::{Input, Round};
use super::round::RoundResult;
use crate::judging::Time;
use crate::workspace::Role;
use std::collections::BTreeMap;

/// With fewer rounds, equal inputs may be chance.
const ROUNDS_THAT_SHOW_SAMENESS: usize = 5;
/// A source is given up when so many of its first inputs are all skipped.
const MOST_SKIPPED_ROUNDS: usize = 20;
/// In each round, a validator makes very many attempts.
const MOST_SKIPPED_VALIDATOR_ROUNDS: usize = 4;
const SAME_INPUT: &str =
    "the generator printed the same input every time. It must use SEED, its first argument";

/// Why something was not tested, and the helper that would test it.
#[derive(Clone)]
pub struct Untested {
    pub role: Role,
    pub cause: String,
}

#[derive(Default)]
pub struct Summary<'a> {
    /// Those of the generators and of the validator.
    pub rounds: usize,
    /// The collection's files, and what its singlegens print.
    pub fixed_inputs: usize,
    /// The large inputs that the solution ran on, and how many of them the validator gave.
    pub large_inputs: usize,
    pub inputs_at_bound: usize,
    pub unchecked: usize,
    pub skipped: usize,
    pub last_skip: String,
    /// Of the user's own generator.
    pub largest_size: Option<usize>,
    pub largest_input: Input,
    pub slowest: Option<Time>,
    pub peak_memory_kb: u64,
    /// By whether the rounds are small, and by their source's label. Fixed inputs have none.
    sources: BTreeMap<(bool, &'a str), SourceCounts>,
}

/// What came of one source's rounds.
#[derive(Default)]
struct SourceCounts {
    rounds: usize,
    skipped: usize,
    checked: usize,
    first_hash: Option<u32>,
    has_varied: bool,
    last_skip: Option<Untested>,
}

impl<'a> Summary<'a> {
    pub(super) fn add(&mut self, round: Round<'a>, result: &RoundResult) {
        let (input, decision) = (&result.input, decide(result.evidence));
        if round.source.has_one_input() {
            self.fixed_inputs += usize::from(!result.has_no_input);
        } else {
            self.rounds += usize::from(!result.has_no_input);
            self.sources.entry((round.is_small, round.source.label())).or_default().add(result);
        }

        if let Decision::Skipped(_) = decision {
            self.skipped += 1;
            self.last_skip.clone_from(&result.cause_of_skip);
            return;
        }
        self.large_inputs += usize::from(input.is_large);
        self.inputs_at_bound += usize::from(input.is_large && round.source.is(Role::Validator));
        self.unchecked += usize::from(decision == Decision::Unchecked);

        self.slowest = self.slowest.max(result.time);
        self.peak_memory_kb = self.peak_memory_kb.max(result.memory_kb);
        if round.source.is_own() {
            self.largest_size = self.largest_size.max(Some(round.size));
        }
        if input.bytes > self.largest_input.bytes {
            self.largest_input = input.clone();
        }
    }

    /// Whether the round's source is of no more use.
    pub(super) fn has_given_up_on(&self, round: Round<'a>, result: &RoundResult) -> bool {
        let Some(counts) = self.sources.get(&(round.is_small, round.source.label())) else {
            return !result.cause_of_skip.is_empty();
        };
        let has_only_skipped = |most| counts.skipped >= most && counts.skipped == counts.rounds;

        if round.source.is(Role::Validator) {
            return has_only_skipped(MOST_SKIPPED_VALIDATOR_ROUNDS);
        }
        result.has_no_input || has_only_skipped(MOST_SKIPPED_ROUNDS)
    }

    /// With `--size`, large inputs must have run. Without it, outputs must have been checked on varied inputs.
    pub fn untested(&self, wants_large: bool) -> Option<Untested> {
        let untested = |cause: &str| Some(Untested { role: Role::Generator, cause: cause.into() });

        match self.sources.values().max_by_key(|counts| counts.rounds) {
            _ if wants_large && self.large_inputs > 0 => None,
            _ if wants_large => {
                untested("no large input was tried. Only a generator of your own gets SIZE")
            }
            _ if self.sources.values().any(|counts| counts.untested().is_none()) => None,
            Some(longest) => longest.untested(),
            None => untested("there is no generator"),
        }
    }
}

impl SourceCounts {
    fn add(&mut self, result: &RoundResult) {
        let (hash, decision) = (result.input.hash, decide(result.evidence));
        self.rounds += 1;
        self.checked += usize::from(decision == Decision::Passed);

        if let Decision::Skipped(role) = decision {
            self.skipped += 1;
            self.last_skip = Some(Untested { role, cause: result.cause_of_skip.clone() });
        } else {
            self.has_varied |= *self.first_hash.get_or_insert(hash) != hash;
        }
    }

    fn untested(&self) -> Option<Untested> {
        let is_stuck = self.rounds >= ROUNDS_THAT_SHOW_SAMENESS && !self.has_varied;

        if 2 * self.skipped > self.rounds {
            self.last_skip.clone()
        } else if 2 * self.checked < self.rounds {
            Some(Untested { role: Role::Brute, cause: "no brute gave answers".into() })
        } else {
            is_stuck.then(|| Untested { role: Role::Generator, cause: SAME_INPUT.into() })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counts(checked: usize, skipped: usize, has_varied: bool) -> SourceCounts {
        let last_skip = Some(Untested { role: Role::Checker, cause: String::new() });
        SourceCounts { rounds: 10, skipped, checked, first_hash: None, has_varied, last_skip }
    }

    #[test]
    fn a_search_counts_only_if_it_did_what_was_asked() {
        let (small, large) = (false, true);
        let rows = [
            (small, 0, vec![("a", counts(5, 5, true))], None),
            (small, 0, vec![("a", counts(0, 10, false)), ("b", counts(10, 0, true))], None),
            (small, 9, vec![("a", counts(4, 6, true))], Some(Role::Checker)),
            (small, 9, vec![("a", counts(4, 0, true))], Some(Role::Brute)),
            (small, 9, vec![("a", counts(10, 0, false))], Some(Role::Generator)),
            (small, 9, vec![], Some(Role::Generator)),
            (large, 1, vec![("a", counts(0, 9, false))], None),
            (large, 0, vec![("a", counts(10, 0, true))], Some(Role::Generator)),
        ];

        for (row, (wants_large, large_inputs, sources, missing)) in rows.into_iter().enumerate() {
            let sources =
                sources.into_iter().map(|(label, counts)| ((true, label), counts)).collect();
            let summary = Summary { large_inputs, sources, ..Summary::default() };
            assert!(
                summary.untested(wants_large).map(|untested| untested.role) == missing,
                "row {row}"
            );
        }
    }
}
