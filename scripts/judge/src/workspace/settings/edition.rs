//! The edition of Rust in which a problem is built and submitted.

use crate::formats::toml::Value;
use crate::util::error::Result;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Edition {
    Rust2015,
    Rust2018,
    #[default]
    Rust2021,
    Rust2024,
}

impl Edition {
    const ALL: [Self; 4] = [Self::Rust2015, Self::Rust2018, Self::Rust2021, Self::Rust2024];

    pub(super) fn of(value: &Value) -> Result<Self> {
        let stated =
            Self::ALL.into_iter().find(|edition| *value == Value::String(edition.year().into()));
        stated.ok_or(r#"edition must be "2015", "2018", "2021" or "2024""#.into())
    }

    pub fn year(self) -> &'static str {
        match self {
            Self::Rust2015 => "2015",
            Self::Rust2018 => "2018",
            Self::Rust2021 => "2021",
            Self::Rust2024 => "2024",
        }
    }

    /// The minor version of the first rustc that has it.
    pub fn first_rustc(self) -> u32 {
        match self {
            Self::Rust2015 => 0,
            Self::Rust2018 => 31,
            Self::Rust2021 => 56,
            Self::Rust2024 => 85,
        }
    }
}
