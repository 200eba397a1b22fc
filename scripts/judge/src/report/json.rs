//! The lines of `--json`.

use super::Stream;
use crate::explain::Outcome;
use crate::formats::json::quote;
use crate::workspace::Id;

pub fn case(stream: Stream, problem: &Id, name: &str, outcome: &Outcome) {
    let Outcome { verdict, time_ms, memory_kb, .. } = outcome;
    let (name, verdict) = (quote(name), verdict.code());

    stream.line(&format!(
        r#"{{"problem":"{problem}","case":{name},"verdict":"{verdict}","time_ms":{time_ms},"memory_kb":{memory_kb}}}"#
    ));
}

pub fn compile_error(stream: Stream, problem: &Id) {
    stream.line(&format!(
        r#"{{"problem":"{problem}","case":null,"verdict":"CE","time_ms":null,"memory_kb":null}}"#
    ));
}
