//! Finds a setting in a table where it has no effect.

use super::{minor_version, Key, Settings};
use crate::formats::toml::{Entry, Value};
use crate::util::error::Result;
use crate::util::suggest::nearest;

/// With a value that would not be valid for us, the key is the user's own note.
pub fn refuse(entry: &Entry) -> Result {
    let ([.., name], Value::String(value) | Value::Bare(value)) = (entry.path, &entry.value) else {
        return Ok(());
    };

    // In the table of another tool, a common word is that tool's own.
    let is_foreign =
        matches!(entry.path, [_, "metadata", tool, _, ..] if nearest(tool, ["judge"]).is_none());
    let is_template = ["tiny", "fast"].contains(&value.as_str()) || value.ends_with(".rs");
    let setting = match name.to_lowercase().replace(['-', '_'], "").as_str() {
        "timelimitms" => Key::TimeLimit.name(),
        "memorylimitmb" => Key::MemoryLimit.name(),
        "floattolerance" => Key::FloatTolerance.name(),
        "judgerustc" if minor_version(value).is_some() => "judge-rustc",
        "sharedhelpers" if matches!(entry.value, Value::String(_)) => "shared-helpers",
        _ if is_foreign => return Ok(()),
        "timelimit" => Key::TimeLimit.name(),
        "memorylimit" => Key::MemoryLimit.name(),
        "compare" => Key::Compare.name(),
        "kind" => Key::Kind.name(),
        "template" if is_template => "template",
        _ => return Ok(()),
    };

    let place = match Key::named(setting) {
        Some(key) if !Settings::allows(key, &entry.value) => return Ok(()),
        Some(_) => "[package.metadata.judge] in the problem's Cargo.toml",
        None => "[workspace.metadata.judge] in the workspace's Cargo.toml",
    };
    bail!("{name} has no effect here; put {setting} under {place}")
}
