//! Saves a failure of `stress`. It is never refused, since it may be hard to find again.

use super::cases::LARGE_BYTES;
use super::stored_cases::Duplicate;
use super::{CaseName, NewCase, Transaction, GITIGNORE};
use crate::formats::{Text, TextKind};
use crate::util::error::{At, Result};
use crate::workspace::cases::{LARGE_STRESS_PREFIX, STRESS_PREFIX};
use crate::workspace::{Case, Id};
use std::fs::{self, File};
use std::path::Path;

/// The case that holds a failure.
pub struct SavedFailure {
    pub case: Case,
    /// Its hash as it was saved, unless the user had that case before.
    own_hash: Option<u32>,
}

impl Transaction<'_> {
    /// It takes the place of `longer`, if that is still as this run saved it.
    pub fn add_failure(
        &mut self,
        id: &Id,
        failure: &Case,
        longer: Option<SavedFailure>,
    ) -> Result<SavedFailure> {
        let prefix = prefix_for(failure);
        let mut new = NewCase {
            name: CaseName::Numbered(prefix),
            input: Text::open(&failure.input, TextKind::Saved)?,
            answer: failure.answer.is_some().then(|| failure.answer_text()).transpose()?,
            doubt: failure.borrowed_spacing(),
        };
        let mut stored = self.cases_of(id)?;
        let duplicate = stored.duplicate_of(&mut new)?;
        let is_new = matches!(duplicate, Duplicate::Absent | Duplicate::WithAnotherAnswer(_));
        if is_new && prefix == LARGE_STRESS_PREFIX {
            self.keep_large_failures_out_of_git(&stored.folder)?;
        }

        let case = match (longer.and_then(SavedFailure::if_untouched), duplicate) {
            (None, duplicate) => self.save(&mut stored, new, duplicate)?,
            // At no moment is there no input, or an input with the other's answer.
            (Some(longer), Duplicate::Absent) if prefix_for(&longer) == prefix => {
                remove_answer(&longer)?;
                self.publish(&longer.input, |staged| {
                    new.input.copy_to(&mut File::create(staged)?)
                })?;
                self.save(
                    &mut stored,
                    new,
                    Duplicate::WithoutAnswer(Case { answer: None, ..longer }),
                )?
            }
            (Some(longer), duplicate) => {
                let case = self.save(&mut stored, new, duplicate)?;
                remove_answer(&longer)?;
                fs::remove_file(&longer.input).at(&longer.input)?;
                case
            }
        };

        // Not the saved files' hash, since the user may have changed them already.
        Ok(SavedFailure { own_hash: is_new.then(|| failure.hash()).transpose()?, case })
    }

    /// The user's own lines stay.
    fn keep_large_failures_out_of_git(&mut self, folder: &Path) -> Result {
        self.done.push("git ignores this case, since it is over 1 MB".into());
        let path = folder.join(GITIGNORE);
        let before = fs::read(&path).unwrap_or_default();

        let pattern = format!("/{LARGE_STRESS_PREFIX}-*");
        if String::from_utf8_lossy(&before).lines().any(|line| line == pattern) {
            return Ok(());
        }
        self.add_or_replace(path, &[pattern.as_bytes(), b"\n", &before].concat())
    }
}

/// `git pull` overwrites an ignored file in silence, so a large case has a name that no other can have.
fn prefix_for(failure: &Case) -> &'static str {
    if failure.input_bytes() + failure.answer_bytes() > LARGE_BYTES {
        LARGE_STRESS_PREFIX
    } else {
        STRESS_PREFIX
    }
}

impl SavedFailure {
    fn if_untouched(self) -> Option<Case> {
        let has_got_an_answer =
            self.case.answer.is_none() && self.case.input.with_extension("out").exists();
        let is_untouched = self.case.hash() == Ok(self.own_hash?) && !has_got_an_answer;
        is_untouched.then_some(self.case)
    }
}

fn remove_answer(case: &Case) -> Result {
    match &case.answer {
        Some(answer) => fs::remove_file(answer).at(answer),
        None => Ok(()),
    }
}
