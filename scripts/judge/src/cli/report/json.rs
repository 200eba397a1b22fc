//! The lines of `--json`.

use super::Stream;
use crate::formats::json::quote;
use crate::judging::{JudgedRun, Verdict};
use crate::process::{Stop, Usage};
use crate::workspace::Id;

pub fn case(stream: Stream, problem: &Id, name: &str, judged: &JudgedRun) {
    let Usage { stop, cpu_ms, wall_ms, memory_kb, .. } = judged.run.usage;
    let time_ms = if stop == Some(Stop::Wall) { wall_ms } else { cpu_ms };
    let (name, verdict) = (quote(name), judged.verdict.code());

    stream.line(&format!(
        r#"{{"problem":"{problem}","case":{name},"verdict":"{verdict}","time_ms":{time_ms},"memory_kb":{memory_kb}}}"#
    ));
}

pub fn unmeasured(stream: Stream, problem: &Id, case: Option<&str>, verdict: Verdict) {
    let (case, verdict) = (case.map_or("null".into(), quote), verdict.code());

    stream.line(&format!(
        r#"{{"problem":"{problem}","case":{case},"verdict":"{verdict}","time_ms":null,"memory_kb":null}}"#
    ));
}
