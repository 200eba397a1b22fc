//! The solutions of one Baekjoon or Programmers problem share their cases.

use super::cases::{self, FoundCases};
use super::files::{self, natural_order};
use super::{is_same_problem, Case, Id, Workspace};
use crate::formats::{Text, TextKind};
use crate::util::error::Result;
use crate::util::hash::stable_hash;
use std::collections::HashMap;

/// Enough to tell most inputs apart, without reading a large one.
const HASHED_BYTES: usize = 4096;

/// The folders under testcases/. They are listed once, however many problems are loaded.
pub struct CaseFolders(Vec<Id>);

/// Cases, found by their inputs.
#[derive(Default)]
pub struct ByInput(HashMap<u32, Vec<Case>>);

impl Workspace {
    pub fn case_folders(&self) -> CaseFolders {
        let folders = files::entries(&self.root.join("testcases"));
        CaseFolders(
            folders
                .iter()
                .filter_map(|path| Id::from_name(path.file_name()?.to_str()?).ok())
                .collect(),
        )
    }

    /// The other solutions whose cases this one is judged on. One with another problem's URL is none.
    pub fn other_solutions(&self, id: &Id, folders: &CaseFolders) -> Vec<Id> {
        let Some(url) = id.first_solution().and_then(|first| first.url()) else {
            return Vec::new();
        };
        let is_for_it = |id: &Id| self.stored_url(id).is_none_or(|own| is_same_problem(&own, &url));

        let others = folders.0.iter().filter(|&other| other != id && other.stem() == id.stem());
        let mut others =
            Vec::from_iter(others.filter(|other| is_for_it(id) && is_for_it(other)).cloned());
        others.sort_by(|left, right| natural_order(left.as_str(), right.as_str()));
        others
    }

    /// Its own cases, and then those of the others that are new to it.
    pub fn cases_of(&self, id: &Id, others: &[Id]) -> Result<FoundCases> {
        let mut found = cases::list(&self.cases_folder(id))?;

        for other in others {
            let shared = cases::list(&self.cases_folder(other))?;
            if !shared.cases.is_empty() {
                add_new_inputs(&mut found.cases, shared.cases, other);
            }

            for mut leftover in shared.unjudged {
                leftover.file = format!("{other}/{}", leftover.file);
                found.unjudged.push(leftover);
            }
        }
        Ok(found)
    }
}

/// An input is judged once. The earlier copy wins, unless only the later one has an answer.
fn add_new_inputs(cases: &mut Vec<Case>, shared: Vec<Case>, owner: &Id) {
    let earlier = ByInput::of(cases);

    for case in shared {
        // A file that cannot be read is the copy of nothing, and is reported when it is judged.
        let copies = Text::open(&case.input, TextKind::Saved)
            .and_then(|mut input| earlier.find(&mut input))
            .unwrap_or_default();
        let is_first_answer =
            case.answer.is_some() && copies.iter().all(|copy| copy.answer.is_none());

        if copies.is_empty() || is_first_answer {
            for copy in copies {
                cases.retain(|kept| kept.input != copy.input);
            }
            cases.push(Case { shared_from: Some(owner.clone()), ..case });
        }
    }
}

impl ByInput {
    pub fn of(cases: &[Case]) -> Self {
        let mut by_input = Self::default();

        for case in cases {
            if let Ok(hash) = Text::open(&case.input, TextKind::Saved)
                .and_then(|mut input| hash_of_start(&mut input))
            {
                by_input.0.entry(hash).or_default().push(case.clone());
            }
        }
        by_input
    }

    pub fn find(&self, input: &mut Text) -> Result<Vec<&Case>> {
        let alike = self.0.get(&hash_of_start(input)?).into_iter().flatten();
        Ok(alike.filter(|case| input.is_in(&case.input)).collect())
    }
}

fn hash_of_start(text: &mut Text) -> Result<u32> {
    let mut start = Vec::new();
    text.rewind()?;

    while start.len() < HASHED_BYTES {
        let Some(byte) = text.next_byte()? else { break };
        start.push(byte);
    }
    Ok(stable_hash(&start))
}
