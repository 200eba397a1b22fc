//! Picks the likely cause of a failure.

use super::io_style::IoStyle;
use crate::compare::{self, Comparison, Difference, Mismatch, Mode};
use crate::formats::text::Letters;
use crate::formats::{json, Text, TextKind};
use crate::judging::inexact_case::about_encoding;
use crate::judging::{Compared, DecidedBy, FinishedRun, JudgedRun, Panic, Verdict};
use crate::process::{Stop, Usage};
use crate::util::error::Result;
use crate::workspace::signature::{Signature, EDITOR_DECIDES};
use crate::workspace::{Case, Form, Problem};
use std::collections::HashSet;

const OVERFLOW: &str = "A wider type, such as i64 or i128, is the usual cure.\n\
    If a wrap is meant, use wrapping_add or the like.";
const FLUSH: &str = "both sides seem to be waiting. Flush after each line that you write";
const WAITS_FOR_THE_END: &str =
    "it reads all of stdin first, but a dialogue has no end to wait for.\n\
    The default template reads only what it needs";
const WAITS: &str =
    "both sides are waiting. It may be reading a line that the interactor never sends";
const MIXED_PRINTING: &str =
    "it prints with both println! and out, which do not keep their order.\n\
    Print everything with writeln!(out, ..), and debugging text with eprintln!";
const SLOW_PRINTING: &str =
    "it printed very many lines, and println! sends each one by itself, which is slow.\n\
    Print with writeln!(out, ..), or through a BufWriter";
const LOST_OUTPUT: &str =
    "the output stops short, and process::exit loses what is still in a buffer.\n\
    Call out.flush() before it, or use return";
const ON_NODE: &str = "there usize has 32 bits, an argument must be below 2^53,\n\
    and a recursion can overflow the stack at 5,000 calls";
const FLOOD: &str = "it prints more than the interactor reads. Read each reply before you go on";
const STRAY_PRINT: &str = "stdout must hold only the result. Print debugging text with eprintln!";
const LINE_ENDS: &str = "only spaces at the ends of lines differ. Do not print extra ones";
const NEGATIVE_ZERO: &str =
    "only the sign of a zero differs. A tiny negative number is printed as -0,\n\
    so make it 0.0 before you print it";
const DECIMALS: &str =
    "only nearby decimals differ. If the problem allows an error (스페셜 저지),\n\
    set float-tolerance to it in Cargo.toml";

/// `println!` takes some microseconds a line, so this many lines were a real part of the time.
const SLOW_LINES_PER_MS: u64 = 50;
const LEAST_SLOW_LINES: u64 = 20_000;

type Hint = Option<&'static str>;

pub fn for_debug_panic(panic: &Panic) -> String {
    let Panic { message, place } = panic;

    if panic.is_overflow() {
        return format!("{message} at {place}\n{OVERFLOW}");
    }
    format!("the debug build panics at {place}: {message}")
}

pub fn find(problem: &Problem, case: &Case, judged: &JudgedRun) -> Result<Option<String>> {
    let FinishedRun { usage, source, .. } = &judged.run;
    let io_style = &IoStyle::of(source);
    let reads_stdin = problem.form == Form::Stdin;

    let hint = match &judged.decided_by {
        _ if judged.is_on_node => {
            matches!(judged.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
                .then_some(ON_NODE)
        }
        _ if judged.verdict == Verdict::MemoryLimit && reads_stdin => {
            return Ok(io_style.for_memory_limit(
                case.input_bytes(),
                usage.memory_kb,
                problem.settings.memory_limit_mb,
            ));
        }
        DecidedBy::Interactor(_) if usage.stop == Some(Stop::Wall) => {
            Some(for_stuck_dialogue(usage, io_style))
        }
        DecidedBy::Nothing if judged.verdict == Verdict::TimeLimit && io_style.has_println => {
            let many = LEAST_SLOW_LINES.max(SLOW_LINES_PER_MS * usage.cpu_ms);
            let counts = count_bytes(&mut judged.run.output()?)?;
            (counts[usize::from(b'\n')] >= many).then_some(SLOW_PRINTING)
        }
        _ if io_style.exits_without_flush && stops_short(judged) => Some(LOST_OUTPUT),
        DecidedBy::Comparison(Compared { rule, answer, difference: Some(difference), .. }) => {
            let expected = &mut Text::open(answer, TextKind::Saved)?;
            let actual = &mut judged.run.output()?;

            if expected.letters()? == Letters::Other && actual.letters()? == Letters::Ascii {
                return Ok(Some(about_encoding(answer)));
            }
            if let Some(hint) = for_quotes(problem, expected, actual)? {
                return Ok(Some(hint));
            }
            if reads_stdin
                && io_style.mixes_printing
                && is_out_of_order(difference, expected, actual)?
            {
                Some(MIXED_PRINTING)
            } else if difference.mismatch == Mismatch::WhiteSpace {
                for_white_space(expected, actual)?
            } else if let Some(places) = places_if_only_form_differs(expected, actual)? {
                return Ok(Some(format!("the numbers are equal, but written in another form. Print them with {{:.{places}}}")));
            } else {
                for_tokens(problem, *rule, expected, actual)?
            }
        }
        _ => None,
    };
    Ok(hint.map(String::from))
}

fn stops_short(judged: &JudgedRun) -> bool {
    let printed = judged.run.usage.output_bytes;

    match &judged.decided_by {
        DecidedBy::Comparison(Compared { difference: Some(first), .. }) => {
            first.actual_offset >= printed
        }
        DecidedBy::Checker(_) => printed == 0,
        _ => false,
    }
}

fn for_stuck_dialogue(usage: &Usage, io_style: &IoStyle) -> &'static str {
    if io_style.reads_all_at_once {
        WAITS_FOR_THE_END
    } else if usage.left_unread {
        FLOOD
    } else if io_style.needs_no_flush {
        WAITS
    } else {
        FLUSH
    }
}

