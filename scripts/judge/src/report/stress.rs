//! Prints how a stress run went.

use super::{console, megabytes, visible, Report, Stream};
use crate::explain::Detail;
use crate::judging::Verdict;
use crate::stress::{Counterexample, Glimpse, Search, Stress, Summary};
use crate::workspace::{HelperFile, Problem, Role};
use std::time::Duration;

/// Most problems allow an input of at least this length.
const LARGE_INPUT_BYTES: usize = 100_000;
/// Nobody solves a longer input by hand.
const HAND_INPUT_BYTES: usize = 1000;
const GLIMPSE_COLUMNS: usize = 30;
/// Of a compiler's error about a borrowed helper.
const WARNING_LINES: usize = 12;

pub fn helpers_in_use(stress: &Stress, brute: Option<&HelperFile>) {
    let Stress { problem, helpers, decider, .. } = stress;

    let files = helpers
        .of_inputs()
        .map(|helper| &helper.file)
        .chain(brute)
        .chain(decider.borrowed_checker());
    let (borrowed, own): (Vec<_>, Vec<_>) = files.partition(|file| file.is_borrowed());

    let mut names: Vec<String> = borrowed.iter().map(|file| file.name().into()).collect();
    if !problem.shared.inputs.is_empty() {
        names.push(counted(problem.shared.inputs.len(), "fixed input"));
    }
    if !names.is_empty() {
        let own: String = own.iter().map(|file| format!("; your {}", file.name())).collect();
        console::say(&format!("borrowed from {}: {}{own}", problem.shared.label, names.join(", ")));
    }

    warnings(decider.unused_checkers());
    warnings(
        [Role::Generator, Role::Brute].into_iter().filter_map(|role| problem.about_starter(role)),
    );
    if let Some(Err(cause)) = &stress.on_node {
        warnings([format!(
            "only the native build is tried, and the site runs the JavaScript file: {cause}"
        )]);
    }
}

pub fn warnings(warnings: impl IntoIterator<Item = String>) {
    for warning in warnings {
        console::warn(&Vec::from_iter(warning.lines().take(WARNING_LINES)).join("\n"));
    }
}

/// What has gone wrong with the helpers since the last call.
pub fn news(search: &mut Search) {
    warnings(search.warnings.drain(..));

    if let (Some(fault), 0, None) =
        (search.summary.validators_fault.take(), search.summary.largest_rounds, &search.failure)
    {
        warnings([format!("no large input was tried from the problem's own bounds: {fault}")]);
    }
}

pub fn about_borrowed_answer(source: &str) -> String {
    format!("The expected output is someone else's, and can be wrong. It is from {source}")
}

/// One line, while a shorter input is looked for.
pub fn first_failure(problem: &Problem, failure: &Counterexample) {
    let (verdict, bytes) = (failure.outcome.verdict.code(), failure.input.bytes);
    let beginning = beginning_of(&failure.input);
    console::say(&format!(
        "{} gets {verdict} on an input of {bytes} bytes: {beginning}",
        problem.id
    ));
}

/// A failure, or a lead.
pub fn counterexample(stress: &Stress, name: &str, caught: &Counterexample) {
    if let (Some(Ok(on_node)), true) = (&stress.on_node, caught.is_on_node) {
        console::say(&on_node.about_failure());
    }
    Report::new(Stream::Out, Detail::Usual).case(stress.problem, name, &caught.outcome);
    console::say(&format!("This input is from: {}", caught.round));

    let Some(source) = &caught.borrowed_from else { return };
    if caught.outcome.verdict.is_rejection() || caught.outcome.verdict == Verdict::Unsure {
        console::say(&about_borrowed_answer(source));
    }
    if caught.outcome.verdict.is_rejection() && caught.input.bytes <= HAND_INPUT_BYTES {
        console::say(&format!(
            "  If you doubt it, solve this input by hand. If you were right, delete the case,\n  \
             and write {}, which is then used in its place.",
            stress.problem.label("brute.rs")
        ));
    }
}

/// `120 rounds and 3 fixed inputs`.
pub fn tried(summary: &Summary) -> String {
    let rounds = counted(summary.rounds, "round");
    let fixed_inputs = counted(summary.fixed_inputs, "fixed input");

    match (summary.rounds, summary.fixed_inputs) {
        (_, 0) => rounds,
        (0, _) => fixed_inputs,
        _ => format!("{rounds} and {fixed_inputs}"),
    }
}

pub fn no_failure(search: &Search, time: Duration) {
    let Search { stress, summary, plan, .. } = search;
    let (id, seconds) = (&stress.problem.id, time.as_secs_f64());
    console::say(&format!(
        "{id}: no failure in {} ({seconds:.1} s, --seed {})",
        tried(summary),
        plan.seed
    ));

    // Most borrowed generators ignore SIZE.
    let has_own_generator =
        stress.helpers.generators.iter().any(|generator| !generator.file.is_borrowed());
    figures(stress.problem, summary, has_own_generator && summary.largest_size > 0);

    if summary.largest_rounds > 0 {
        let rounds = counted(summary.largest_rounds, "round");
        let in_place = if plan.size.is_some() { " in place of SIZE" } else { "" };
        console::say(&format!(
            "  {rounds} used the problem's own bounds{in_place}, from its validator"
        ));
    }

    if let Some(size) = search.size_limit() {
        console::say(&format!(
            "  the brute is too slow for larger inputs, so the search went on within SIZE {size}"
        ));
    }
    if summary.unchecked > 0 {
        console::say(&format!(
            "  {} had no answer to compare with",
            counted(summary.unchecked, "output")
        ));
    }
    if summary.passed_over > 0 {
        console::say(&format!(
            "  passed over, for lack of a sure answer: {}",
            counted(summary.passed_over, "input")
        ));
    }
    if plan.size.is_none()
        && summary.largest_rounds == 0
        && summary.largest_input.bytes < LARGE_INPUT_BYTES
    {
        console::say(
            "  Small inputs cannot show 시간 초과. Try the problem's largest n with --size N",
        );
    }
}

fn figures(problem: &Problem, summary: &Summary, size_counts: bool) {
    let Summary { largest_size, slowest_ms, peak_memory_kb, largest_input, .. } = summary;
    let settings = &problem.settings;

    let size = if size_counts { format!("largest SIZE {largest_size}; ") } else { String::new() };
    let time = format!("slowest {slowest_ms} ms of {} ms", settings.time_limit_ms);
    let memory =
        format!("peak memory {} of {} MB", megabytes(*peak_memory_kb), settings.memory_limit_mb);
    console::say(&format!("  {size}{time}; {memory}"));

    let beginning = beginning_of(largest_input);
    console::say(&format!(
        "  the largest input had {} bytes, and began: {beginning}",
        largest_input.bytes
    ));
}

fn beginning_of(input: &Glimpse) -> String {
    visible::start(&visible::marked(input.beginning.trim_ascii_end()), GLIMPSE_COLUMNS)
        .replace('·', " ")
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
