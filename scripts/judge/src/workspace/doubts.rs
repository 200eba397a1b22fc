//! Remembers which cases may not be exactly the judge's, in a file beside them.
//!
//! A case is known by a hash of its two texts, so its doubt lapses as soon as it is edited.

use super::{Case, Origin, Owner};
use crate::formats::{text, Text, TextKind};
use crate::util::error::{At, Result};
use crate::util::hash::{continued, stable_hash};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

pub const DOUBTS_FILE: &str = ".doubts";
const DAMAGED: &str = "it is not text. Delete it; the samples then count as exact";
const HEADING: &str = "# Cases that may differ from the judge's, by a hash of their texts.\n";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    /// It is from text, which does not show where a sample's output ends.
    GuessedBorders,
    /// It is from Competitive Companion, which removes the spaces at the ends of lines.
    StrippedLines,
    /// Its answer is from a collection, which never checks white space.
    BorrowedSpacing,
}

#[derive(Clone, Default, PartialEq)]
pub struct Doubts(BTreeMap<u32, Doubt>);

impl Doubt {
    const ALL: [Self; 3] = [Self::GuessedBorders, Self::StrippedLines, Self::BorrowedSpacing];

    fn name(self) -> &'static str {
        match self {
            Self::GuessedBorders => "guessed-borders",
            Self::StrippedLines => "stripped-lines",
            Self::BorrowedSpacing => "borrowed-spacing",
        }
    }
}

impl Doubts {
    /// Any other line is passed over, such as one that a merge has left.
    pub fn read(cases_folder: &Path) -> Result<Self> {
        let path = cases_folder.join(DOUBTS_FILE);
        if !path.is_file() {
            return Ok(Self::default());
        }

        let text = text::decode(&fs::read(&path).at(&path)?).map_err(|_| DAMAGED).at(&path)?;
        Ok(Self(text.lines().filter_map(parse_line).collect()))
    }

    pub fn about(&self, case: &Case) -> Result<Option<Doubt>> {
        if self.0.is_empty() {
            return Ok(None);
        }
        Ok(self.0.get(&case.hash()?).copied())
    }

    pub fn has(&self, doubt: Doubt) -> bool {
        self.0.values().any(|&stored| stored == doubt)
    }

    /// With no doubt, the case is known to be exact.
    pub fn set<'a>(
        &mut self,
        input: &mut Text<'a>,
        answer: &mut Text<'a>,
        doubt: Option<Doubt>,
    ) -> Result {
        let hash = hash_of(input, answer)?;
        match doubt {
            Some(doubt) => self.0.insert(hash, doubt),
            None => self.0.remove(&hash),
        };
        Ok(())
    }

    pub fn file_text(&self) -> String {
        let lines = self.0.iter().map(|(hash, doubt)| format!("{hash:08x} {}\n", doubt.name()));
        HEADING.to_owned() + &lines.collect::<String>()
    }
}

impl Case {
    /// What to store with it, if its answer is borrowed.
    pub fn borrowed_spacing(&self) -> Option<Doubt> {
        (self.origin == Origin::Answered(Owner::Collection)).then_some(Doubt::BorrowedSpacing)
    }

    /// It changes when one of the two files is edited.
    pub fn hash(&self) -> Result<u32> {
        hash_of(&mut Text::open(&self.input, TextKind::Saved)?, &mut self.answer_text()?)
    }
}

fn parse_line(line: &str) -> Option<(u32, Doubt)> {
    let (hash, name) = line.split_once(' ')?;
    let doubt = Doubt::ALL.into_iter().find(|doubt| doubt.name() == name)?;
    Some((u32::from_str_radix(hash, 16).ok()?, doubt))
}

fn hash_of<'a>(input: &mut Text<'a>, answer: &mut Text<'a>) -> Result<u32> {
    let mut hash = stable_hash(b"");

    for text in [input, answer] {
        text.rewind()?;
        while let chunk @ [_, ..] = text.chunk()? {
            hash = continued(hash, chunk);
            let length = chunk.len();
            text.advance(length);
        }
        hash = continued(hash, b"\0");
    }
    Ok(hash)
}
