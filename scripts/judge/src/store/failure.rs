//! Saves a failure of `stress`. It is never refused, since it may be hard to find again.

use super::cases::LARGE_BYTES;
use super::stored::Twin;
use super::{CaseName, Change, InGit, NewCase};
use crate::error::{At, Result};
use crate::formats::{Text, TextKind};
use crate::workspace::cases::STRESS_PREFIX;
use crate::workspace::{Case, Doubt, Id};
use std::fs::{self, File};

/// The case that holds a failure.
pub struct SavedFailure {
    pub case: Case,
    /// Its hash as it was saved, unless the user had that case before.
    own_hash: Option<u32>,
}

impl Change<'_> {
    /// It takes the place of `longer`, if that is still as this run saved it.
    pub fn add_failure(
        &mut self,
        id: &Id,
        failure: &Case,
        doubt: Option<Doubt>,
        longer: Option<SavedFailure>,
    ) -> Result<SavedFailure> {
        let mut new = NewCase {
            name: CaseName::Numbered(STRESS_PREFIX),
            input: Text::open(&failure.input, TextKind::Saved)?,
            answer: failure.answer.is_some().then(|| failure.answer_text()).transpose()?,
            doubt,
        };
        let mut stored = self.cases_of(id)?;
        let twin = stored.twin_of(&mut new)?;
        let is_new = matches!(twin, Twin::Absent | Twin::WithAnotherAnswer(_));

        let case = match (longer.and_then(SavedFailure::if_untouched), twin) {
            (None, twin) => self.save(&mut stored, new, twin)?,
            // At no moment is there no input, or an input with the other's answer.
            (Some(longer), Twin::Absent) => {
                remove_answer(&longer)?;
                self.publish(&longer.input, |staged| {
                    new.input.copy_to(&mut File::create(staged)?)
                })?;
                self.save(&mut stored, new, Twin::WithoutAnswer(Case { answer: None, ..longer }))?
            }
            (Some(longer), twin) => {
                let case = self.save(&mut stored, new, twin)?;
                remove_answer(&longer)?;
                fs::remove_file(&longer.input).at(&longer.input)?;
                case
            }
        };

        if is_new {
            self.keep_out_of_git_if_large(&case)?;
        }
        // Not the saved files' hash, since the user may have changed them already.
        Ok(SavedFailure { own_hash: is_new.then(|| failure.hash()).transpose()?, case })
    }

    fn keep_out_of_git_if_large(&mut self, case: &Case) -> Result {
        if case.input_bytes() + case.answer_bytes() <= LARGE_BYTES {
            return self.set_in_git(&case.input, InGit::Tracked);
        }

        self.done.push("git ignores this case, since it is over 1 MB".into());
        self.set_in_git(&case.input, InGit::Ignored)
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
