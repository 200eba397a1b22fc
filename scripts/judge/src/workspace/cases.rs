//! Finds a problem's cases.

use super::files::{natural_order, Listing};
use super::helper::is_source;
use super::Owner;
use crate::formats::hangul::decomposed;
use crate::formats::text::is_text;
use crate::formats::{is_digits, Text, TextKind};
use crate::util::error::{At, Result};
use crate::util::paths::shown;
use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

/// Contest data may keep each side in a folder of its own: in/1.in with out/1.out.
const INPUT_FOLDERS: [&str; 3] = ["in", "input", "inputs"];
const ANSWER_FOLDERS: [&str; 7] =
    ["out", "output", "outputs", "ans", "answer", "answers", "expected"];
/// The cases that `stress` saves are `stress-1`, `stress-2` and so on.
pub const STRESS_PREFIX: &str = "stress";
/// Those that git ignores.
pub const LARGE_STRESS_PREFIX: &str = "stress-large";
const WHAT_A_CASE_IS: &str = "a case is NAME.in with NAME.out";

/// An input, and the output that it should give if that is known.
#[derive(Clone, Default)]
pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
    pub origin: Origin,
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
    /// Files in subfolders that look like cases, and cannot be judged. Each is `UNSURE`.
    pub unjudged: Vec<StrayFile>,
    pub warnings: Vec<String>,
}

/// A file that belongs to no case.
pub struct StrayFile {
    /// From the folder of cases, written with `/`.
    pub name: String,
    pub cause: String,
    looks_like_a_case: bool,
}

#[derive(Clone, Copy)]
enum CaseFile {
    Input,
    Answer,
}

/// The files that were found for one name.
#[derive(Default)]
struct Pair {
    input: Option<String>,
    answer: Option<String>,
}

impl Case {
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
        [STRESS_PREFIX, LARGE_STRESS_PREFIX].contains(&prefix) && is_digits(number)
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
        decomposed(&self.name) == decomposed(wanted)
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
    let mut strays =
        Vec::from_iter(skipped.into_iter().map(|(name, cause)| StrayFile::new(name, cause)));
    let mut pairs = pair_up(files, &mut strays);
    pair_across_folders(&mut pairs);

    let mut found = FoundCases::default();
    for (name, pair) in pairs {
        match (pair.input, pair.answer) {
            // Only its folder says that in/notes.txt is a part of a case, and that is not enough.
            (Some(file), None) | (None, Some(file)) if file == name => {
                strays.push(StrayFile {
                    name,
                    cause: WHAT_A_CASE_IS.into(),
                    looks_like_a_case: false,
                });
            }
            (Some(input), answer) => {
                let misnamed_answer = match answer {
                    None => take_misnamed_answer(folder, &name, &input, &mut strays),
                    Some(_) => None,
                };
                let (input, answer) = (folder.join(input), answer.map(|file| folder.join(file)));
                found.cases.push(Case { name, input, answer, misnamed_answer, ..Case::default() });
            }
            (None, Some(answer)) => {
                // Beside the cases, a lone output.txt is rather a scratch file.
                let is_meant = name.contains('/') || answer.starts_with(&format!("{name}."));
                let looks_like_a_case = is_meant && is_text(&folder.join(&answer));
                let cause = format!("it has no input; add {name}.in or remove it");
                strays.push(StrayFile { name: answer, cause, looks_like_a_case });
            }
            (None, None) => {}
        }
    }

    for stray in strays {
        let path = folder.join(&stray.name);
        match (stray.looks_like_a_case, stray.name.contains('/')) {
            (true, false) => return Err(stray.cause).at(path),
            (true, true) => found.unjudged.push(stray),
            (false, _) => {
                found.warnings.push(format!("{} is not judged: {}", shown(&path), stray.cause))
            }
        }
    }
    found.cases.sort_by(|left, right| natural_order(&left.name, &right.name));
    Ok(found)
}

impl StrayFile {
    fn new(name: String, cause: String) -> Self {
        let looks_like_a_case = classify(without_notepads_ending(&name).unwrap_or(&name)).is_some();
        Self { name, cause, looks_like_a_case }
    }
}

/// Without this the case would be `RAN`, and any output would pass.
fn take_misnamed_answer(
    folder: &Path,
    name: &str,
    input: &str,
    strays: &mut Vec<StrayFile>,
) -> Option<String> {
    let start = format!("{}.", without_sides(name)).to_lowercase();
    let index = strays.iter().position(|StrayFile { name: file, .. }| {
        let is_copy_of_input = file.to_lowercase().starts_with(&input.to_lowercase());
        without_sides(file).to_lowercase().starts_with(&start)
            && !is_copy_of_input
            && !is_source(file)
            && is_text(&folder.join(file))
    })?;

    let input = input.rsplit('/').next().unwrap_or(input);
    let right = match input.to_ascii_lowercase().rfind(".in") {
        Some(at) => format!("{}.out{}", &input[..at], &input[at + ".in".len()..]),
        None => input.to_lowercase().replace("input", "output"),
    };
    let file = shown(&folder.join(strays.remove(index).name));
    Some(format!(
        "there is no expected output. If {file} is that, rename it to {right}; else move it"
    ))
}

