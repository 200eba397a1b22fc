//! Saves cases: never over a file, and never twice.

use super::stored_cases::{Duplicate, StoredCases};
use super::{Transaction, GITIGNORE};
use crate::formats::Text;
use crate::util::error::Result;
use crate::util::paths::shown;
use crate::workspace::cases::LARGE_ENDING;
use crate::workspace::{Case, Doubt, Doubts, Id, DOUBTS_FILE};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// A larger case is kept out of git, unless the user has named it.
const LARGE_BYTES: u64 = 1_000_000;

/// A case that is not saved yet.
pub struct NewCase<'a> {
    pub name: CaseName<'a>,
    pub input: Text<'a>,
    pub answer: Option<Text<'a>>,
    pub doubt: Option<Doubt>,
}

/// How a new case gets its name.
#[derive(Clone, Copy)]
pub enum CaseName<'a> {
    Exactly(&'a str),
    /// The first free one of `PREFIX-1`, `PREFIX-2` and so on.
    Numbered(&'a str),
    /// `sample-N`, or else the first free one of `sample-N-2`, `sample-N-3` and so on.
    Sample(usize),
}

impl NewCase<'_> {
    pub(super) fn is_large(&mut self) -> Result<bool> {
        let answer_bytes = self.answer.as_mut().map_or(Ok(0), Text::length)?;
        Ok(self.input.length()? + answer_bytes > LARGE_BYTES)
    }
}

impl<'a> CaseName<'a> {
    /// `None` for a name of the user's own.
    fn prefix(self) -> Option<&'a str> {
        match self {
            Self::Exactly(_) => None,
            Self::Numbered(prefix) => Some(prefix),
            Self::Sample(_) => Some("sample"),
        }
    }

    /// `attempt` counts from 1.
    pub(super) fn choice(self, attempt: usize) -> Option<String> {
        match (self, attempt) {
            (Self::Exactly(name), 1) => Some(name.into()),
            (Self::Exactly(_), _) => None,
            (Self::Numbered(prefix), _) => Some(format!("{prefix}-{attempt}")),
            (Self::Sample(number), 1) => Some(format!("sample-{number}")),
            (Self::Sample(number), _) => Some(format!("sample-{number}-{attempt}")),
        }
    }
}

impl Transaction<'_> {
    /// Saves a case of the user's own, and refuses one that contradicts another.
    pub fn add_case(&mut self, id: &Id, mut new: NewCase) -> Result<Case> {
        let mut stored = self.cases_of(id)?;

        match stored.duplicate_of(&mut new)? {
            Duplicate::WithAnotherAnswer(file) => bail!(
                "this input is already there with another answer. To change that answer, edit {}",
                shown(&file)
            ),
            duplicate => self.save(&mut stored, new, duplicate),
        }
    }

    /// They are listed under the transaction's lock, so that no other command's case is missed.
    pub(super) fn cases_of(&self, id: &Id) -> Result<StoredCases> {
        StoredCases::read(self.workspace, id)
    }

    pub(super) fn save(
        &mut self,
        stored: &mut StoredCases,
        mut new: NewCase,
        duplicate: Duplicate,
    ) -> Result<Case> {
        let mut case = match &duplicate {
            Duplicate::Same(case) => {
                self.done.push(format!("{} is already there", shown(&case.input)));
                return Ok(case.clone());
            }
            Duplicate::WithoutAnswer(case) => case.clone(),
            // The input first: alone it is harmless, while an output alone is an error.
            Duplicate::Absent | Duplicate::WithAnotherAnswer(_) => {
                self.add_input(stored, &mut new)?
            }
        };

        self.save_doubt(&stored.folder_of(&case), &mut new)?;
        let mut message = format!("saved {}", shown(&case.input));
        if let Some(answer) = &mut new.answer {
            let path = case.input.with_extension("out");
            self.add_text(path.clone(), answer)?;
            case.answer = Some(path);
            message += " and .out";
        }

        let input_bytes = case.input_bytes();
        if input_bytes > LARGE_BYTES {
            message += &format!(" ({:.1} MB of input)", input_bytes as f64 / f64::from(1 << 20));
        }
        self.done.push(message);

        if let Duplicate::WithAnotherAnswer(file) = duplicate {
            self.done.push(format!(
                "{} has another answer for that input; delete the wrong case",
                shown(&file)
            ));
        }
        Ok(case)
    }

    fn add_input(&mut self, stored: &mut StoredCases, new: &mut NewCase) -> Result<Case> {
        let mut name = new.name;
        let large_prefix;

        // `git pull` overwrites an ignored file in silence, so a large case has a name that no other can have.
        if let (Some(prefix), true) = (name.prefix(), new.is_large()?) {
            large_prefix = format!("{prefix}{LARGE_ENDING}");
            self.keep_out_of_git(&stored.folder, &large_prefix)?;
            name = CaseName::Numbered(&large_prefix);
        }

        let name = stored.take_name(name)?;
        let path = stored.folder.join(format!("{name}.in"));

        self.add_text(path.clone(), &mut new.input)?;
        Ok(Case { name, input: path, ..Case::default() })
    }

    /// The user's own lines stay.
    fn keep_out_of_git(&mut self, folder: &Path, prefix: &str) -> Result {
        self.done.push("git ignores this case, since it is over 1 MB".into());
        let path = folder.join(GITIGNORE);
        let before = fs::read(&path).unwrap_or_default();

        let pattern = format!("/{prefix}-*");
        if String::from_utf8_lossy(&before).lines().any(|line| line == pattern) {
            return Ok(());
        }
        self.add_or_replace(path, &[pattern.as_bytes(), b"\n", &before].concat())
    }

    /// It comes before the case's answer, so that a kill leaves no case without its doubt.
    pub(super) fn save_doubt(&mut self, folder: &Path, new: &mut NewCase) -> Result {
        let Some(answer) = &mut new.answer else { return Ok(()) };
        let before = Doubts::read(folder)?;
        let mut after = before.clone();
        after.set(&mut new.input, answer, new.doubt)?;

        if after == before {
            return Ok(());
        }
        self.add_or_replace(folder.join(DOUBTS_FILE), after.file_text().as_bytes())
    }

    fn add_text(&mut self, path: PathBuf, text: &mut Text) -> Result {
        self.add_file_by(path, |staged| text.copy_to(&mut File::create(staged)?))
    }
}
