//! Competitive Companion's JSON.

use super::{Page, Sample, INTERACTIVE};
use crate::error::Result;
use crate::formats::json::{self, Value};
use crate::formats::text;
use crate::workspace::id::Id;

/// For a sender that may send nothing else.
pub fn parse_bytes(bytes: &[u8]) -> Result<Page> {
    parse(&text::decode(bytes)?)?.checked()
}

pub(super) fn parse(source: &str) -> Result<Page> {
    let problem = json::parse(source)?;
    let text = |value: &Value, key| value.get(key).as_str().map(String::from);
    let limit = |key| problem.get(key).number().map(|limit: f64| limit.round() as u64);
    let url = text(&problem, "url").filter(|url| !url.is_empty());
    let mut page = Page {
        form: "Competitive Companion's JSON",
        id: url.as_deref().map(Id::from_url).transpose()?,
        title: text(&problem, "name"),
        url,
        time_limit_ms: limit("timeLimit"),
        memory_limit_mb: limit("memoryLimit"),
        ..Page::default()
    };
    for (number, test) in (1..).zip(problem.get("tests").items()) {
        let part = |key| text(test, key).ok_or(format!("sample {number} has no {key}"));
        page.samples.push(Sample { input: part("input")?, output: part("output")? });
    }
    if *problem.get("interactive") == Value::Bool(true) {
        page.cautions.push(INTERACTIVE.into());
    }
    Ok(page)
}
