//! Prints how a stress run went.

use super::{console, megabytes, remark, visible, Stream};
use crate::builder::Helper;
use crate::error::Result;
use crate::stress::{Failure, Overflow, Stress, Summary};
use crate::workspace::{HelperFile, Owner, Problem};
use std::time::Duration;

/// Most problems allow an n of at least this.
const USUAL_LIMIT: usize = 100_000;
const GLIMPSE_COLUMNS: usize = 30;

pub fn helpers_in_use(stress: &Stress, brute: Option<&Helper>) {
    let judge = stress.explainer.judge;
    if let Some(fault) = stress.decider().dropped_checker() {
        console::warn(&format!("{fault}; going on without that checker"));
    }

    let generators = stress.helpers.generators.iter().chain(&stress.helpers.singlegens);
    let mut files: Vec<&HelperFile> = generators.map(|generator| &generator.file).collect();
    files.extend(brute.map(|brute| &brute.file));
    files.extend(stress.decider().borrowed_checker());

    let (borrowed, own): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|file| file.owner == Owner::Collection);
    let mut names: Vec<String> = borrowed.iter().map(|file| file.name().into()).collect();
    let shared = &judge.problem.shared;
    if !shared.inputs.is_empty() {
        names.push(counted(shared.inputs.len(), "fixed input"));
    }

    if !names.is_empty() {
        let own: String = own.iter().map(|file| format!("; your {}", file.name())).collect();
        console::say(&format!("borrowed from {}: {}{own}", shared.label, names.join(", ")));
    }
    if stress.helpers.brutes.candidates.is_empty()
        && stress.decider().checker().is_none()
        && stress.decider().interactor.is_none()
    {
        console::warn("with no brute or checker, only crashes and broken limits can be found");
    }
}

pub fn dropped(file: &HelperFile, fault: &str) {
    match file.owner {
        Owner::User => {
            console::say(&format!("the brute was dropped, so answers were not checked: {fault}"))
        }
        Owner::Collection => {
            console::warn(&format!("{fault}; going on without that {}", file.title()))
        }
    }
}

pub fn about_borrowed_answer(lender: &str) -> String {
    format!("The expected output is someone else's, and can be wrong. It is from {lender}")
}

/// What follows the last failure that is shown. `saved` tells where it was put.
pub fn failure_ending(problem: &Problem, failure: &Failure, saved: &[String]) {
    for hint in &failure.outcome.hints {
        Stream::Out.lines(&remark::hint(Stream::Out, "", hint));
    }

    console::say(&format!("This input is from: {}", failure.round));
    if let Some(lender) = &failure.lender {
        console::say(&about_borrowed_answer(lender));
        console::say(&format!(
            "  If you doubt it, solve this input by hand. If you were right, delete the case,\n  \
             and write {}, which is then used in its place.",
            problem.label("brute.rs")
        ));
    }
    console::say(&saved.join("\n"));
}

/// An error when a helper's fault has left the run with little to show.
pub fn no_failure(
    stress: &Stress,
    summary: &Summary,
    ignores_size: bool,
    time: Duration,
) -> Result {
    let problem = stress.explainer.judge.problem;
    let (id, tried) = (&problem.id, tried(summary));
    let generator = problem.label("generator.rs");

    if summary.rounds == 0 && !stress.helpers.generators.is_empty() {
        bail!(
            "no borrowed generator works, so {id} was tried on {tried}. You can write {generator}"
        );
    }
    if summary.lost_its_check {
        bail!(
            "the outputs of {id} could not be checked, so {tried} show only that it did not crash. \
             You can write your own helper in {}",
            problem.label("")
        );
    }

    let run = format!("{tried} ({:.1} s, --seed {})", time.as_secs_f64(), stress.seed);
    match &summary.overflow {
        Some(Overflow { hint, round, output_was_right: false }) => {
            console::say(&format!("{id}: {}", hint.replace('\n', "\n  ")));
            console::say(&format!("  That input is from: {round}\n  No limit was broken in {run}"));
        }
        Some(Overflow { hint, .. }) => {
            console::say(&format!("{id}: no failure in {run}"));
            Stream::Out.lines(&remark::hint(Stream::Out, "  ", hint));
        }
        None => console::say(&format!("{id}: no failure in {run}")),
    }

    // Most borrowed generators ignore SIZE.
    let is_own =
        stress.helpers.generators.iter().any(|generator| generator.file.owner == Owner::User);
    figures(problem, summary, is_own && !ignores_size);
    gaps(stress, summary, ignores_size, is_own);
    Ok(())
}

fn tried(summary: &Summary) -> String {
    let rounds = format!("{} rounds", summary.rounds);
    let fixed_inputs = counted(summary.fixed_inputs, "fixed input");

    match (summary.rounds, summary.fixed_inputs) {
        (0, _) => fixed_inputs,
        (_, 0) => rounds,
        _ => format!("{rounds} and {fixed_inputs}"),
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn figures(problem: &Problem, summary: &Summary, size_counts: bool) {
    let Summary { largest_size, slowest_ms, peak_memory_kb, .. } = *summary;
    let settings = &problem.settings;

    let size = if size_counts { format!("largest SIZE {largest_size}; ") } else { String::new() };
    let time = format!("slowest {slowest_ms} ms of {} ms", settings.time_limit_ms);
    let memory =
        format!("peak memory {} of {} MB", megabytes(peak_memory_kb), settings.memory_limit_mb);
    console::say(&format!("  {size}{time}; {memory}"));

    let largest =
        std::cmp::max_by_key(&summary.largest_fixed, &summary.largest_generated, |input| {
            input.bytes
        });
    let beginning =
        visible::start(&visible::marked(&largest.beginning), GLIMPSE_COLUMNS).replace('·', " ");
    console::say(&format!(
        "  the largest input had {} bytes, and began: {beginning}",
        largest.bytes
    ));
}

/// What the run has not shown.
fn gaps(stress: &Stress, summary: &Summary, ignores_size: bool, has_own_generator: bool) {
    let generators = stress.helpers.generators.len();
    let own_generator = stress.explainer.judge.problem.label("generator.rs");

    let outputs = summary.rounds + summary.fixed_inputs;
    if summary.unchecked > 0 {
        console::say(&format!(
            "  {} of {outputs} outputs had no answer to compare with",
            summary.unchecked
        ));
    }
    if generators == 0 {
        console::warn(&format!(
            "there is no generator to borrow. For random inputs, write {own_generator}"
        ));
    }
    if summary.has_no_variety(generators) {
        console::warn(
            "the generator printed the same input every time. It must use SEED, its first argument",
        );
    }

    let way = if has_own_generator {
        "Make it use SIZE, its second argument, as the problem's n".into()
    } else {
        format!(
            "For a large input, write {own_generator}, which gets SEED and SIZE, and use --size N"
        )
    };
    if ignores_size {
        let bytes = summary.largest_generated.bytes;
        console::warn(&format!(
            "the generator ignores SIZE, so it gave no large input: its largest had {bytes} bytes.\n{way}"
        ));
    } else if stress.fixed_size.is_none() && summary.largest_size < USUAL_LIMIT {
        let way =
            if has_own_generator { "Try the problem's largest n with --size N" } else { &way };
        console::say(&format!("  Small inputs cannot show 시간 초과. {way}"));
    }
}
