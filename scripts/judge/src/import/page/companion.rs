//! Competitive Companion's JSON. Only the fields that are needed are held in memory.

use super::samples::require_few_samples;
use super::{Page, PageFormat, Sample};
use crate::formats::json::Scalar;
use crate::formats::{json, text, Text, TextKind, MAX_DEPTH};
use crate::util::error::Result;
use crate::workspace::url::{is_on_the_web, public_part};
use crate::workspace::{Doubt, Id, JudgeKind};

/// For a sender that may send nothing else.
pub fn parse_bytes(bytes: &[u8]) -> Result<Page> {
    parse(&text::decode(bytes)?)?.checked()
}

pub(super) fn parse(source: &str) -> Result<Page> {
    let mut page = Page::new(PageFormat::Companion);
    page.doubt = Some(Doubt::StrippedLines);

    let text = &mut Text::of(source.as_bytes(), TextKind::Printed);
    json::each_field(text, |key, text| read_field(&key, text, &mut page))?;
    json::require_end(text)?;

    if let Some(url) = &page.url {
        page.id = Some(Id::from_url(url)?);
    }
    Ok(page)
}

fn read_field(key: &str, text: &mut Text, page: &mut Page) -> Result {
    match (key, json::upcoming(text)?) {
        ("name", _) => page.title = string(text)?,
        ("url", _) => {
            page.url = string(text)?
                .filter(|url| !url.is_empty() && is_on_the_web(url))
                .as_deref()
                .map(public_part)
        }
        ("timeLimit", _) => page.time_limit_ms = whole_number(key, text)?,
        ("memoryLimit", _) => page.memory_limit_mb = whole_number(key, text)?,
        ("interactive", Some(b't')) => {
            json::scalar(text)?;
            page.kind = JudgeKind::Interactive;
        }
        ("tests", Some(b'[')) => json::each_item(text, |index, text| {
            page.samples.push(sample(index + 1, text)?);
            Ok(())
        })?,
        ("input" | "output", Some(b'{')) => {
            if let [Some(file), _] | [_, Some(file)] = strings(text, ["fileName", "pattern"])? {
                page.unusable_samples = Some(format!(
                    "this judge has the {key} in a file, {file:.80}, and the runner uses stdin and \
                     stdout. So the samples were not saved"
                ));
            }
        }
        ("batch", Some(b'{')) => page.batch = batch(text)?,
        _ => json::skip_within(text, MAX_DEPTH - 1)?,
    }
    Ok(())
}

fn sample(number: usize, text: &mut Text) -> Result<Sample> {
    require_few_samples(number)?;

    match strings(text, ["input", "output"])? {
        [Some(input), Some(output)] => Ok(Sample { input, output }),
        [None, _] => bail!("sample {number} has no input"),
        [_, None] => bail!("sample {number} has no output"),
    }
}

fn batch(text: &mut Text) -> Result<Option<String>> {
    let (mut id, mut size) = (None, None);

    json::each_field(text, |key, text| {
        match key.as_str() {
            "id" => id = string(text)?,
            "size" => size = whole_number(&key, text)?,
            _ => json::skip_within(text, MAX_DEPTH - 2)?,
        }
        Ok(())
    })?;
    Ok(id.filter(|_| size != Some(1)))
}

fn whole_number(key: &str, text: &mut Text) -> Result<Option<u64>> {
    let (Scalar::Number(written) | Scalar::String(written)) = json::scalar(text)? else {
        return Ok(None);
    };

    match written.trim().parse::<f64>() {
        Ok(number) => Ok(Some(number.round() as u64)),
        Err(_) => bail!("its {key} is {written:.20}, and not a number"),
    }
}

fn string(text: &mut Text) -> Result<Option<String>> {
    Ok(json::scalar(text)?.as_str().map(String::from))
}

/// Two string fields of the object that comes next.
fn strings(text: &mut Text, keys: [&str; 2]) -> Result<[Option<String>; 2]> {
    let mut found = [None, None];

    json::each_field(text, |key, text| {
        match keys.iter().position(|wanted| *wanted == key) {
            Some(index) => found[index] = string(text)?,
            None => json::skip_within(text, MAX_DEPTH - 2)?,
        }
        Ok(())
    })?;
    Ok(found)
}
