//! The edition of Rust in which a problem is built and submitted.

use crate::formats::toml::Value;

/// Baekjoon offers both.
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub enum Edition {
    #[default]
    Rust2021,
    Rust2024,
}

impl Edition {
    /// An older edition counts as 2021.
    pub(super) fn of(value: &Value) -> Self {
        match value {
            Value::String(year) if year == Self::Rust2024.year() => Self::Rust2024,
            _ => Self::Rust2021,
        }
    }

    pub fn year(self) -> &'static str {
        match self {
            Self::Rust2021 => "2021",
            Self::Rust2024 => "2024",
        }
    }

    /// The minor version of the first rustc that has it.
    pub fn first_rustc(self) -> u32 {
        match self {
            Self::Rust2021 => 56,
            Self::Rust2024 => 85,
        }
    }
}
