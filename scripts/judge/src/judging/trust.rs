//! The rule for checkers: whether what one has said about an output counts.

use super::Verdict;
use crate::util::error::Result;

/// What can be found out about a checker by running it again, on other files.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Probe {
    AcceptsNonsense,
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
    AcceptsNonsense,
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
    pub is_borrowed: bool,
    pub has_answer: bool,
}

/// `probe` runs the checker, so it is asked only what matters for this claim.
pub fn trust(claim: Claim, probe: impl Fn(Probe) -> Result<bool>) -> Result<Trust> {
    if probe(Probe::AcceptsNonsense)? {
        return Ok(Trust::AcceptsNonsense);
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
    fn each_row_of_the_rule() {
        let own = |verdict| Claim { verdict: Some(verdict), is_borrowed: false, has_answer: true };
        let (accepts, rejects) = (own(Verdict::Accepted), own(Verdict::WrongAnswer));
        let borrowed = |claim| Claim { is_borrowed: true, ..claim };
        let unanswered = |claim| Claim { has_answer: false, ..claim };
        let crashes = Claim { verdict: None, ..accepts };

        let rows: &[(Claim, &[Probe], Trust)] = &[
            (accepts, &[AcceptsNonsense, AcceptsSwappedFiles], Trust::AcceptsNonsense),
            (rejects, &[AcceptsNonsense], Trust::AcceptsNonsense),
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
