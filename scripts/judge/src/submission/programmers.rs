//! The submission of a function problem: a JavaScript file, checked on Node.

use super::{javascript, node_check, Finding, Submission};
use crate::builder::{Builder, Built};
use crate::bundle::Bundle;
use crate::judging::Judge;
use crate::signature::Signature;
use crate::workspace::Problem;

const NARROW_USIZE: &str = "has a usize, which has only 32 bits on the site. A value over \
    4294967295 wraps there in silence, also in a sum or a product, so use i64";

pub fn prepare(
    builder: &Builder,
    problem: &Problem,
    source: &Bundle,
    judge: Option<&Judge>,
) -> Built<Submission> {
    let javascript = javascript::build(builder, problem, source)?;

    let mut findings = Vec::new();
    if let Some(judge) = judge {
        findings.push(node_check::run(builder, judge, &javascript)?);
    }
    if let Some(signature) = problem.signature() {
        findings.extend(about_usize(&signature));
        findings.push(Finding::Note(signature.reminder()));
    }

    Ok(Submission { text: javascript.into_bytes(), source_bytes: source.untrimmed_bytes, findings })
}

fn about_usize(signature: &Signature) -> Option<Finding> {
    let place = if signature.result.has_usize() {
        "the result".into()
    } else {
        let parameter = signature.parameters.iter().find(|parameter| parameter.kind.has_usize())?;
        format!("the argument {}", parameter.name)
    };
    Some(Finding::Warning(format!("{place} {NARROW_USIZE}")))
}
