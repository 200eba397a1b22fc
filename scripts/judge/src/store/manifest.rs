//! Writes a problem's Cargo.toml, and adds to one without changing a byte that is there.

use crate::formats::json;
use crate::formats::toml::{self, Entry, Value};
use crate::import::page::Page;
use crate::util::error::Result;
use crate::workspace::settings::{Key, TABLE};
use crate::workspace::{Id, JudgeKind};

const PACKAGE: [&str; 1] = ["package"];

/// One line that a page gives to a manifest.
struct Setting {
    table: &'static [&'static str],
    key: &'static str,
    value: Value,
}

/// An entry of a manifest.
struct WrittenValue {
    line: usize,
    value: Value,
}

/// A limit that the page did not give is left out, so that a later import can add it.
pub fn new(id: &Id, page: &Page) -> String {
    let mut lines = vec!["[package]".into(), format!("name = \"{id}\"")];
    lines.extend(title(page).map(|title| title.line()));
    lines
        .extend(["version = \"0.1.0\"", "edition = \"2021\"", "publish = false"].map(String::from));

    lines.push(format!("\n[{}]", TABLE.join(".")));
    let url = id.url().or(page.url.clone());
    lines.extend(judge_settings(page, url, false).iter().map(Setting::line));

    lines.join("\n") + "\n"
}

/// The manifest of another problem, with the new id as its name.
pub fn renamed(manifest: &str, new: &Id) -> Result<String> {
    let package = find(manifest, |entry| entry.path == ["package", "name"])?.pop();
    let Some(WrittenValue { value: Value::String(old), .. }) = package else {
        bail!("its package has no name");
    };

    let names = find(manifest, |entry| {
        matches!(entry.path, [.., "name" | "default-run"])
            && entry.value == Value::String(old.clone())
    })?;

    let mut lines: Vec<String> = manifest.split_inclusive('\n').map(String::from).collect();
    for name in names {
        let line = &mut lines[name.line - 1];
        for quote in ['\'', '"'] {
            *line = line.replace(&format!("{quote}{old}{quote}"), &format!("\"{new}\""));
        }
    }
    Ok(lines.concat())
}

/// `manifest` with each of the page's settings that it lacks. Notes what it added and what it kept.
pub fn completed(
    manifest: &str,
    page: &Page,
    is_from_companion: bool,
    done: &mut Vec<String>,
) -> Result<String> {
    // The default kind is worth a line only beside Competitive Companion's samples.
    let states_plain = page.shows_kind() && is_from_companion;
    let mut manifest = manifest.to_owned();

    for setting in
        title(page).into_iter().chain(judge_settings(page, page.url.clone(), states_plain))
    {
        if let Some(own) = setting.find_in(&manifest)?.first() {
            // One problem has many URLs.
            if own.value != setting.value && setting.key != Key::Url.name() {
                done.push(format!(
                    "kept your {}; the page says {}",
                    setting.key,
                    setting.written_value()
                ));
            }
        } else if let Some(edited) = setting.added_to(&manifest)? {
            manifest = edited;
            done.push(format!("set {}", setting.line()));
        } else {
            let (table, line) = (setting.table.join("."), setting.line());
            done.push(format!(
                "Cargo.toml has no [{table}] line to write under; add this yourself: {line}"
            ));
        }
    }
    Ok(manifest)
}

fn title(page: &Page) -> Option<Setting> {
    Some(Setting { table: &PACKAGE, key: "description", value: Value::String(page.title.clone()?) })
}

fn judge_settings(page: &Page, url: Option<String>, states_plain: bool) -> Vec<Setting> {
    let kind = match page.kind {
        JudgeKind::Plain => states_plain.then(|| "plain".into()),
        JudgeKind::Special => Some("special".into()),
        JudgeKind::Interactive => Some("interactive".into()),
    };

    let values = [
        (Key::Url, url.map(Value::String)),
        (Key::TimeLimit, page.time_limit_ms.map(|ms| Value::Bare(ms.to_string()))),
        (Key::MemoryLimit, page.memory_limit_mb.map(|mb| Value::Bare(mb.to_string()))),
        (Key::FloatTolerance, page.tolerance_power.map(|power| Value::Bare(format!("1e-{power}")))),
        (Key::Kind, kind.map(Value::String)),
    ];
    values
        .into_iter()
        .filter_map(|(key, value)| Some(Setting { table: &TABLE, key: key.name(), value: value? }))
        .collect()
}

impl Setting {
    fn line(&self) -> String {
        format!("{} = {}", self.key, self.written_value())
    }

    fn written_value(&self) -> String {
        match &self.value {
            // Every string that this writes is a TOML string too.
            Value::String(text) => json::quote(text),
            Value::Bare(number) => number.clone(),
            _ => unreachable!("a page gives only text and numbers"),
        }
    }

    /// What the manifest has under this key.
    fn find_in(&self, manifest: &str) -> Result<Vec<WrittenValue>> {
        let path = [self.table, &[self.key]].concat();
        find(manifest, |entry| entry.path.starts_with(&path))
    }

    /// `None` when no edit is safe, or when the edited manifest does not read back right.
    fn added_to(&self, manifest: &str) -> Result<Option<String>> {
        let Some(edited) = with_line(manifest, self.table, &self.line())? else { return Ok(None) };

        match self.find_in(&edited).as_deref() {
            Ok([found]) if found.value == self.value => Ok(Some(edited)),
            _ => Ok(None),
        }
    }
}

/// `None` when the table is written in braces or with dotted keys, and so can get no header.
fn with_line(manifest: &str, table: &[&str], line: &str) -> Result<Option<String>> {
    let newline = if manifest.contains("\r\n") { "\r\n" } else { "\n" };
    let mut edited = manifest.to_owned();
    if !edited.ends_with('\n') {
        edited += newline;
    }

    let headers = find(manifest, |entry| entry.value == Value::Header && entry.path == table)?;
    let conflicts =
        find(manifest, |entry| entry.value != Value::Header && overlap(entry.path, table))?;

    match &headers[..] {
        [header] => {
            let end_of_header = edited.split_inclusive('\n').take(header.line).map(str::len).sum();
            edited.insert_str(end_of_header, &format!("{line}{newline}"));
        }
        [] if conflicts.is_empty() => {
            edited += &format!("{newline}[{}]{newline}{line}{newline}", table.join("."));
        }
        _ => return Ok(None),
    }
    Ok(Some(edited))
}

fn overlap(left: &[&str], right: &[&str]) -> bool {
    left.starts_with(right) || right.starts_with(left)
}

fn find(manifest: &str, is_wanted: impl Fn(&Entry) -> bool) -> Result<Vec<WrittenValue>> {
    let clean = manifest.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut found = Vec::new();

    toml::read(&clean, |entry| {
        if is_wanted(&entry) {
            found.push(WrittenValue { line: entry.line, value: entry.value });
        }
        Ok(())
    })?;
    Ok(found)
}
