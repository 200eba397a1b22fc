//! Prints how a stress run went.

use super::{console, megabytes, memory_limit, time_limit, visible, Report, Stream};
use crate::judging::explain::{explain, Detail};
use crate::judging::{JudgedRun, Verdict};
use crate::stress::{Event, Found, Input, Programs, Search, SearchState, Starters, Summary, Trial};
use crate::util::error::Result;
use crate::util::paths::shown;
use crate::workspace::{HelperFile, Problem, Role};
use std::time::Duration;

/// Fewer skipped or unchecked inputs than one in so many give the user nothing to do.
const NOTABLE_SHARE: usize = 10;
const BEGINNING_COLUMNS: usize = 30;
/// Of a compiler's error about a borrowed helper.
const WARNING_LINES: usize = 12;

pub fn helpers_in_use(programs: &Programs, brute: Option<&HelperFile>) {
    let (helpers, decider) = (&programs.problem.helpers, &programs.judge.decider);

    let files = helpers.files.iter().filter(|file| file.role.gives_inputs());
    let files = files.chain(brute).chain(decider.borrowed_checker());
    let (borrowed, own): (Vec<_>, Vec<_>) = files.partition(|file| file.is_borrowed());

    let mut names: Vec<String> = borrowed.iter().map(|file| file.name().into()).collect();
    if !helpers.fixed_inputs.is_empty() {
        names.push(counted(helpers.fixed_inputs.len(), "fixed input"));
    }
    if !names.is_empty() {
        let own: String = own.iter().map(|file| format!("; your {}", file.name())).collect();
        console::say(&format!("borrowed from {}: {}{own}", helpers.lent_from, names.join(", ")));
    }

    if let Some(fault) = decider.dropped_checker() {
        warn(&fault);
    }
}

pub fn warn(warning: &str) {
    console::warn(&Vec::from_iter(warning.lines().take(WARNING_LINES)).join("\n"));
}

pub fn event(event: Event) {
    match event {
        Event::Progress(message) => console::progress(message),
        Event::Warning(warning) => warn(warning),
        Event::LargeInputFails(unsure) => {
            say_briefly(unsure);
            Stream::Err.say("looking for a small input that fails too; Ctrl-C shows this one now");
        }
        Event::Shrinking(failure) => {
            say_briefly(failure);
            Stream::Err.say("looking for a shorter input; Ctrl-C keeps the shortest so far");
        }
        Event::StoppedShrinking(cause) => Stream::Err.say(&format!("stopped looking: {cause}")),
    }
}

fn say_briefly(failure: &Trial) {
    let (verdict, bytes) = (failure.evidence().verdict.code(), failure.input.bytes);
    console::say(&format!(
        "{verdict} on an input of {bytes} bytes: {}",
        beginning_of(&failure.input)
    ));
}

pub fn failure(search: &Search, starters: &Starters, mut found: Found) -> Result {
    let Found { trial, saved, messages, runs } = &mut found;
    counterexample(search.programs, Some(&saved.case.label()), trial)?;

    let is_unconfirmed =
        trial.evidence().verdict == Verdict::RuntimeError && trial.inquiry.case.answer.is_none();
    if is_unconfirmed && trial.round.source.is_own() {
        let file = shown(&saved.case.input);
        messages.push(format!(
            "If this input breaks the statement, your generator is at fault. Then delete {file}"
        ));
    }

    messages.push(format!(
        "repeat with: {} --seed {} --runs {runs}",
        starters.command(),
        search.options.seed
    ));
    console::say(&messages.join("\n"));
    Ok(())
}

/// Such an input is never made a case unasked, since that would block `copy`.
pub fn unsure(programs: &Programs, starters: &Starters, mut trial: Trial) -> Result {
    let Programs { builder, problem, .. } = programs;
    let is_another_answer =
        trial.evidence().verdict == Verdict::Unsure && trial.inquiry.case.answer.is_some();
    counterexample(programs, None, &mut trial)?;

    if is_another_answer && problem.is_special() && !problem.helpers.has_file_for(Role::Checker) {
        console::say(&format!("A checker would decide this{}", starters.create(&[Role::Checker])?));
    }

    let (id, judge) = (&problem.id, starters.workspace.command());
    let file = shown(&builder.target.keep(&trial.inquiry.case.input, &format!("{id}.in"))?);
    console::say(&format!(
        "No case was saved. If the statement allows this input, run: {judge} add {id} {file}"
    ));
    Ok(())
}

