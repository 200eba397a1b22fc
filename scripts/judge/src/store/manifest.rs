//! Writes a problem's Cargo.toml, and adds to one without changing a byte that is there.
//! Every string that JSON's `quote` writes is a TOML string too.

use super::*;
use crate::formats::json::quote;
use crate::formats::toml::{self, Entry, Value};
use crate::workspace::settings::{Key, TABLE};
use crate::workspace::Kind;

const REST: &str =
    "version = \"0.1.0\"\nedition = \"2021\"\npublish = false\n\n[package.metadata.judge]\n";

/// A limit that the page did not give is left out, so that a later import can add it.
pub fn new(id: &Id, page: &Page) -> String {
    let title = page.title.as_deref().map(|title| format!("description = {}\n", quote(title)));
    let mut manifest = format!("[package]\nname = \"{id}\"\n{}{REST}", title.unwrap_or_default());
    for (key, value) in settings(page, id.url().or(page.url.clone()).as_deref()) {
        manifest += &format!("{key} = {value}\n");
    }
    manifest
}

fn settings(page: &Page, url: Option<&str>) -> impl Iterator<Item = (&'static str, String)> {
    let kind = match page.kind {
        Kind::Plain => None,
        Kind::Special => Some("special"),
        Kind::Interactive => Some("interactive"),
    };
    let settings = [
        (Key::Url.name(), url.map(quote)),
        ("time-limit-ms", page.time_limit_ms.map(|ms| ms.to_string())),
        ("memory-limit-mb", page.memory_limit_mb.map(|mb| mb.to_string())),
        ("kind", kind.map(quote)),
    ];
    settings.into_iter().filter_map(|(key, value)| Some((key, value?)))
}

/// The manifest of another problem, with the new id as its name.
pub fn renamed(manifest: &str, old: &Id, new: &Id) -> Result<String> {
    let mut lines: Vec<String> = manifest.split_inclusive('\n').map(String::from).collect();
    let old_name = Value::String(old.to_string());
    let is_name = |entry: &Entry| entry.path.ends_with(&["name"]) && entry.value == old_name;
    for (line, _) in find(manifest, is_name)? {
        let edited = lines[line - 1].replace(&format!("'{old}'"), &format!("\"{old}\""));
        lines[line - 1] = edited.replace(&format!("\"{old}\""), &format!("\"{new}\""));
    }
    Some(lines.concat()).filter(|it| it != manifest).ok_or(format!("its name is not \"{old}\""))
}

/// `manifest` with each of the page's settings that it lacks. Notes what it added and what it kept.
pub fn completed(manifest: &str, page: &Page, done: &mut Vec<String>) -> Result<String> {
    let mut manifest = manifest.to_owned();
    let title = page.title.as_deref().map(|title| (&TABLE[..1], ("description", quote(title))));
    let settings = settings(page, page.url.as_deref()).map(|setting| (&TABLE[..], setting));
    for (table, (key, value)) in title.into_iter().chain(settings) {
        let path = [table, &[key]].concat();
        let values = |manifest: &str| find(manifest, |entry| entry.path.starts_with(&path));
        let is_pages = |found: &Value| match found {
            Value::String(text) => key == "url" || quote(text) == value,
            other => *other == Value::Bare(value.clone()),
        };
        if let Some((_, own)) = values(&manifest)?.first() {
            let kept = format!("kept your {key}; the page says {value}");
            done.extend((!is_pages(own)).then_some(kept));
            continue;
        }
        let line = format!("{key} = {value}");
        let reads_back =
            |it: &String| matches!(values(it).as_deref(), Ok([(_, found)]) if is_pages(found));
        if let Some(edited) = with_line(&manifest, table, &line)?.filter(reads_back) {
            manifest = edited;
            done.push(format!("set {line}"));
        } else {
            let table = table.join(".");
            done.push(format!("Cargo.toml has no [{table}] line; add this yourself: {line}"));
        }
    }
    Ok(manifest)
}

/// `None` when the table is written in braces or with dotted keys, and so can get no header.
fn with_line(manifest: &str, table: &[&str], line: &str) -> Result<Option<String>> {
    let newline = if manifest.contains("\r\n") { "\r\n" } else { "\n" };
    let mut edited = format!("{manifest}{}", if manifest.ends_with('\n') { "" } else { newline });
    let headers = find(manifest, |entry| entry.value == Value::Header && entry.path == table)?;
    if let [(header_line, _)] = headers[..] {
        let end_of_header = edited.split_inclusive('\n').take(header_line).map(str::len).sum();
        edited.insert_str(end_of_header, &format!("{line}{newline}"));
        return Ok(Some(edited));
    }
    let overlaps = |entry: &Entry| entry.path.iter().zip(table).all(|(left, right)| left == right);
    let conflicts = find(manifest, |entry| entry.value != Value::Header && overlaps(entry))?;
    edited += &["", &format!("[{}]", table.join(".")), line, ""].join(newline);
    Ok((headers.is_empty() && conflicts.is_empty()).then_some(edited))
}

/// The line and the value of each wanted entry.
fn find(manifest: &str, is_wanted: impl Fn(&Entry) -> bool) -> Result<Vec<(usize, Value)>> {
    let mut found = Vec::new();
    toml::read(&manifest.trim_start_matches('\u{feff}').replace("\r\n", "\n"), |entry| {
        found.extend(is_wanted(&entry).then_some((entry.line, entry.value)));
        Ok(())
    })?;
    Ok(found)
}
