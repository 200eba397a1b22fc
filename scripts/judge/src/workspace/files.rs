//! Lists the user's files, and orders their names.

use crate::error::{At, Result};
use std::cmp::Ordering;
use std::collections::HashSet;
use std::fs;
use std::path::Path;

const IGNORED_ENDINGS: [&str; 7] = [".md", "~", "#", ".bak", ".orig", ".swp", ".tmp"];

/// The files in the folder and below it, written with `/`. Dotfiles, backups and notes are left out.
pub fn list(folder: &Path) -> Result<Vec<String>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }

    let mut files = Vec::new();
    let mut visited = HashSet::new();
    let mut prefixes = vec![String::new()];

    while let Some(prefix) = prefixes.pop() {
        let inner = folder.join(&prefix);
        // A link may lead back to a folder above it.
        if !visited.insert(fs::canonicalize(&inner).at(&inner)?) {
            continue;
        }

        for entry in fs::read_dir(&inner).at(&inner)? {
            let path = entry.at(&inner)?.path();
            let name = path.file_name().and_then(|name| name.to_str());
            let name = name.ok_or("its name is not valid Unicode; rename it").at(&path)?;

            if is_ignored(name) {
                continue;
            }
            if path.is_dir() {
                prefixes.push(format!("{prefix}{name}/"));
            } else {
                files.push(format!("{prefix}{name}"));
            }
        }
    }

    files.sort();
    Ok(files)
}

fn is_ignored(name: &str) -> bool {
    let lower = name.to_ascii_lowercase();
    name.starts_with('.') || IGNORED_ENDINGS.iter().any(|ending| lower.ends_with(ending))
}

/// A part of a name. Numbers come before other bytes, and a shorter number before a longer one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Piece<'a> {
    Number { length: usize, digits: &'a [u8] },
    Byte(u8),
}

/// Orders runs of digits by their value: 2 before 10.
pub fn natural_order(left: &str, right: &str) -> Ordering {
    pieces(left).cmp(pieces(right)).then_with(|| left.cmp(right))
}

fn pieces(name: &str) -> impl Iterator<Item = Piece<'_>> {
    let runs =
        name.as_bytes().chunk_by(|left, right| left.is_ascii_digit() && right.is_ascii_digit());

    runs.map(|run| {
        if !run[0].is_ascii_digit() {
            return Piece::Byte(run[0]);
        }
        let zeros = run.iter().take_while(|&&digit| digit == b'0').count();
        Piece::Number { length: run.len() - zeros, digits: &run[zeros..] }
    })
}
