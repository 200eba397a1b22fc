//! An input on which the solution fails or is in doubt, kept after its round has ended.

use super::round::{Glimpse, Round};
use crate::error::Result;
use crate::explain::Outcome;
use crate::formats::{Text, TextKind};
use crate::workspace::{Case, Doubt};
use std::fs;
use std::path::PathBuf;

pub struct Counterexample<'a> {
    pub round: Round<'a>,
    pub input: Glimpse,
    pub outcome: Outcome,
    /// The collection's file that the answer is from, if it is borrowed.
    pub borrowed_from: Option<String>,
    /// The native build passes, and only the JavaScript file fails.
    pub is_on_node: bool,
    /// It is `UNSURE` for want of a checker that can be trusted.
    pub needs_checker: bool,
    pub files: KeptCase,
}

/// Copies, since the next round overwrites a launcher's files.
pub struct KeptCase {
    pub case: Case,
    folder: PathBuf,
}

impl Counterexample<'_> {
    pub fn doubt(&self) -> Option<Doubt> {
        self.borrowed_from.as_ref().map(|_| Doubt::BorrowedSpacing)
    }
}

impl KeptCase {
    /// A borrowed answer is tidied.
    pub(super) fn of(case: &Case, is_borrowed: bool, folder: PathBuf) -> Result<Self> {
        let input = Text::open(&case.input, TextKind::Saved)?.save_as(folder.join("input"))?;
        let save = if is_borrowed { Text::save_trimmed_as } else { Text::save_as };
        let answer = match case.answer {
            Some(_) => Some(save(case.answer_text()?, folder.join("answer"))?),
            None => None,
        };

        Ok(Self { case: Case { name: String::new(), input, answer }, folder })
    }
}

impl Drop for KeptCase {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}
