//! Whether the way in which a case was copied or saved can explain a rejected output.

use super::FinishedRun;
use crate::compare::{self, Comparison};
use crate::formats::text::Letters;
use crate::formats::{Text, TextKind};
use crate::import::page;
use crate::util::error::Result;
use crate::util::paths::shown;
use crate::workspace::{Case, Doubt};
use std::path::Path;

/// An output that is longer than the answer by more than this is wrong for another reason.
const MOST_EXTRA_BYTES: u64 = 1 << 20;
const SETTLE: &str = "To settle it, copy the page in the browser and use import";

/// What to say, if it can.
pub(super) fn explain(
    doubt: Option<Doubt>,
    rule: Comparison,
    case: &Case,
    run: &FinishedRun,
) -> Result<Option<String>> {
    let (explain, file): (fn(_, &str, &str, &str) -> _, _) = match (doubt, &case.answer) {
        (Some(Doubt::GuessedBorders), Some(file)) => (about_borders, file),
        (Some(Doubt::StrippedLines), Some(file)) => (about_line_ends, file),
        (_, Some(file)) if case.answer_text()?.letters()? == Letters::Other => {
            let may_be_right = run.output()?.letters()? == Letters::Utf8;
            return Ok(may_be_right.then(|| about_encoding(file)));
        }
        _ => return Ok(None),
    };

    let answer = case.answer_text()?.into_string()?;
    if run.usage.output_bytes > answer.len() as u64 + MOST_EXTRA_BYTES {
        return Ok(None);
    }
    Ok(explain(rule, &answer, &run.output()?.into_string()?, &shown(file)))
}

pub(super) fn about_encoding(answer: &Path) -> String {
    format!("the output is UTF-8, and {} is not. Save that file as UTF-8", shown(answer))
}

fn about_borders(rule: Comparison, answer: &str, output: &str, file: &str) -> Option<String> {
    if let Some(rest) = rest_after(rule, answer, output) {
        let first_line = rest.lines().next().unwrap_or_default();
        return Some(format!(
            "is the rest of the sample, from \"{first_line:.40}\" on, an explanation? \
             Then delete it in {file}. If not, the output is too short"
        ));
    }

    let was_cut = rest_after(rule, output, answer).is_some_and(page::starts_with_border);
    let has_spacing = accepts(rule, answer.trim_start_matches('\n'), output);
    (was_cut || has_spacing)
        .then(|| format!("this sample's borders were guessed from text. {SETTLE}"))
}

fn about_line_ends(rule: Comparison, answer: &str, output: &str, file: &str) -> Option<String> {
    let lines: Vec<&str> = output.split('\n').map(|line| line.trim_end_matches(' ')).collect();

    accepts(rule, answer, &lines.join("\n")).then(|| {
        format!("only spaces at the ends of lines differ, and Competitive Companion may have removed them from {file}. {SETTLE}")
    })
}

/// What `text` has after its first lines, if those are `start`. Both must hold something.
fn rest_after<'a>(rule: Comparison, text: &'a str, start: &str) -> Option<&'a str> {
    let count = start.trim_end().lines().count();
    let length = text.split_inclusive('\n').take(count).map(str::len).sum();
    let (first_lines, rest) = text.split_at(length);

    let has_both = count > 0 && !rest.trim().is_empty();
    (has_both && accepts(rule, first_lines, start)).then(|| rest.trim_start())
}

fn accepts(rule: Comparison, answer: &str, output: &str) -> bool {
    let expected = &mut Text::of(answer.as_bytes(), TextKind::Saved);
    let actual = &mut Text::of(output.as_bytes(), TextKind::Printed);
    compare::first_difference(rule, expected, actual) == Ok(None)
}
