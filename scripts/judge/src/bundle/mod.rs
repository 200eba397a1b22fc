//! Joins a file and its modules into the one text that is compiled and submitted.
//! Everything here is pure: files are read through a function that the caller gives.

mod head;
mod inline;
pub mod modules;
mod source_map;

pub use source_map::SourceMap;

use crate::error::Result;
use modules::{Module, ReadFile};
use std::collections::HashSet;

/// One text that compiles alone, and the way back from its lines to the user's files.
#[derive(Clone)]
pub struct Bundle {
    pub text: Vec<u8>,
    /// The names of the inlined modules.
    pub modules: Vec<String>,
    pub map: SourceMap,
}

impl Bundle {
    /// A file as it is. Its label is its path from the workspace's root.
    pub fn of(label: &str, text: &[u8]) -> Self {
        Self { text: text.into(), modules: Vec::new(), map: SourceMap::of(label) }
    }

    /// The root file, which is the only one that the compiler's messages name.
    pub fn label(&self) -> &str {
        self.map.label()
    }
}

/// The bundle of the modules in use, followed by the bundle of all of them if that has more.
pub fn make(label: &str, source: &[u8], read: ReadFile) -> Result<Vec<Bundle>> {
    let modules = modules::load(label, std::str::from_utf8(source).unwrap_or(""), read)?;
    if modules[0].edits.is_empty() {
        return Ok(vec![Bundle::of(label, source)]);
    }

    let mut choices = vec![modules_in_use(&modules), vec![true; modules.len()]];
    choices.dedup();
    Ok(choices.iter().map(|included| inline::join(&modules, included)).collect())
}

/// A module is in use when it is `#[macro_use]`, or when code in use mentions its name.
fn modules_in_use(modules: &[Module]) -> Vec<bool> {
    let mut in_use = vec![false; modules.len()];
    let mut mentions = HashSet::new();
    let mut next = Some(0);

    while let Some(index) = next {
        in_use[index] = true;
        mentions.extend(&modules[index].mentions);

        next = modules.iter().zip(&in_use).position(|(module, &is_in_use)| {
            let is_wanted = module.has_macro_use || mentions.contains(&module.name);
            !is_in_use && is_wanted && module.parent.is_some_and(|parent| in_use[parent])
        });
    }
    in_use
}
