//! Finds a problem's cases.

use crate::error::{At, Result};
use std::cmp::Ordering;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// A problem's cases in natural order, as bare file names: there may be many thousands.
pub struct Cases {
    folder: PathBuf,
    /// Each input, followed by its expected output if it has one.
    files: Vec<Box<str>>,
    inputs: Vec<usize>,
}

impl Cases {
    /// A file that looks like half a case, or like a second copy of one, is an error.
    pub fn list(folder: PathBuf) -> Result<Self> {
        let mut files = case_files(&folder)?;
        files.sort_unstable_by(|a, b| {
            natural_order(stem(a), stem(b)).then_with(|| (is_answer(a), a).cmp(&(is_answer(b), b)))
        });
        for (index, file) in files.iter().enumerate() {
            let fault = match files[..index].last().filter(|other| stem(other) == stem(file)) {
                None if is_answer(file) => {
                    format!("it has no input; add {}.in or remove it", stem(file))
                }
                Some(twin) if is_answer(twin) == is_answer(file) => {
                    format!("{twin} is there too; keep one of them")
                }
                _ => continue,
            };
            return Err(fault).at(&folder.join(&**file));
        }
        let inputs = (0..files.len()).filter(|&index| !is_answer(&files[index])).collect();
        Ok(Self { folder, files, inputs })
    }

    pub fn len(&self) -> usize {
        self.inputs.len()
    }

    pub fn is_empty(&self) -> bool {
        self.inputs.is_empty()
    }

    pub fn get(&self, index: usize) -> Case {
        let input = &*self.files[self.inputs[index]];
        let answer = self.files.get(self.inputs[index] + 1).filter(|next| is_answer(next));
        Case {
            name: stem(input).into(),
            input: self.folder.join(input),
            answer: answer.map(|file| self.folder.join(&**file)),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Case> + '_ {
        (0..self.len()).map(|index| self.get(index))
    }

    pub fn retain(&mut self, wanted: impl Fn(&Case) -> bool) {
        let kept = (0..self.len()).filter(|&index| wanted(&self.get(index)));
        self.inputs = kept.map(|index| self.inputs[index]).collect();
    }
}

fn case_files(folder: &Path) -> Result<Vec<Box<str>>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.at(folder)?,
    };
    let mut files = Vec::new();
    for entry in entries {
        let entry = entry.at(folder)?;
        let name = entry.file_name();
        let file = name.to_string_lossy();
        // Notepad adds .txt unseen, and a skipped case would pass for one that was judged.
        if has_extension(&file, "txt") && is_case(stem(&file)) {
            return Err(format!("rename it to {}", stem(&file))).at(&entry.path());
        }
        if is_case(&file) {
            files.push(
                name.to_str()
                    .ok_or("its name is not valid Unicode; rename it")
                    .at(&entry.path())?
                    .into(),
            );
        }
    }
    Ok(files)
}

fn stem(file: &str) -> &str {
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
}

fn has_extension(file: &str, wanted: &str) -> bool {
    file.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case(wanted))
}

pub fn is_case(file: &str) -> bool {
    !file.starts_with('.') && (has_extension(file, "in") || is_answer(file))
}

fn is_answer(file: &str) -> bool {
    has_extension(file, "out") || has_extension(file, "ans")
}

/// Orders runs of digits by their value: 2 before 10.
pub fn natural_order(left: &str, right: &str) -> Ordering {
    fn pieces(name: &str) -> impl Iterator<Item = (usize, &[u8])> {
        let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        runs.map(|run| match run[0].is_ascii_digit() {
            true => {
                let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
                (digits.len(), digits)
            }
            false => (usize::MAX, run),
        })
    }
    pieces(left).cmp(pieces(right)).then_with(|| left.cmp(right))
}