fn pair_up(files: Vec<String>, strays: &mut Vec<StrayFile>) -> BTreeMap<String, Pair> {
    let mut pairs = BTreeMap::<String, Pair>::new();

    for file in files {
        if let Some(meant) = without_notepads_ending(&file) {
            let cause = format!("rename it to {meant}");
            strays.push(StrayFile::new(file, cause));
            continue;
        }
        let Some((name, side)) = classify(&file) else {
            strays.push(StrayFile::new(file, WHAT_A_CASE_IS.into()));
            continue;
        };

        let pair = pairs.entry(name).or_default();
        let place = match side {
            CaseFile::Input => &mut pair.input,
            CaseFile::Answer => &mut pair.answer,
        };
        match place {
            Some(other) => {
                strays.push(StrayFile::new(file, format!("{other} is there too; keep one of them")))
            }
            None => *place = Some(file),
        }
    }
    pairs
}

/// Moves the answer of `out/1` to `in/1`, if each of them lacks the other side.
fn pair_across_folders(pairs: &mut BTreeMap<String, Pair>) {
    let mut alike = HashMap::<String, Vec<&mut Pair>>::new();
    for (name, pair) in pairs {
        if pair.input.is_none() || pair.answer.is_none() {
            alike.entry(without_sides(name)).or_default().push(pair);
        }
    }

    for halves in alike.values_mut() {
        halves.sort_by_key(|half| half.input.is_none());
        if let [Pair { input: Some(_), answer }, Pair { input: None, answer: found }] =
            &mut halves[..]
        {
            *answer = found.take();
        }
    }
}

/// `*/1` for both `in/1` and `out/1`.
fn without_sides(name: &str) -> String {
    let Some((folders, file)) = name.rsplit_once('/') else { return name.into() };

    let folders: Vec<&str> = folders
        .split('/')
        .map(|folder| if side_of_folder(folder).is_some() { "*" } else { folder })
        .collect();
    format!("{}/{file}", folders.join("/"))
}

/// `1.in` for `1.in.txt`: Notepad adds .txt without showing it.
fn without_notepads_ending(file: &str) -> Option<&str> {
    let (meant, extension) = file.rsplit_once('.')?;
    side_of_extension(meant.rsplit_once('.')?.1)?;
    extension.eq_ignore_ascii_case("txt").then_some(meant)
}

pub fn name_of(file: &str) -> Option<String> {
    classify(file).map(|(name, _)| name)
}

/// The name of the file's case, and which side of it the file is.
fn classify(file: &str) -> Option<(String, CaseFile)> {
    let (stem, extension) = file.rsplit_once('.')?;

    // NAME.in
    if let Some(side) = side_of_extension(extension) {
        return Some((stem.into(), side));
    }

    // NAME.in.3a
    if extension.starts_with(|first: char| first.is_ascii_digit()) {
        let (task, side) = stem.rsplit_once('.')?;
        return Some((format!("{task}.{extension}"), side_of_extension(side)?));
    }

    // input4.txt and output4.txt, which may be in the folders input/ and output/.
    if !extension.eq_ignore_ascii_case("txt") {
        return None;
    }
    let lower = stem.to_ascii_lowercase();
    let side = match lower.rsplit('/').next()? {
        name if name.starts_with("input") => CaseFile::Input,
        name if name.starts_with("output") => CaseFile::Answer,
        // in/1.txt and out/1.txt
        _ => return Some((file.into(), file.rsplit('/').find_map(side_of_folder)?)),
    };
    Some((lower.replace("output", "input"), side))
}

fn side_of_folder(folder: &str) -> Option<CaseFile> {
    match folder.to_ascii_lowercase().as_str() {
        name if INPUT_FOLDERS.contains(&name) => Some(CaseFile::Input),
        name if ANSWER_FOLDERS.contains(&name) => Some(CaseFile::Answer),
        _ => None,
    }
}

fn side_of_extension(extension: &str) -> Option<CaseFile> {
    match extension.to_ascii_lowercase().as_str() {
        "in" => Some(CaseFile::Input),
        "out" | "ans" => Some(CaseFile::Answer),
        _ => None,
    }
}
