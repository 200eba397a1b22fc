//! The keys of a problem's settings, and what to say about one that is misspelt or misplaced.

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

    /// The key that a name is in any spelling. A URL is too common a name to count.
    fn meant_by(name: &str) -> Option<Self> {
        match name.to_lowercase().replace(['-', '_'], "").as_str() {
            "timelimit" | "timelimitms" => Some(Self::TimeLimit),
            "memorylimit" | "memorylimitmb" => Some(Self::MemoryLimit),
            "compare" => Some(Self::Compare),
            "floattolerance" => Some(Self::FloatTolerance),
            "kind" => Some(Self::Kind),
            _ => None,
        }
    }

    fn changes_verdicts(self) -> bool {
        !matches!(self, Self::Url | Self::Kind)
    }
}

/// What to say about an entry outside `TABLE` that looks like a problem's setting.
pub fn misplaced(entry: &Entry) -> Option<String> {
    if !matches!(entry.value, Value::String(_) | Value::Bare(_)) {
        return None;
    }

    let name = entry.path.last()?;
    if *name == "shared-helpers" {
        return Some(format!("{name} has no effect here; put it under [workspace.metadata.judge]"));
    }

    let setting = Key::meant_by(name)?.name();
    let table = TABLE.join(".");
    Some(format!(
        "{name} has no effect here; put {setting} under [{table}] in the problem's Cargo.toml"
    ))
}

/// Whether a misplaced key changes verdicts, and is not in the table of some other tool.
pub fn is_lost_setting(path: &[&str]) -> bool {
    let is_foreign =
        matches!(path, [_, "metadata", tool, _, ..] if nearest(tool, ["judge"]).is_none());
    let key = path.last().and_then(|name| Key::named(name));

    !is_foreign && key.is_some_and(Key::changes_verdicts)
}

pub fn unknown(name: &str, known: &[&str]) -> String {
    let suggestion = did_you_mean(name, known);
    format!("unknown setting {name:?}{suggestion} The settings are: {}", known.join(", "))
}
