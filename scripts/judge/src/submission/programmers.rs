//! The submission of a function problem: a JavaScript file, checked on Node.

use super::{javascript, node_check, Finding, Submission};
use crate::builder::{Builder, Built};
use crate::bundle::Bundle;
use crate::judging::Judge;
use crate::workspace::Problem;

const NARROW_USIZE: &str = "the result has a usize, which has only 32 bits on the site. A value \
    over 4294967295 wraps there in silence, so compute and return it as i64";

pub fn prepare(
    builder: &Builder,
    problem: &Problem,
    source: &Bundle,
    judge: Option<&Judge>,
) -> Built<Submission> {
    let javascript = javascript::build(builder, problem, source)?;

    let mut findings = vec![match judge {
        Some(judge) => node_check::run(builder, judge, &javascript)?,
        None => Finding::Warning("the JavaScript file is unchecked".into()),
    }];
    if let Some(signature) = problem.signature() {
        if signature.result.has_usize() {
            findings.push(Finding::Warning(NARROW_USIZE.into()));
        }
        findings.push(Finding::Note(signature.reminder()));
    }

    Ok(Submission { text: javascript.into_bytes(), source_bytes: source.untrimmed_bytes, findings })
}