/// A failure, which is saved under a name, or else an input that is `UNSURE`.
fn counterexample(programs: &Programs, saved_as: Option<&str>, trial: &mut Trial) -> Result {
    let Programs { judge, problem, .. } = programs;
    let (has_no_sure_answer, trouble) = (trial.evidence().has_no_sure_answer, trial.trouble());
    let (Ok(judged), case) = (&mut trial.judged, &trial.inquiry.case) else { return Ok(()) };
    let is_compared = judged.decided_by.difference().is_some();

    judge.look_for_overflow(case, judged)?;
    let explanation = explain(&judge.solution, case, judged, Detail::Usual)?;
    if saved_as.is_none() {
        make_unsure(judged);
    }

    let mut report = Report::new(Stream::Out, Detail::Usual);
    report.start_problem(problem);
    report.case_as_text(problem, saved_as.unwrap_or("stress"), judged, &explanation);

    let about_answer = match trial.inquiry.answered_by {
        Some(label) if is_compared && case.borrowed_spacing().is_some() => {
            format!(", and its answer from {}", label.rsplit('/').next().unwrap_or(label))
        }
        None if has_no_sure_answer => format!("\nIt has no answer, since {trouble}"),
        _ => String::new(),
    };
    console::say(&format!("This input is from: {}{about_answer}", trial.round));
    Ok(())
}

/// People come here after the judge has said no, so the likely truth comes first.
fn make_unsure(judged: &mut JudgedRun) {
    let Some(in_korean) = judged.verdict.in_korean() else { return };
    let cause =
        if judged.reason.is_empty() { String::new() } else { format!(": {}", judged.reason) };

    let code = judged.verdict.code();
    judged.reason = format!(
        "probably your {code} ({in_korean}), unless the statement forbids this input{cause}"
    );
    judged.verdict = Verdict::Unsure;
}

/// For a run that saves nothing.
pub fn summary(search: &Search, has_passed: bool, time: Duration) {
    let Search { programs, state: SearchState { summary, restrictions, .. }, options, .. } = search;
    let problem = programs.problem;

    let result = if has_passed { "no failure in" } else { "tried" };
    let (id, seconds, seed) = (&problem.id, time.as_secs_f64(), options.seed);
    console::say(&format!("{id}: {result} {} ({seconds:.1} s, --seed {seed})", tried(summary)));

    // An input that is shown says more than the largest one.
    let tells_largest = search.state.unsure.is_none() && summary.slowest.is_some();
    let mut lines = Vec::from_iter(figures(problem, summary));
    if tells_largest {
        let (bytes, beginning) =
            (summary.largest_input.bytes, beginning_of(&summary.largest_input));
        lines.push(format!("the largest input had {bytes} bytes, and began: {beginning}"));
    }
    if tells_largest && summary.inputs_at_bound > 0 {
        let rounds = counted(summary.inputs_at_bound, "round");
        let in_place = if options.size.is_some() { " in place of SIZE" } else { "" };
        lines.push(format!("{rounds} used the problem's own bounds{in_place}, from its validator"));
    }
    if let (Some(size), Some(_)) = (restrictions.size_limit, summary.largest_size) {
        lines.push(format!(
            "the brute is too slow for larger inputs, so the search went on within SIZE {size}"
        ));
    }
    let is_notable =
        |count| count > 0 && count * NOTABLE_SHARE >= summary.rounds + summary.fixed_inputs;
    if is_notable(summary.unchecked) {
        let cause = summary
            .last_trouble
            .as_ref()
            .map(|cause| format!("; for one, {cause}"))
            .unwrap_or_default();
        lines.push(format!(
            "{} had no answer to compare with{cause}",
            counted(summary.unchecked, "output")
        ));
    }
    if is_notable(summary.skipped) {
        let cause = summary.last_skip.lines().next().unwrap_or_default();
        lines.push(format!("skipped {}; for the last: {cause}", counted(summary.skipped, "input")));
    }
    if has_passed && summary.large_inputs == 0 {
        lines.push("no large input was tried. For 시간 초과, give your own generator the largest n with --size N".into());
    }

    for line in lines {
        console::say(&format!("  {line}"));
    }
}

/// `120 rounds and 3 fixed inputs`.
fn tried(summary: &Summary) -> String {
    let rounds = counted(summary.rounds, "round");
    let fixed_inputs = counted(summary.fixed_inputs, "fixed input");

    match (summary.rounds, summary.fixed_inputs) {
        (_, 0) => rounds,
        (0, _) => fixed_inputs,
        _ => format!("{rounds} and {fixed_inputs}"),
    }
}

fn figures(problem: &Problem, summary: &Summary) -> Option<String> {
    let Summary { largest_size, slowest, peak_memory_kb, .. } = summary;

    let size = largest_size.map(|size| format!("largest SIZE {size}; ")).unwrap_or_default();
    let time = format!("slowest {} of {}", (*slowest)?, time_limit(&problem.settings));
    let memory = format!(
        "peak memory {} of {}",
        megabytes(*peak_memory_kb),
        memory_limit(&problem.settings)
    );
    Some(format!("{size}{time}; {memory}"))
}

fn beginning_of(input: &Input) -> String {
    let letters = visible::marked(input.beginning.trim_ascii_end());
    visible::start(&letters, BEGINNING_COLUMNS).replace('·', " ")
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
