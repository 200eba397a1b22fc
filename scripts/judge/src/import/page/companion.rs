//! Competitive Companion's JSON.

use super::samples::require_few_samples;
use super::{Page, PageFormat, Sample};
use crate::formats::json::Value;
use crate::formats::{json, text, MAX_DEPTH};
use crate::util::error::Result;
use crate::workspace::url::{is_on_the_web, public_part};
use crate::workspace::{Doubt, Id, JudgeKind};

/// A value takes far more memory in a tree than as text.
const MAX_VALUES: usize = 100_000;

/// For a sender that may send nothing else.
pub fn parse_bytes(bytes: &[u8]) -> Result<Page> {
    parse(&text::decode(bytes)?)?.checked()
}

pub(super) fn parse(source: &str) -> Result<Page> {
    if json::count_values(source)? > MAX_VALUES {
        bail!("it has more than {MAX_VALUES} values, which no problem has");
    }
    let problem @ Value::Object(_) = json::parse(source, MAX_DEPTH)? else {
        bail!("not JSON: expected an object");
    };
    let mut page = Page::new(PageFormat::Companion);
    page.doubt = Some(Doubt::StrippedLines);
    page.title = string(&problem, "name");
    page.time_limit_ms = whole_number(&problem, "timeLimit")?;
    page.memory_limit_mb = whole_number(&problem, "memoryLimit")?;

    if let Some(url) = string(&problem, "url").filter(|url| !url.is_empty() && is_on_the_web(url)) {
        page.id = Some(Id::from_url(page.url.insert(public_part(&url)))?);
    }
    if *problem.field("interactive") == Value::Bool(true) {
        page.kind = JudgeKind::Interactive;
    }
    if whole_number(problem.field("batch"), "size")? != Some(1) {
        page.batch = string(problem.field("batch"), "id");
    }

    for (number, test) in (1..).zip(problem.field("tests").items()) {
        require_few_samples(number)?;
        let side = |key| string(test, key).ok_or(format!("sample {number} has no {key}"));
        page.samples.push(Sample { input: side("input")?, output: side("output")? });
    }

    for side in ["input", "output"] {
        let stream = problem.field(side);
        if let Some(file) = string(stream, "fileName").or(string(stream, "pattern")) {
            page.unusable_samples = Some(format!(
                "this judge has the {side} in a file, {file:.80}, and the runner uses stdin and \
                 stdout. So the samples were not saved"
            ));
        }
    }
    Ok(page)
}

fn whole_number(object: &Value, key: &str) -> Result<Option<u64>> {
    let (Value::Number(written) | Value::String(written)) = object.field(key) else {
        return Ok(None);
    };

    match written.trim().parse::<f64>() {
        Ok(number) => Ok(Some(number.round() as u64)),
        Err(_) => bail!("its {key} is {written:.20}, and not a number"),
    }
}

fn string(object: &Value, key: &str) -> Option<String> {
    object.field(key).as_str().map(String::from)
}
