//! What a search has tried, and whether that is enough to say "no failure".

use super::decide::Decision;
use super::inputs::{Input, Round};
use super::round::Trial;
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
    /// Why one of those had no answer, where the brutes tell.
    pub last_trouble: Option<String>,
    pub skipped: usize,
    pub last_skip: String,
    /// Of the user's own generator.
    pub largest_size: Option<usize>,
    pub largest_input: Input,
    pub slowest: Option<Time>,
    pub peak_memory_kb: u64,
    /// By whether the rounds are small, and by their source's label.
    sources: BTreeMap<(bool, &'a str), SourceCounts>,
}

/// What came of one source's rounds.
#[derive(Default)]
struct SourceCounts {
    /// Then it cannot show that the solution was tested.
    has_one_input: bool,
    rounds: usize,
    skipped: usize,
    checked: usize,
    without_sure_answer: usize,
    last_trouble: Option<String>,
    first_hash: Option<u32>,
    has_varied: bool,
    last_skip: Option<Untested>,
}

impl<'a> Summary<'a> {
    /// Returns whether the round's source is of no more use.
    pub(super) fn add_missing(&mut self, round: Round<'a>, cause: &str) -> bool {
        let counts = self.counts_of(round);
        counts.rounds += 1;
        counts.skip(Role::Generator, cause.into());

        // A validator may only have been unlucky.
        !round.source.is(Role::Validator) || counts.has_only_skipped(round)
    }

    /// Likewise.
    pub(super) fn add(&mut self, trial: &Trial<'a>, decision: Decision) -> bool {
        let Trial { round, input, .. } = trial;
        match round.source.has_one_input() {
            true => self.fixed_inputs += 1,
            false => self.rounds += 1,
        }
        self.counts_of(*round).add(trial, decision);

        let (Ok(judged), false) = (&trial.judged, matches!(decision, Decision::Skipped(_))) else {
            self.skipped += 1;
            self.last_skip = trial.trouble();
            return self.counts_of(*round).has_only_skipped(*round);
        };
        if decision == Decision::Unchecked {
            self.unchecked += 1;
            self.last_trouble = trial.inquiry.trouble().or(self.last_trouble.take());
        }

        self.large_inputs += usize::from(input.is_large);
        self.inputs_at_bound += usize::from(input.is_large && round.source.is(Role::Validator));
        self.slowest = self.slowest.max(Some(judged.run.time));
        self.peak_memory_kb = self.peak_memory_kb.max(judged.run.usage.memory_kb);
        if round.source.is_own() {
            self.largest_size = self.largest_size.max(Some(round.size));
        }
        if input.bytes > self.largest_input.bytes {
            self.largest_input = input.clone();
        }
        false
    }

    fn counts_of(&mut self, round: Round<'a>) -> &mut SourceCounts {
        let counts = self.sources.entry((round.is_small, round.source.label())).or_default();
        counts.has_one_input = round.source.has_one_input();
        counts
    }

    /// With `--size`, large inputs must have run. Without it, outputs must have been checked on varied inputs.
    pub fn untested(&self, wants_large: bool) -> Option<Untested> {
        let untested = |cause: &str| Some(Untested { role: Role::Generator, cause: cause.into() });

        let mut varied = self.sources.values().filter(|counts| !counts.has_one_input);

        match varied.clone().max_by_key(|counts| counts.rounds) {
            _ if wants_large && self.large_inputs > 0 => None,
            _ if wants_large => {
                untested("no large input was tried. Only a generator of your own gets SIZE")
            }
            _ if varied.any(|counts| counts.untested().is_none()) => None,
            Some(longest) => longest.untested(),
            None => untested("there is no generator"),
        }
    }
}

impl SourceCounts {
    fn add(&mut self, trial: &Trial, decision: Decision) {
        self.rounds += 1;
        let hash = trial.input.hash;

        match decision {
            Decision::Skipped(role) => return self.skip(role, trial.trouble()),
            Decision::Passed => self.checked += 1,
            _ if trial.evidence().has_no_sure_answer => {
                self.without_sure_answer += 1;
                self.last_trouble = Some(trial.trouble());
                return;
            }
            _ => {}
        }
        self.has_varied |= *self.first_hash.get_or_insert(hash) != hash;
    }

    fn skip(&mut self, role: Role, cause: String) {
        self.skipped += 1;
        self.last_skip = Some(Untested { role, cause });
    }

    fn has_only_skipped(&self, round: Round) -> bool {
        let most = match round.source {
            source if source.has_one_input() => 1,
            source if source.is(Role::Validator) => MOST_SKIPPED_VALIDATOR_ROUNDS,
            _ => MOST_SKIPPED_ROUNDS,
        };
        self.skipped >= most && self.skipped == self.rounds
    }

    /// Inputs with no sure answer do not count against the others, as long as enough of those are left.
    fn untested(&self) -> Option<Untested> {
        let is_stuck = self.rounds >= ROUNDS_THAT_SHOW_SAMENESS && !self.has_varied;
        let is_checked = 2 * self.checked + self.without_sure_answer >= self.rounds
            && 10 * self.checked >= self.rounds;

        if 2 * self.skipped > self.rounds {
            self.last_skip.clone()
        } else if !is_checked {
            let cause = self.last_trouble.clone().unwrap_or("no brute gave answers".into());
            Some(Untested { role: Role::Brute, cause })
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
        SourceCounts {
            rounds: 10,
            skipped,
            checked,
            has_varied,
            last_skip,
            ..SourceCounts::default()
        }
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
            (
                small,
                0,
                vec![("a", SourceCounts { without_sure_answer: 7, ..counts(3, 0, true) })],
                None,
            ),
            (
                small,
                0,
                vec![("a", SourceCounts { without_sure_answer: 10, ..counts(0, 0, false) })],
                Some(Role::Brute),
            ),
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
