//! Joins a file and its modules into the one text that is compiled and submitted, and trims the
//! library code in it. Everything here is pure: files are read through a function that is given.

mod brackets;
mod inline;
pub mod modules;
mod preamble;
mod source_map;
mod trim;

pub use inline::InlinedFile;
pub use source_map::SourceMap;
pub use trim::without_harness;

use crate::error::Result;
use modules::ReadFile;

/// One text that compiles alone, and the way back from its lines to the user's files.
#[derive(Clone)]
pub struct Bundle {
    pub text: Vec<u8>,
    pub modules: Vec<InlinedFile>,
    pub map: SourceMap,
    pub untrimmed_bytes: usize,
}

/// What a bundle is for, which decides what counts as library code.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Only a module in its own file.
    Testing,
    /// Also an inline module that is marked `#[allow(unused)]`.
    Submitting,
}

impl Bundle {
    /// A file as it is. Its label is its path from the workspace's root.
    pub fn of(label: &str, text: &[u8]) -> Self {
        Self {
            text: text.into(),
            modules: Vec::new(),
            map: SourceMap::of(label),
            untrimmed_bytes: text.len(),
        }
    }

    /// The root file, which is the only one that the compiler's messages name.
    pub fn label(&self) -> &str {
        self.map.label()
    }
}

/// The texts to try, from the most trimmed to the one that is not trimmed at all.
pub fn make(label: &str, source: &[u8], purpose: Purpose, read: ReadFile) -> Result<Vec<Bundle>> {
    let Ok(text) = std::str::from_utf8(source) else { return Ok(vec![Bundle::of(label, source)]) };
    let whole = inline::join(&modules::load(label, text, read)?);

    let mut bundles = Vec::new();
    if purpose == Purpose::Submitting {
        bundles.push(trim::trim(&whole, Purpose::Submitting));
    }
    if !whole.files.is_empty() {
        bundles.push(trim::trim(&whole, Purpose::Testing));
    }
    bundles.push(whole.into_bundle());

    bundles.dedup_by(|later, earlier| later.text == earlier.text);
    Ok(bundles)
}
