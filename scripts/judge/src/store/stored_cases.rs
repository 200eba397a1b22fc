//! What a problem's cases already hold, so that a new case takes no name or input twice.

use super::{CaseName, NewCase, GITIGNORE};
use crate::formats::{Text, TextKind};
use crate::util::error::{At, Result};
use crate::util::hash::stable_hash;
use crate::workspace::{cases, files, pairing, Case};
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Enough to tell most inputs apart, without reading a large one.
const HASHED_BYTES: usize = 4096;

/// It is read once for a transaction, however many cases that adds.
pub(super) struct StoredCases {
    pub folder: PathBuf,
    /// By the hash of the input's start.
    cases: HashMap<u32, Vec<Case>>,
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
    pub fn read(folder: PathBuf) -> Result<Self> {
        let mut stored = Self { folder, cases: HashMap::new(), taken_names: HashSet::new() };

        for file in files::list(&stored.folder)? {
            stored.taken_names.extend(file.rsplit_once('.').map(|(stem, _)| stem.to_lowercase()));
            stored.taken_names.extend(pairing::case_name(&file).map(|name| name.to_lowercase()));
        }

        // A line such as `/stress-1.*` would keep a new case of that name out of git.
        let ignored = fs::read_to_string(stored.folder.join(GITIGNORE)).unwrap_or_default();
        let names = ignored.lines().filter_map(|line| line.strip_prefix('/')?.strip_suffix(".*"));
        stored.taken_names.extend(names.map(str::to_lowercase));

        for case in cases::list(&stored.folder)?.cases {
            // A file that cannot be read is the duplicate of nothing.
            if let Ok(hash) =
                Text::open(&case.input, TextKind::Saved).and_then(|mut input| hash_of(&mut input))
            {
                stored.cases.entry(hash).or_default().push(case);
            }
        }
        Ok(stored)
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
        let alike = self.cases.get(&hash_of(&mut new.input)?).into_iter().flatten();
        let mut duplicate = Duplicate::Absent;

        for case in alike.filter(|case| holds(&case.input, &mut new.input)) {
            let Some(answer) = &mut new.answer else { return Ok(Duplicate::Same(case.clone())) };

            match &case.answer {
                Some(saved) if holds(saved, answer) => return Ok(Duplicate::Same(case.clone())),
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

fn hash_of(text: &mut Text) -> Result<u32> {
    let mut start = Vec::new();
    text.rewind()?;

    while start.len() < HASHED_BYTES {
        let Some(byte) = text.next_byte()? else { break };
        start.push(byte);
    }
    Ok(stable_hash(&start))
}

/// An earlier case of this transaction may have given it one.
fn can_take_an_answer(case: &Case) -> bool {
    case.input.extension() == Some("in".as_ref()) && !case.input.with_extension("out").exists()
}

fn holds(file: &Path, text: &mut Text) -> bool {
    Text::open(file, TextKind::Saved).and_then(|mut saved| saved.equals(text)) == Ok(true)
}
