//! Decides by comparing the output with the expected one, where that can decide.

use super::ruling::Finding;
use super::{Compared, DecidedBy, FinishedRun, Verdict};
use crate::compare::{self, Comparison, Difference, Mismatch};
use crate::util::error::{At, Result};
use crate::workspace::{Case, Doubt, Problem};

const NEEDS_CHECKER: &str = "a special judge (스페셜 저지) may accept this other output. \
    Add a checker (stress creates a starter), or submit with copy --force";
const NEEDS_TOLERANCE: &str = "a special judge (스페셜 저지) may accept this other output. \
    Set float-tolerance in Cargo.toml, add a checker, or submit with copy --force";

/// For a case that has an answer.
pub(super) fn examine(
    problem: &Problem,
    mut rule: Comparison,
    case: &Case,
    run: &FinishedRun,
) -> Result<(Finding, DecidedBy)> {
    let answer = case.answer.clone().unwrap_or_default();
    let (expected, actual) = (&mut case.answer_text()?, &mut run.output()?);
    let mut difference = compare::first_difference(rule, expected, actual).at(&answer)?;

    // Looking a doubt up means reading the whole case, so that waits for a difference.
    if difference.is_some() && problem.doubt_about(case)? == Some(Doubt::BorrowedSpacing) {
        rule = rule.ignoring_white_space();
        difference = compare::first_difference(rule, expected, actual).at(&answer)?;
    }

    let finding = match &difference {
        None => Finding::Right,
        Some(found) if problem.is_special() => {
            on_special_judge(rule, found, compare::has_a_decimal(expected)?)
        }
        Some(found) => rejection(found),
    };
    let compared = Compared { rule, answer, stand_in: None, difference };
    Ok((finding, DecidedBy::Comparison(compared)))
}

pub(super) fn is_the_answer(rule: Comparison, case: &Case, run: &FinishedRun) -> Result<bool> {
    let difference = compare::first_difference(rule, &mut case.answer_text()?, &mut run.output()?)?;
    Ok(case.answer.is_some() && difference.is_none())
}

/// A number outside the tolerance is wrong, whatever the kind is.
pub(super) fn may_be_another_answer(decided_by: &DecidedBy) -> bool {
    decided_by.difference().is_some_and(|found| found.mismatch != Mismatch::DistantDecimals)
}

fn rejection(difference: &Difference) -> Finding {
    Finding::Wrong(match difference.mismatch {
        Mismatch::WhiteSpace => Verdict::PresentationError.because("only the white space differs"),
        _ => Verdict::WrongAnswer.because(difference.remark.clone().unwrap_or_default()),
    })
}

/// Another output may be right too, unless a number is outside the tolerance. Beside decimals,
/// an integer is seldom what the tolerance is about: it may be one choice among several.
fn on_special_judge(rule: Comparison, difference: &Difference, has_decimals: bool) -> Finding {
    match difference.mismatch {
        Mismatch::DistantDecimals => rejection(difference),
        Mismatch::DistantIntegers if !has_decimals => rejection(difference),
        _ if has_decimals && rule.tolerance.is_none() => Finding::AnotherAnswer(NEEDS_TOLERANCE),
        _ => Finding::AnotherAnswer(NEEDS_CHECKER),
    }
}
