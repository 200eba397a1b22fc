//! Saves cases: never over a file, and never twice.

use super::{Change, InGit};
use crate::error::{At, Result};
use crate::formats::{Origin, Text};
use crate::page::Sample;
use crate::util::paths::shown;
use crate::workspace::{cases, files, Case, Id};
use std::fs::File;
use std::path::{Path, PathBuf};

/// Above this, the message gives the input's size, and a failure of `stress` is kept out of git.
pub(super) const LARGE_BYTES: u64 = 1_000_000;

/// A case that is not saved yet.
pub struct NewCase<'a> {
    pub name: CaseName<'a>,
    pub input: Text<'a>,
    pub answer: Option<Text<'a>>,
}

/// What a problem's cases already have of a new one.
pub(super) enum Twin {
    Absent,
    Whole(Case),
    /// An input alone, as a killed command leaves it.
    WithoutAnswer(Case),
    /// The file of that answer. No solution can print both.
    WithAnotherAnswer(PathBuf),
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

impl CaseName<'_> {
    /// `attempt` counts from 1.
    fn choice(self, attempt: usize) -> Option<String> {
        match (self, attempt) {
            (Self::Exactly(name), 1) => Some(name.into()),
            (Self::Exactly(_), _) => None,
            (Self::Numbered(prefix), _) => Some(format!("{prefix}-{attempt}")),
            (Self::Sample(number), 1) => Some(format!("sample-{number}")),
            (Self::Sample(number), _) => Some(format!("sample-{number}-{attempt}")),
        }
    }

    fn first_free_in(self, folder: &Path) -> Result<String> {
        let mut taken = Vec::new();
        for file in files::list(folder)? {
            taken.extend(file.rsplit_once('.').map(|(stem, _)| stem.to_lowercase()));
            taken.extend(cases::name_of(&file).map(|name| name.to_lowercase()));
        }

        let mut choices = (1..).map_while(|attempt| self.choice(attempt));
        let free = choices.find(|name| !taken.contains(&name.to_lowercase()));
        free.ok_or("a case has that name already; pick another").at(folder)
    }
}

impl Change<'_> {
    pub(super) fn add_samples(&mut self, id: &Id, samples: &[Sample]) -> Result {
        self.add_folder(&self.workspace.cases_folder(id))?;

        // Two samples may be alike, so only the cases from before count as already there.
        let existing = self.cases_of(id)?;
        for (number, Sample { input, output }) in (1..).zip(samples) {
            let mut sample =
                NewCase::of(CaseName::Sample(number), input.as_bytes(), Some(output.as_bytes()));
            let twin = sample.twin_in(&existing);
            self.save(id, sample, twin)?;
        }
        Ok(())
    }

    /// Saves a case of the user's own, and refuses one that contradicts another.
    pub fn add_case(&mut self, id: &Id, mut new: NewCase) -> Result<Case> {
        let existing = self.cases_of(id)?;

        match new.twin_in(&existing) {
            Twin::WithAnotherAnswer(file) => bail!(
                "this input is already there with another answer. To change that answer, edit {}",
                shown(&file)
            ),
            twin => self.save(id, new, twin),
        }
    }

    /// They are listed under the change's lock, so that no other command's case is missed.
    pub(super) fn cases_of(&self, id: &Id) -> Result<Vec<Case>> {
        cases::list(&self.workspace.cases_folder(id), &mut Vec::new())
    }

    pub(super) fn save(&mut self, id: &Id, mut new: NewCase, twin: Twin) -> Result<Case> {
        let mut case = match &twin {
            Twin::Whole(case) => {
                self.done.push(format!("{} is already there", shown(&case.input)));
                return Ok(case.clone());
            }
            Twin::WithoutAnswer(case) => case.clone(),
            // The input first: alone it is harmless, while an output alone is an error.
            Twin::Absent | Twin::WithAnotherAnswer(_) => self.add_input(id, &mut new)?,
        };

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

        if let Twin::WithAnotherAnswer(file) = twin {
            self.done.push(format!(
                "{} has another answer for that input; delete the wrong case",
                shown(&file)
            ));
        }
        Ok(case)
    }

    fn add_input(&mut self, id: &Id, new: &mut NewCase) -> Result<Case> {
        let folder = self.workspace.cases_folder(id);
        let name = new.name.first_free_in(&folder)?;
        let path = folder.join(format!("{name}.in"));

        self.add_text(path.clone(), &mut new.input)?;
        // A large case that was deleted may have had this name.
        self.set_in_git(&path, InGit::Tracked)?;
        Ok(Case { name, input: path, answer: None })
    }

    fn add_text(&mut self, path: PathBuf, text: &mut Text) -> Result {
        self.add_file_by(path, |staged| text.copy_to(&mut File::create(staged)?))
    }
}

impl<'a> NewCase<'a> {
    pub fn of(name: CaseName<'a>, input: &'a [u8], answer: Option<&'a [u8]>) -> Self {
        let answer = answer.map(|answer| Text::of(answer, Origin::Saved));
        Self { name, input: Text::of(input, Origin::Saved), answer }
    }

    pub(super) fn twin_in(&mut self, existing: &[Case]) -> Twin {
        let mut twin = Twin::Absent;

        for case in existing.iter().filter(|case| holds(&case.input, &mut self.input)) {
            let Some(answer) = &mut self.answer else { return Twin::Whole(case.clone()) };

            match &case.answer {
                Some(saved) if holds(saved, answer) => return Twin::Whole(case.clone()),
                Some(saved) => twin = Twin::WithAnotherAnswer(saved.clone()),
                None if matches!(twin, Twin::Absent) && can_take_an_answer(case) => {
                    twin = Twin::WithoutAnswer(case.clone());
                }
                None => {}
            }
        }
        twin
    }
}

fn can_take_an_answer(case: &Case) -> bool {
    case.input.extension() == Some("in".as_ref())
}

pub(super) fn holds(file: &Path, text: &mut Text) -> bool {
    Text::open(file, Origin::Saved).and_then(|mut saved| saved.equals(text)) == Ok(true)
}