fn for_white_space(expected: &mut Text, actual: &mut Text) -> Result<Hint> {
    let answer = expected.whole_if_short()?.unwrap_or_default();
    let is_padded = answer.lines().any(|line| line.ends_with(' '));
    Ok((!is_padded && are_equal_after(trim_line_ends, expected, actual)?).then_some(LINE_ENDS))
}

/// Whether the output has the answer's bytes in another order.
fn is_out_of_order(
    difference: &Difference,
    expected: &mut Text,
    actual: &mut Text,
) -> Result<bool> {
    let (wanted, printed) = (count_bytes(expected)?, count_bytes(actual)?);
    let is_equal = |byte: u8| wanted[usize::from(byte)] == printed[usize::from(byte)];

    let has_same_letters = (b'!'..=u8::MAX).all(is_equal);
    Ok(match difference.mismatch {
        Mismatch::WhiteSpace => is_equal(b'\n') && is_equal(b' '),
        _ => has_same_letters || has_every_token(expected, actual)?,
    })
}

/// So it is with a line of debugging text among the right ones. False for long texts.
fn has_every_token(expected: &mut Text, actual: &mut Text) -> Result<bool> {
    let (Some(answer), Some(output)) = (expected.whole_if_short()?, actual.whole_if_short()?)
    else {
        return Ok(false);
    };
    let printed: HashSet<&str> = output.split_whitespace().collect();
    Ok(answer.split_whitespace().all(|token| printed.contains(token)))
}

/// How often the text has each byte.
fn count_bytes(text: &mut Text) -> Result<[u64; 256]> {
    let mut counts = [0; 256];
    text.rewind()?;

    while let Some(byte) = text.next_byte()? {
        counts[usize::from(byte)] += 1;
    }
    Ok(counts)
}

fn for_quotes(problem: &Problem, expected: &mut Text, actual: &mut Text) -> Result<Option<String>> {
    let Some(Signature { result, .. }) = problem.signature() else { return Ok(None) };
    let has_quotes = expected.whole_if_short()?.is_some_and(|answer| answer.contains('"'));
    let holds = if has_quotes { "a string" } else { "no string" };

    Ok(are_equal_after(remove_quotes, expected, actual)?.then(|| {
        format!("only quotes differ: the expected output has {holds}, and solution returns {result}.\n{EDITOR_DECIDES}")
    }))
}

fn for_tokens(
    problem: &Problem,
    rule: Comparison,
    expected: &mut Text,
    actual: &mut Text,
) -> Result<Hint> {
    let Comparison { mode, tolerance } = rule;
    if mode == Mode::Json && json::require_one_value(actual).is_err() {
        return Ok(Some(STRAY_PRINT));
    }

    if are_equal_after(remove_signs_of_zeros, expected, actual)? {
        return Ok(Some(NEGATIVE_ZERO));
    }

    // On a special judge, the verdict's own line offers a tolerance. An equal number needs none.
    let is_kind_open = !problem.is_special() && !problem.is_known_plain();
    let may_need_tolerance =
        tolerance.is_none() && is_kind_open && compare::has_a_decimal(expected)?;
    if may_need_tolerance
        && compare::only_nearby_decimals_differ(mode, expected, actual)?
        && !are_equal_after(as_numbers, expected, actual)?
    {
        return Ok(Some(DECIMALS));
    }
    Ok(None)
}

/// For `100.0` against `100`: how many decimal places the expected numbers have, if they all have as many.
fn places_if_only_form_differs(expected: &mut Text, actual: &mut Text) -> Result<Option<usize>> {
    let (Some(answer), Some(output)) = (expected.whole_if_short()?, actual.whole_if_short()?)
    else {
        return Ok(None);
    };
    let (wanted, printed) = (answer.split_whitespace(), output.split_whitespace());
    if wanted.clone().count() != printed.clone().count() {
        return Ok(None);
    }

    let mut all_places = HashSet::new();
    for (wanted, printed) in wanted.zip(printed).filter(|(wanted, printed)| wanted != printed) {
        let is_equal = wanted.parse::<f64>().is_ok_and(|number| printed.parse() == Ok(number));
        if !is_equal || places_of(wanted) == places_of(printed) || wanted.contains(['e', 'E']) {
            return Ok(None);
        }
        all_places.insert(places_of(wanted));
    }
    Ok(all_places.iter().next().copied().filter(|_| all_places.len() == 1))
}

fn places_of(number: &str) -> usize {
    number.split_once('.').map_or(0, |(_, fraction)| fraction.len())
}

/// False for long texts, which are not read whole.
fn are_equal_after(change: fn(&str) -> String, left: &mut Text, right: &mut Text) -> Result<bool> {
    Ok(match (left.whole_if_short()?, right.whole_if_short()?) {
        (Some(left), Some(right)) => change(left.trim_end()) == change(right.trim_end()),
        _ => false,
    })
}

fn trim_line_ends(text: &str) -> String {
    text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

fn remove_quotes(text: &str) -> String {
    text.replace('"', "").replace(", ", ",")
}

fn as_numbers(text: &str) -> String {
    let number = |token: &str| token.parse().map_or(token.into(), |number: f64| number.to_string());
    text.split_whitespace().map(number).collect::<Vec<String>>().join(" ")
}

fn remove_signs_of_zeros(text: &str) -> String {
    let tokens = text.split_whitespace().map(|token| match token.parse() {
        Ok(0.0) => token.trim_start_matches('-'),
        _ => token,
    });
    tokens.collect::<Vec<_>>().join(" ")
}
