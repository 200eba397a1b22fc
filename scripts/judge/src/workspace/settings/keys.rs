//! The keys of a problem's settings, and the error for a key that is misspelt.

use crate::util::suggest::did_you_mean;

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

pub fn unknown(name: &str, known: &[&str]) -> String {
    let suggestion = did_you_mean(name, known);
    format!("unknown setting {name:?}{suggestion} The settings are: {}", known.join(", "))
}
