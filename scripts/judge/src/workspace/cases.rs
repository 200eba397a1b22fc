//! Finds a problem's cases.

use super::files::{natural_order, Listing};
use super::helper::is_source;
use super::pairing::{other_side_of, pair_up, without_sides, Leftover, Pair};
use super::{Id, Owner};
use crate::formats::hangul::decomposed;
use crate::formats::text::is_text;
use crate::formats::{is_digits, Text, TextKind};
use crate::util::error::Result;
use crate::util::paths::shown;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

/// The cases that `stress` saves are `stress-1`, `stress-2` and so on.
pub const STRESS_PREFIX: &str = "stress";
/// It follows the prefix of a case that git ignores: `stress-large-1`.
pub const LARGE_ENDING: &str = "-large";

/// An input, and the output that it should give if that is known.
#[derive(Clone, Default)]
pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
    pub origin: Origin,
    /// The other solution in whose folder it lies.
    pub shared_from: Option<Id>,
    /// What to say if it has no answer, and another file may be that under a wrong name.
    pub misnamed_answer: Option<String>,
}

/// Where a case is from.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Origin {
    /// What is not certain about it is noted in a file beside it.
    #[default]
    Stored,
    /// It is a round of `stress`, and this is whose answer it has.
    Answered(Owner),
}

/// What is in a problem's folder of cases.
#[derive(Default)]
pub struct FoundCases {
    /// In natural order.
    pub cases: Vec<Case>,
    /// Files that look like parts of cases, and cannot be judged. Each is `UNSURE`.
    pub unjudged: Vec<Leftover>,
    pub warnings: Vec<String>,
}

impl Case {
    /// Its name, after its folder's if that is another solution's.
    pub fn label(&self) -> String {
        match &self.shared_from {
            Some(other) => format!("{other}/{}", self.name),
            None => self.name.clone(),
        }
    }

    pub fn input_bytes(&self) -> u64 {
        self.input.metadata().map_or(0, |file| file.len())
    }

    pub fn answer_bytes(&self) -> u64 {
        self.answer.as_ref().and_then(|file| file.metadata().ok()).map_or(0, |file| file.len())
    }

    pub fn is_from_stress(&self) -> bool {
        if self.origin != Origin::Stored {
            return true;
        }
        let Some((prefix, number)) = self.name.rsplit_once('-') else { return false };
        prefix.trim_end_matches(LARGE_ENDING) == STRESS_PREFIX && is_digits(number)
    }

    /// Empty, if it has none.
    pub fn answer_text(&self) -> Result<Text<'static>> {
        match &self.answer {
            Some(file) => Text::open(file, TextKind::Saved),
            None => Ok(Text::of(b"", TextKind::Saved)),
        }
    }

    /// By its name, its file's name, or a path to its file, as a shell completes it.
    pub fn is_named(&self, wanted: &str) -> bool {
        [&self.name, &self.label()].iter().any(|name| decomposed(name) == decomposed(wanted))
            || is_path_to(wanted, &self.input)
            || self.answer.as_ref().is_some_and(|answer| is_path_to(wanted, answer))
    }

    /// Whether `part` is a whole word or number of its name, as `1` is of `sample-1` and not of `sample-10`.
    pub fn has_in_name(&self, part: &str) -> bool {
        let (name, part) = (decomposed(&self.name).to_lowercase(), decomposed(part).to_lowercase());

        !part.is_empty()
            && name
                .match_indices(&part)
                .any(|(at, _)| is_word_border(&name, at) && is_word_border(&name, at + part.len()))
    }
}

fn is_word_border(text: &str, at: usize) -> bool {
    let (before, after) = text.split_at(at);
    let is_inside =
        |is_alike: fn(char) -> bool| before.ends_with(is_alike) && after.starts_with(is_alike);
    !is_inside(char::is_alphabetic) && !is_inside(char::is_numeric)
}

fn is_path_to(written: &str, file: &Path) -> bool {
    if Path::new(&decomposed(&file.to_string_lossy())).ends_with(decomposed(written)) {
        return true;
    }
    fs::canonicalize(written).is_ok_and(|real| fs::canonicalize(file).ok() == Some(real))
}

pub fn list(folder: &Path) -> Result<FoundCases> {
    let Listing { files, skipped, .. } = Listing::of(folder)?;
    let (pairs, mut leftovers) = pair_up(&files, |file| is_text(&folder.join(file)));
    let misnamed = by_possible_case(folder, &leftovers);
    let mut found = FoundCases::default();
    let mut explained = HashSet::new();

    for Pair { name, input, answer } in pairs {
        // Without this the case would be `RAN`, and any output would pass.
        let mut candidates =
            misnamed.get(&without_sides(&name).to_lowercase()).into_iter().flatten();
        let other = candidates.find(|file| {
            answer.is_none() && !file.to_lowercase().starts_with(&input.to_lowercase())
        });
        explained.extend(other);

        let misnamed_answer = other.map(|other| {
            let (other, right) = (shown(&folder.join(other)), other_side_of(input.rsplit('/').next().unwrap_or_default()));
            format!("there is no expected output. If {other} is that, rename it to {right}; else move it")
        });
        let (input, answer) = (folder.join(input), answer.map(|file| folder.join(file)));
        found.cases.push(Case { name, input, answer, misnamed_answer, ..Case::default() });
    }

    leftovers.retain(|leftover| !explained.contains(&leftover.file));
    leftovers.extend(skipped.iter().map(|(file, cause)| Leftover::unreadable(file, cause)));
    for leftover in leftovers {
        if leftover.looks_like_a_case {
            found.unjudged.push(leftover);
        } else {
            found.warnings.push(format!(
                "{} is not judged: {}",
                shown(&folder.join(leftover.file)),
                leftover.cause
            ));
        }
    }

    found.cases.sort_by(|left, right| natural_order(&left.name, &right.name));
    Ok(found)
}

/// The leftovers that hold text, by the name of a case whose answer they may be: `*/2` for `out/2.sol`.
fn by_possible_case(folder: &Path, leftovers: &[Leftover]) -> HashMap<String, Vec<String>> {
    let mut files = HashMap::<String, Vec<String>>::new();

    for Leftover { file, .. } in leftovers {
        if !is_source(file) && is_text(&folder.join(file)) {
            for (dot, _) in file.match_indices('.') {
                files
                    .entry(without_sides(&file[..dot]).to_lowercase())
                    .or_default()
                    .push(file.clone());
            }
        }
    }
    files
}
