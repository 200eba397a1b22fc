//! Finds a problem's cases.

use crate::error::{shown, At, Result};
use std::cmp::Ordering;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// In natural order. A file that looks like half a case, or like a second copy of one, is an error.
pub fn list(folder: &Path) -> Result<Vec<Case>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.at(folder)?,
    };
    let mut files = Vec::new();
    for entry in entries {
        let path = entry.at(folder)?.path();
        if let Some((name, is_answer)) = role(&path).at(&path)? {
            files.push((name, is_answer, path));
        }
    }
    files.sort_unstable_by(|a, b| {
        natural_order(&a.0, &b.0).then(a.1.cmp(&b.1)).then_with(|| a.2.cmp(&b.2))
    });
    let mut cases: Vec<Case> = Vec::new();
    for (name, is_answer, path) in files {
        match (cases.last_mut().filter(|case| case.name == name), is_answer) {
            (None, false) => cases.push(Case { name, input: path, answer: None }),
            (None, true) => {
                return Err(format!("it has no input; add {name}.in or remove it")).at(&path)
            }
            (Some(Case { answer: answer @ None, .. }), true) => *answer = Some(path),
            (Some(case), _) => {
                let twin = shown(case.answer.as_ref().unwrap_or(&case.input));
                return Err(format!("{twin} is there too; keep one of them")).at(&path);
            }
        }
    }
    Ok(cases)
}

/// The case that a file belongs to, and whether it is the expected output.
fn role(path: &Path) -> Result<Option<(String, bool)>> {
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    let Some((name, extension)) = file.rsplit_once('.').filter(|_| !file.starts_with('.')) else {
        return Ok(None);
    };
    match extension.to_lowercase().as_str() {
        "in" => Ok(Some((name.into(), false))),
        "out" | "ans" => Ok(Some((name.into(), true))),
        // Notepad adds this unseen, and a skipped case would pass for one that was judged.
        "txt" if role(Path::new(name))?.is_some() => Err(format!("rename it to {name}")),
        _ => Ok(None),
    }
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
