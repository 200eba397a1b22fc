//! The keys of a problem's settings, and the error for a key that is misspelt or misplaced.

use crate::error::Result;
use crate::formats::toml::{Entry, Value};
use crate::util::suggest::{did_you_mean, nearest};

pub const TABLE: [&str; 3] = ["package", "metadata", "judge"];

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Url,
    TimeLimit,
    MemoryLimit,
    Compare,
    FloatTolerance,
    Kind,
}

impl Key {
    pub const ALL: [Self; 6] = [
        Self::Url,
        Self::TimeLimit,
        Self::MemoryLimit,
        Self::Compare,
        Self::FloatTolerance,
        Self::Kind,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Url => "url",
            Self::TimeLimit => "time-limit-ms",
            Self::MemoryLimit => "memory-limit-mb",
            Self::Compare => "compare",
            Self::FloatTolerance => "float-tolerance",
            Self::Kind => "kind",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|key| key.name() == name)
    }
}

/// An error for an entry that looks like a setting, in a table where that has no effect.
pub fn refuse_misplaced(entry: &Entry) -> Result {
    let ([.., name], Value::String(_) | Value::Bare(_)) = (entry.path, &entry.value) else {
        return Ok(());
    };

    // In the table of another tool, a common word is that tool's own.
    let is_foreign =
        matches!(entry.path, [_, "metadata", tool, _, ..] if nearest(tool, ["judge"]).is_none());
    let setting = match name.to_lowercase().replace(['-', '_'], "").as_str() {
        "timelimitms" => Key::TimeLimit.name(),
        "memorylimitmb" => Key::MemoryLimit.name(),
        "floattolerance" => Key::FloatTolerance.name(),
        "judgerustc" => "judge-rustc",
        "sharedhelpers" => "shared-helpers",
        _ if is_foreign => return Ok(()),
        "timelimit" => Key::TimeLimit.name(),
        "memorylimit" => Key::MemoryLimit.name(),
        "compare" => Key::Compare.name(),
        "kind" => Key::Kind.name(),
        "template" => "template",
        _ => return Ok(()),
    };

    let place = match Key::named(setting) {
        Some(_) => "[package.metadata.judge] in the problem's Cargo.toml",
        None => "[workspace.metadata.judge] in the workspace's Cargo.toml",
    };
    bail!("{name} has no effect here; put {setting} under {place}")
}

pub fn unknown(name: &str, known: &[&str]) -> String {
    let suggestion = did_you_mean(name, known);
    format!("unknown setting {name:?}{suggestion} The settings are: {}", known.join(", "))
}
