//! The lines of `--json`.

use super::Stream;
use crate::formats::json::quote;
use crate::judging::explain::CaseReport;
use crate::judging::Verdict;
use crate::workspace::Id;

pub fn case(stream: Stream, problem: &Id, name: &str, case_report: &CaseReport) {
    let CaseReport { verdict, time_ms, memory_kb, .. } = case_report;
    let (name, verdict) = (quote(name), verdict.code());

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
