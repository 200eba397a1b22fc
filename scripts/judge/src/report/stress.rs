//! Prints how a stress run went.

use super::{console, evidence, megabytes, visible, Stream};
use crate::stress::{Glimpse, Stress, Summary};
use crate::workspace::Problem;
use std::time::Duration;

/// Most problems allow an n of at least this.
const USUAL_LIMIT: usize = 100_000;
const GLIMPSE_COLUMNS: usize = 30;

pub fn hints(hints: &[String]) {
    for hint in hints {
        evidence::hint(Stream::Out, "", hint);
    }
}

pub fn passed(stress: &Stress, summary: &Summary, time: Duration) {
    let Summary { rounds, largest_size, slowest_ms, peak_memory_kb, .. } = *summary;
    let Problem { id, settings, .. } = stress.explainer.judge.problem;

    let seconds = time.as_secs_f64();
    console::say(&format!(
        "{id}: no failure in {rounds} rounds ({seconds:.1} s, --seed {})",
        stress.seed
    ));

    let time = format!("slowest {slowest_ms} ms of {} ms", settings.time_limit_ms);
    let memory =
        format!("peak memory {} of {} MB", megabytes(peak_memory_kb), settings.memory_limit_mb);
    console::say(&format!("  largest SIZE {largest_size}; {time}; {memory}"));

    let Glimpse { bytes, beginning } = &summary.largest_input;
    let beginning = visible::start(&visible::marked(beginning), GLIMPSE_COLUMNS).replace('·', " ");
    console::say(&format!("  the largest input had {bytes} bytes, and began: {beginning}"));

    if let Some(hint) = stress.overflow_hint.get() {
        evidence::hint(Stream::Out, "  ", hint);
    }
    if stress.fixed_size.is_none() && largest_size < USUAL_LIMIT {
        console::say(
            "  Small inputs cannot show 시간 초과. Try the problem's largest n with --size N",
        );
    }
}
