//! Saves a failure of `stress`. It is never refused, since it may be hard to find again.

use super::stored_cases::Duplicate;
use super::{CaseName, NewCase, Transaction};
use crate::formats::{Text, TextKind};
use crate::util::error::{At, Result};
use crate::workspace::cases::{LARGE_ENDING, STRESS_PREFIX};
use crate::workspace::{Case, Id};
use std::fs::{self, File};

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
        let mut new = NewCase {
            name: CaseName::Numbered(STRESS_PREFIX),
            input: Text::open(&failure.input, TextKind::Saved)?,
            answer: failure.answer.is_some().then(|| failure.answer_text()).transpose()?,
            doubt: failure.borrowed_spacing(),
        };
        let mut stored = self.cases_of(id)?;
        let duplicate = stored.duplicate_of(&mut new)?;
        let is_new = matches!(duplicate, Duplicate::Absent | Duplicate::WithAnotherAnswer(_));
        let is_large = new.is_large()?;

        let case = match (longer.and_then(SavedFailure::if_untouched), duplicate) {
            (None, duplicate) => self.save(&mut stored, new, duplicate)?,
            // At no moment is there no input, or an input with the other's answer.
            (Some(longer), Duplicate::Absent) if longer.name.contains(LARGE_ENDING) == is_large => {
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
