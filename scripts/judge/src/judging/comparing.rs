//! Decides by comparing the output with the expected one, where that can decide.

use super::{DecidedBy, JudgedRun, Verdict};
use crate::compare::{self, Comparison, Difference, Mismatch};
use crate::formats::{Text, TextKind};
use crate::util::error::{At, Result};
use crate::workspace::{Case, Problem};
use std::path::Path;

const NEEDS_CHECKER: &str = "a special judge (스페셜 저지) may accept this other output. \
    Add a checker (stress creates a starter), or submit with copy --force";
const NEEDS_TOLERANCE: &str = "a special judge (스페셜 저지) may accept this other output. \
    Set float-tolerance in Cargo.toml, add a checker, or submit with copy --force";

pub(super) fn decide(
    problem: &Problem,
    rule: Comparison,
    answer: &Path,
    judged: &mut JudgedRun,
) -> Result {
    let expected = &mut Text::open(answer, TextKind::Saved)?;
    let actual = &mut Text::open(&judged.solution.files.stdout, TextKind::Printed)?;
    let difference = compare::first_difference(rule, expected, actual).at(answer)?;

    let (verdict, reason) = match &difference {
        None => (Verdict::Accepted, ""),
        Some(found) if problem.is_special() => {
            on_special_judge(rule, found, compare::has_a_decimal(expected)?)
        }
        Some(found) => rejection(found),
    };
    judged.decide(verdict, reason);

    judged.decided_by = DecidedBy::Comparison { rule, answer: answer.into(), difference };
    Ok(())
}

pub(super) fn is_the_answer(rule: Comparison, case: &Case, judged: &JudgedRun) -> Result<bool> {
    let actual = &mut Text::open(&judged.solution.files.stdout, TextKind::Printed)?;
    let difference = compare::first_difference(rule, &mut case.answer_text()?, actual)?;
    Ok(case.answer.is_some() && difference.is_none())
}

fn rejection(difference: &Difference) -> (Verdict, &str) {
    match difference.mismatch {
        Mismatch::WhiteSpace => (Verdict::PresentationError, "only the white space differs"),
        _ => (Verdict::WrongAnswer, difference.remark.as_deref().unwrap_or("")),
    }
}

/// Another output may be right too, unless a number is outside the tolerance. Beside decimals,
/// an integer is seldom what the tolerance is about: it may be one choice among several.
fn on_special_judge(
    rule: Comparison,
    difference: &Difference,
    has_decimals: bool,
) -> (Verdict, &str) {
    match difference.mismatch {
        Mismatch::DistantDecimals => rejection(difference),
        Mismatch::DistantIntegers if !has_decimals => rejection(difference),
        _ if has_decimals && rule.tolerance.is_none() => (Verdict::Unsure, NEEDS_TOLERANCE),
        _ => (Verdict::Unsure, NEEDS_CHECKER),
    }
}
