//! Writes a problem's Cargo.toml, and adds to one without touching a byte that is there.

use crate::error::Result;
// Every string that `quote` writes is a TOML string too.
use crate::formats::json::quote;
use crate::formats::toml::{self, Value};
use crate::page::Page;
use crate::workspace::id::Id;
use crate::workspace::settings::TABLE;

/// A limit that the page did not give is left out, so that a later import can tell it from the user's.
pub fn new(id: &Id, page: &Page) -> String {
    let title = page.title.as_deref().map(|title| format!("description = {}\n", quote(title)));
    let url = id.url().or(page.url.clone());
    let settings: String =
        settings(page, url.as_deref()).map(|(key, value)| format!("{key} = {value}\n")).collect();
    format!(
        "[package]\nname = \"{id}\"\n{}version = \"0.1.0\"\nedition = \"2021\"\npublish = false\n\n[{}]\n{settings}",
        title.unwrap_or_default(),
        TABLE.join(".")
    )
}

fn settings(page: &Page, url: Option<&str>) -> impl Iterator<Item = (&'static str, String)> {
    let values = [
        url.map(quote),
        page.time_limit_ms.map(|ms| ms.to_string()),
        page.memory_limit_mb.map(|mb| mb.to_string()),
    ];
    ["url", "time-limit-ms", "memory-limit-mb"]
        .into_iter()
        .zip(values)
        .filter_map(|(key, value)| Some((key, value?)))
}

/// `manifest` with each of the page's settings that it lacks. Notes what it added and what it kept.
pub fn completed(manifest: &str, page: &Page, done: &mut Vec<String>) -> Result<String> {
    let mut manifest = manifest.to_owned();
    let title = page.title.as_deref().map(|title| (&TABLE[..1], ("description", quote(title))));
    for (table, (key, value)) in title
        .into_iter()
        .chain(settings(page, page.url.as_deref()).map(|setting| (&TABLE[..], setting)))
    {
        let entries = toml::parse(&manifest.trim_start_matches('\u{feff}').replace("\r\n", "\n"))?;
        let newline = if manifest.contains("\r\n") { "\r\n" } else { "\n" };
        let line = format!("{key} = {value}");
        let header = entries.iter().find(|entry| entry.is_header && entry.path == table);
        // Keys written as `metadata.judge.x = 1` or in braces leave no header to add under.
        let is_inline = entries.iter().any(|entry| {
            let names_table =
                entry.path.len() >= 2 && entry.path.iter().zip(table).all(|(a, b)| a == b);
            names_table && !entry.is_header
        });
        if let Some(entry) = entries.iter().find(|entry| entry.path == [table, &[key]].concat()) {
            let is_same = match &entry.value {
                Value::String(text) => key == "url" || quote(text) == value,
                other => *other == Value::Bare(value.clone()),
            };
            done.extend((!is_same).then(|| format!("kept your {key}; the page says {value}")));
        } else if header.is_none() && is_inline {
            done.push(format!(
                "Cargo.toml has no [{}] line to write under; add this yourself: {line}",
                table.join(".")
            ));
        } else {
            if !manifest.ends_with('\n') {
                manifest += newline;
            }
            match header {
                Some(header) => {
                    let end_of_header =
                        manifest.split_inclusive('\n').take(header.line).map(str::len).sum();
                    manifest.insert_str(end_of_header, &format!("{line}{newline}"));
                }
                None => {
                    manifest += &["", &format!("[{}]", table.join(".")), &line, ""].join(newline)
                }
            }
            done.push(format!("set {line}"));
        }
    }
    Ok(manifest)
}
