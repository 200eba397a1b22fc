//! The rule for checkers: whether what one has said about an output counts.

use super::Verdict;
use crate::util::error::Result;

/// Why no verdict of a checker counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    AcceptsNonsense,
    AcceptsNoOutput,
    /// It may crash, but it never says no.
    RejectsNothing,
}

/// What can be found out about a checker by running it again, on other files.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Probe {
    /// This case's answer, given as the output.
    AcceptsTheAnswer,
    /// The same for any stored case.
    AcceptsAStoredAnswer,
    /// The output and the answer, each in the other's place.
    AcceptsSwappedFiles,
    /// The output, with nonsense for ANSWER.
    AcceptsWithoutTheAnswer,
    /// Another ANSWER changes its verdict.
    DependsOnAnswer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trust {
    Counts,
    Flawed(Flaw),
    /// It may reject everything.
    AcceptsNoAnswer,
    /// It may have judged the answer, and not the output.
    MayTakeAnotherOrder,
    NeedsTheMissingAnswer,
}

/// What a checker has said about one output.
#[derive(Clone, Copy)]
pub struct Claim {
    /// `None` when the checker itself failed.
    pub verdict: Option<Verdict>,
    pub flaw: Option<Flaw>,
    pub is_borrowed: bool,
    pub has_answer: bool,
}

/// From its verdicts on outputs that are wrong. It has none where it crashes.
pub fn flaw_of(
    on_nonsense: Option<Verdict>,
    on_no_output: Option<Verdict>,
    answer_has_text: bool,
    rejects_other_digits: impl Fn() -> Result<bool>,
) -> Result<Option<Flaw>> {
    Ok(match (on_nonsense, on_no_output) {
        (Some(Verdict::Accepted), _) => Some(Flaw::AcceptsNonsense),
        (_, Some(Verdict::Accepted)) if answer_has_text => Some(Flaw::AcceptsNoOutput),
        (None, None | Some(Verdict::Accepted)) if !rejects_other_digits()? => {
            Some(Flaw::RejectsNothing)
        }
        _ => None,
    })
}

/// `probe` runs the checker, so it is asked only what matters for this claim.
pub fn trust(claim: Claim, probe: impl Fn(Probe) -> Result<bool>) -> Result<Trust> {
    match (claim.flaw, claim.verdict) {
        // The cause of its own failure is of more use.
        (None, _) | (Some(Flaw::RejectsNothing), None) => {}
        (Some(flaw), _) => return Ok(Trust::Flawed(flaw)),
    }
    if !claim.has_answer && probe(Probe::DependsOnAnswer)? {
        return Ok(Trust::NeedsTheMissingAnswer);
    }

    match claim.verdict {
        Some(Verdict::Accepted) if claim.has_answer => {
            let has_judged_the_output = probe(Probe::AcceptsSwappedFiles)?
                || probe(Probe::AcceptsWithoutTheAnswer)?
                || !probe(Probe::AcceptsTheAnswer)?;
            if !has_judged_the_output {
                return Ok(Trust::MayTakeAnotherOrder);
            }
        }
        Some(verdict) if verdict.is_rejection() && claim.is_borrowed => {
            let can_accept = probe(Probe::AcceptsAStoredAnswer)?
                || (claim.has_answer && probe(Probe::AcceptsTheAnswer)?);
            if !can_accept {
                return Ok(Trust::AcceptsNoAnswer);
            }
        }
        _ => {}
    }
    Ok(Trust::Counts)
}

#[cfg(test)]
mod tests {
    use super::Probe::*;
    use super::*;

    #[test]
    fn a_checker_must_say_no_to_a_wrong_output_and_yes_to_none() {
        let (yes, no, crash) = (Some(Verdict::Accepted), Some(Verdict::WrongAnswer), None);

        for (on_nonsense, on_no_output, has_text, rejects_digits, flaw) in [
            (yes, no, true, true, Some(Flaw::AcceptsNonsense)),
            (no, yes, true, true, Some(Flaw::AcceptsNoOutput)),
            (no, yes, false, false, None),
            (crash, yes, false, false, Some(Flaw::RejectsNothing)),
            (crash, crash, true, false, Some(Flaw::RejectsNothing)),
            (crash, crash, true, true, None),
            (crash, no, true, false, None),
        ] {
            assert_eq!(
                flaw_of(on_nonsense, on_no_output, has_text, || Ok(rejects_digits)),
                Ok(flaw)
            );
        }
    }

    #[test]
    fn each_row_of_the_rule() {
        let own = |verdict| Claim {
            verdict: Some(verdict),
            flaw: None,
            is_borrowed: false,
            has_answer: true,
        };
        let (accepts, rejects) = (own(Verdict::Accepted), own(Verdict::WrongAnswer));
        let borrowed = |claim| Claim { is_borrowed: true, ..claim };
        let unanswered = |claim| Claim { has_answer: false, ..claim };
        let flawed = |claim| Claim { flaw: Some(Flaw::RejectsNothing), ..claim };
        let crashes = Claim { verdict: None, ..accepts };

        let rows: &[(Claim, &[Probe], Trust)] = &[
            (flawed(accepts), &[AcceptsSwappedFiles], Trust::Flawed(Flaw::RejectsNothing)),
            (flawed(rejects), &[], Trust::Flawed(Flaw::RejectsNothing)),
            (flawed(crashes), &[], Trust::Counts),
            (rejects, &[], Trust::Counts),
            (borrowed(rejects), &[], Trust::AcceptsNoAnswer),
            (borrowed(own(Verdict::PresentationError)), &[], Trust::AcceptsNoAnswer),
            (borrowed(rejects), &[AcceptsTheAnswer], Trust::Counts),
            (borrowed(rejects), &[AcceptsAStoredAnswer], Trust::Counts),
            (unanswered(borrowed(rejects)), &[AcceptsTheAnswer], Trust::AcceptsNoAnswer),
            (unanswered(borrowed(rejects)), &[AcceptsAStoredAnswer], Trust::Counts),
            (accepts, &[AcceptsTheAnswer], Trust::MayTakeAnotherOrder),
            (borrowed(accepts), &[AcceptsTheAnswer], Trust::MayTakeAnotherOrder),
            (accepts, &[AcceptsTheAnswer, AcceptsSwappedFiles], Trust::Counts),
            (accepts, &[AcceptsTheAnswer, AcceptsWithoutTheAnswer], Trust::Counts),
            (accepts, &[DependsOnAnswer], Trust::Counts),
            (unanswered(accepts), &[], Trust::Counts),
            (unanswered(accepts), &[DependsOnAnswer], Trust::NeedsTheMissingAnswer),
            (unanswered(rejects), &[DependsOnAnswer], Trust::NeedsTheMissingAnswer),
            (unanswered(crashes), &[DependsOnAnswer], Trust::NeedsTheMissingAnswer),
            (borrowed(crashes), &[], Trust::Counts),
        ];
        for (row, &(claim, holding, expected)) in rows.iter().enumerate() {
            assert_eq!(
                trust(claim, |probe| Ok(holding.contains(&probe))),
                Ok(expected),
                "row {row}"
            );
        }
    }
}
