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

use crate::util::error::Result;
use modules::ReadFile;

/// One text that compiles alone, and the way back from its lines to the user's files.
#[derive(Clone)]
pub struct Bundle {
    pub text: Vec<u8>,
    pub modules: Vec<InlinedFile>,
    pub map: SourceMap,
    pub untrimmed_bytes: usize,
    /// It has unused library code, and is for when the text without that does not compile.
    pub is_fallback: bool,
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
            is_fallback: false,
        }
    }

    /// The root file, which is the only one that the compiler's messages name.
    pub fn label(&self) -> &str {
        self.map.label()
    }
}

/// The texts to try, from the most trimmed to the one that has lost only its comments.
pub fn make(label: &str, source: &[u8], purpose: Purpose, read: ReadFile) -> Result<Vec<Bundle>> {
    let Ok(text) = std::str::from_utf8(source) else { return Ok(vec![Bundle::of(label, source)]) };
    let whole = inline::join(&modules::load(label, text, read)?);

    if purpose == Purpose::Testing && whole.files.is_empty() {
        return Ok(vec![whole.into_bundle()]);
    }

    let mut bundles = trim::trim(&whole, purpose);
    bundles.dedup_by(|later, earlier| later.text == earlier.text);
    for later in &mut bundles[1..] {
        later.is_fallback = true;
    }
    Ok(bundles)
}
