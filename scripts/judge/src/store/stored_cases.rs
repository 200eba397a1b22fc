//! What a problem's cases already hold, so that a new case takes no name or input twice.

use super::{CaseName, NewCase, GITIGNORE};
use crate::util::error::{At, Result};
use crate::workspace::{files, pairing, ByInput, Case, Id, Workspace};
use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

/// It is read once for a transaction, however many cases that adds.
pub(super) struct StoredCases {
    pub folder: PathBuf,
    /// Also those that it shares.
    pub cases: Vec<Case>,
    by_input: ByInput,
    /// In lower case, since Windows and macOS do not tell cases apart.
    taken_names: HashSet<String>,
}

/// What a problem's cases already have of a new one.
pub(super) enum Duplicate {
    Absent,
    Same(Case),
    /// An input alone, as a killed command leaves it.
    WithoutAnswer(Case),
    /// The file of that answer. No solution can print both.
    WithAnotherAnswer(PathBuf),
}

impl StoredCases {
    pub fn read(workspace: &Workspace, id: &Id) -> Result<Self> {
        let others = workspace.other_solutions(id, &workspace.case_folders());
        let cases = workspace.cases_of(id, &others)?.cases;
        let (folder, by_input) = (workspace.cases_folder(id), ByInput::of(&cases));
        let mut stored = Self { folder, cases, by_input, taken_names: HashSet::new() };

        for file in files::list(&stored.folder)? {
            stored.taken_names.extend(file.rsplit_once('.').map(|(stem, _)| stem.to_lowercase()));
            stored.taken_names.extend(pairing::case_name(&file).map(|name| name.to_lowercase()));
        }

        // A line such as `/stress-1.*` would keep a new case of that name out of git.
        let ignored = fs::read_to_string(stored.folder.join(GITIGNORE)).unwrap_or_default();
        let names = ignored.lines().filter_map(|line| line.strip_prefix('/')?.strip_suffix(".*"));
        stored.taken_names.extend(names.map(str::to_lowercase));

        Ok(stored)
    }

    /// The folder that the case lies in, and so the one with its doubts.
    pub fn folder_of(&self, case: &Case) -> PathBuf {
        case.shared_from
            .as_ref()
            .map_or(self.folder.clone(), |other| self.folder.with_file_name(other.as_str()))
    }

    pub fn take_name(&mut self, name: CaseName) -> Result<String> {
        for choice in (1..).map_while(|attempt| name.choice(attempt)) {
            if self.taken_names.insert(choice.to_lowercase()) {
                return Ok(choice);
            }
        }
        Err("a case has that name already; pick another").at(&self.folder)
    }

    pub fn duplicate_of(&self, new: &mut NewCase) -> Result<Duplicate> {
        let mut duplicate = Duplicate::Absent;

        for case in self.by_input.find(&mut new.input)? {
            let Some(answer) = &mut new.answer else { return Ok(Duplicate::Same(case.clone())) };

            match &case.answer {
                Some(saved) if answer.is_in(saved) => return Ok(Duplicate::Same(case.clone())),
                Some(saved) => duplicate = Duplicate::WithAnotherAnswer(saved.clone()),
                None if matches!(duplicate, Duplicate::Absent) && can_take_an_answer(case) => {
                    duplicate = Duplicate::WithoutAnswer(case.clone());
                }
                None => {}
            }
        }
        Ok(duplicate)
    }
}

/// An earlier case of this transaction may have given it one.
fn can_take_an_answer(case: &Case) -> bool {
    case.input.extension() == Some("in".as_ref()) && !case.input.with_extension("out").exists()
}
