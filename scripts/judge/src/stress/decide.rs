//! What one input shows. This is the only place that decides whether a solution is blamed.

use crate::judging::Verdict;
use crate::workspace::Role;

/// What the programs did on one input. The default is what is known before any has run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Evidence {
    /// A validator allows inputs that the judge's data never has.
    pub is_from_validator: bool,
    /// And no case's input is.
    pub input_is_empty: bool,
    /// And no case's answer is.
    pub answer_is_empty: bool,
    /// It has no answer, since two brutes disagree or a borrowed one overflows.
    pub has_no_sure_answer: bool,
    pub crashing_brutes: CrashingBrutes,
    pub borrowed_checker_crashes: bool,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum CrashingBrutes {
    /// Also when there is no brute, or when it is too slow.
    #[default]
    None,
    Some,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decision {
    /// With the helper that is at fault.
    Skipped(Role),
    Passed,
    /// The solution ended well, and nothing could check its output.
    Unchecked,
    Unsure,
    /// It is saved as a case.
    Failure,
}

/// The first row that fits.
pub fn decide(evidence: Evidence) -> Decision {
    use Decision::{Failure, Passed, Skipped, Unchecked, Unsure};

    match (evidence.crashing_brutes, evidence.verdict) {
        _ if evidence.input_is_empty => Skipped(Role::Generator),
        (CrashingBrutes::All, _) => Skipped(Role::Brute),
        _ if evidence.borrowed_checker_crashes => Skipped(Role::Checker),
        // A program in C++ reads on where the input is broken, while one in Rust or Python stops.
        (CrashingBrutes::Some, Verdict::RuntimeError) => Skipped(Role::Brute),
        (_, Verdict::Accepted) => Passed,
        (_, Verdict::Ran) => Unchecked,
        _ if evidence.answer_is_empty => Skipped(Role::Brute),
        (_, Verdict::Unsure) => Unsure,
        _ if evidence.is_from_validator || evidence.has_no_sure_answer => Unsure,
        _ => Failure,
    }
}

#[cfg(test)]
mod tests {
    use super::CrashingBrutes as Crash;
    use super::Decision::*;
    use super::*;
    use Verdict::{Accepted, MemoryLimit, Ran, RuntimeError, TimeLimit, WrongAnswer};

    #[test]
    fn each_row_of_the_table() {
        let of = |verdict| Evidence { verdict, ..Evidence::default() };

        for (evidence, decision) in [
            (Evidence { input_is_empty: true, ..of(Accepted) }, Skipped(Role::Generator)),
            (Evidence { crashing_brutes: Crash::All, ..of(Ran) }, Skipped(Role::Brute)),
            (Evidence { has_no_sure_answer: true, ..of(RuntimeError) }, Unsure),
            (Evidence { has_no_sure_answer: true, ..of(Ran) }, Unchecked),
            (Evidence { borrowed_checker_crashes: true, ..of(Ran) }, Skipped(Role::Checker)),
            (Evidence { crashing_brutes: Crash::Some, ..of(RuntimeError) }, Skipped(Role::Brute)),
            (Evidence { crashing_brutes: Crash::Some, ..of(WrongAnswer) }, Failure),
            (Evidence { answer_is_empty: true, ..of(Accepted) }, Passed),
            (Evidence { is_from_validator: true, ..of(Accepted) }, Passed),
            (Evidence { is_from_validator: true, ..of(Ran) }, Unchecked),
            (Evidence { answer_is_empty: true, ..of(RuntimeError) }, Skipped(Role::Brute)),
            (Evidence { answer_is_empty: true, ..of(Verdict::Unsure) }, Skipped(Role::Brute)),
            (of(Verdict::Unsure), Unsure),
            (Evidence { is_from_validator: true, ..of(TimeLimit) }, Unsure),
            (of(RuntimeError), Failure),
            (of(MemoryLimit), Failure),
        ] {
            assert_eq!(decide(evidence), decision, "{evidence:?}");
        }
    }

    #[test]
    fn in_every_combination_only_a_failure_that_nothing_excuses_is_saved() {
        let failures = [
            WrongAnswer,
            Verdict::PresentationError,
            TimeLimit,
            MemoryLimit,
            Verdict::OutputLimit,
            RuntimeError,
        ];

        for verdict in failures.into_iter().chain([Accepted, Ran, Verdict::Unsure]) {
            for brutes in [Crash::None, Crash::Some, Crash::All] {
                for flags in 0..32 {
                    let evidence = Evidence {
                        is_from_validator: flags & 1 != 0,
                        input_is_empty: flags & 2 != 0,
                        answer_is_empty: flags & 4 != 0,
                        borrowed_checker_crashes: flags & 8 != 0,
                        has_no_sure_answer: flags & 16 != 0,
                        crashing_brutes: brutes,
                        verdict,
                    };
                    let brutes_are_sure =
                        brutes == Crash::None || (brutes == Crash::Some && verdict != RuntimeError);
                    let is_due = failures.contains(&verdict) && flags == 0 && brutes_are_sure;

                    assert_eq!(decide(evidence) == Failure, is_due, "{evidence:?}");
                    assert!(decide(evidence) != Passed || verdict == Accepted, "{evidence:?}");
                }
            }
        }
    }
}
