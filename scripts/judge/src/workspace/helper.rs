//! The optional programs that lie beside a problem's Cargo.toml.

use crate::formats::{rust, text};
use crate::util::hash::stable_hash;
use crate::util::suggest::nearest;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

/// The endings of a helper that is misnamed: ours, and C's and C++'s others.
const CODE_EXTENSIONS: [&str; 6] = ["rs", "py", "cpp", "cc", "cxx", "c"];

/// The starters that users have stored with no `todo!`, by a hash of their code: the generators of
/// formats 1 to 4, and the checker of format 4.
const STARTERS_WITHOUT_TODO: [u32; 5] =
    [0xcbee_b017, 0xaf3b_47fc, 0xc399_044f, 0x972a_2d20, 0xf628_833e];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Checker,
    Interactor,
    Generator,
    Brute,
    /// Only ever borrowed. It prints one fixed input, which is often large.
    Singlegen,
    /// Only ever borrowed. It is built so that it writes an input, and does not read one.
    Validator,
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
    pub owner: Owner,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    User,
    /// It is borrowed, so its faults are not the user's.
    Collection,
}

impl HelperFile {
    /// Without its folder.
    pub fn name(&self) -> &str {
        self.label.rsplit('/').next().unwrap_or_default()
    }

    /// Whether nobody has filled it in. Any other `todo!` than a starter's is the user's own.
    pub fn is_starter(&self) -> bool {
        let source = text::decode(&fs::read(&self.path).unwrap_or_default()).unwrap_or_default();
        let tokens = rust::tokens(&source);

        let has_todo = tokens.windows(4).any(|tokens| {
            rust::starts_with(tokens, &["todo", "!", "("])
                && tokens[3].text.starts_with("\"write the ")
        });
        has_todo || STARTERS_WITHOUT_TODO.contains(&stable_hash(rust::joined(&tokens).as_bytes()))
    }

    pub fn is_borrowed(&self) -> bool {
        self.owner == Owner::Collection
    }
}

impl fmt::Display for HelperFile {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.owner {
            Owner::User => write!(formatter, "the {}, {}", self.role, self.label),
            Owner::Collection => write!(formatter, "the borrowed {}, {}", self.role, self.label),
        }
    }
}

impl Role {
    pub const WRITTEN_BY_USERS: [Self; 4] =
        [Self::Checker, Self::Interactor, Self::Generator, Self::Brute];

    pub fn name(self) -> &'static str {
        match self {
            Self::Checker => "checker",
            Self::Interactor => "interactor",
            Self::Generator => "generator",
            Self::Brute => "brute",
            Self::Singlegen => "singlegen",
            Self::Validator => "validator",
        }
    }

    pub fn gives_inputs(self) -> bool {
        matches!(self, Self::Generator | Self::Singlegen | Self::Validator)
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
    const ALL: [Self; 3] = [Self::Rust, Self::Python, Self::Cpp];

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

/// The helper that a file is probably meant as: a brute in Python, for `bruteforce.py`.
pub fn meant_by(file: &str) -> Option<(Role, Language)> {
    let lower = file.to_lowercase();
    // Notepad adds .txt without showing it.
    let (stem, extension) = lower.trim_end_matches(".txt").rsplit_once('.')?;
    if !CODE_EXTENSIONS.contains(&extension) {
        return None;
    }

    let role = Role::WRITTEN_BY_USERS.into_iter().find(|role| {
        let name = role.name();
        let is_short_for_it = stem.len() >= "gen".len() && name.starts_with(stem);
        let is_a_typo = stem.starts_with(&name[..2]) && nearest(stem, [name]).is_some();
        stem.starts_with(name) || is_short_for_it || is_a_typo
    })?;

    let language = Language::of(format!("{stem}.{extension}")).unwrap_or(Language::Cpp);
    Some((role, language))
}
