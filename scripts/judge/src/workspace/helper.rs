//! The optional programs that lie beside a problem's Cargo.toml.

use std::fmt;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Checker,
    Interactor,
    Generator,
    Brute,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    Python,
    Cpp,
}

/// The source of one helper.
#[derive(Clone)]
pub struct HelperFile {
    pub role: Role,
    pub language: Language,
    pub path: PathBuf,
    /// Its path from the workspace's root, as messages name it.
    pub label: String,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Checker => "checker",
            Self::Interactor => "interactor",
            Self::Generator => "generator",
            Self::Brute => "brute",
        }
    }

    pub fn file_name(self, language: Language) -> String {
        format!("{self}.{}", language.extension())
    }
}

impl fmt::Display for Role {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl Language {
    pub const ALL: [Self; 3] = [Self::Rust, Self::Python, Self::Cpp];

    /// By the file's extension.
    pub fn of(file: impl AsRef<Path>) -> Option<Self> {
        let extension = file.as_ref().extension()?;
        Self::ALL.into_iter().find(|language| extension == language.extension())
    }

    fn extension(self) -> &'static str {
        match self {
            Self::Rust => "rs",
            Self::Python => "py",
            Self::Cpp => "cpp",
        }
    }
}

/// Whether the file is code that a solution or a helper could be made of.
pub fn is_source(file: impl AsRef<Path>) -> bool {
    Language::of(file).is_some()
}
