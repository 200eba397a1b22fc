//! Lists the user's files, and orders their names.

use crate::util::error::{At, Result};
use std::cmp::Ordering;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

const IGNORED_ENDINGS: [&str; 7] = [".md", "~", "#", ".bak", ".orig", ".swp", ".tmp"];

/// What is in a folder and below it. Dotfiles, backups and notes are left out.
#[derive(Default)]
pub struct Listing {
    /// From the folder, written with `/`, in order.
    pub files: Vec<String>,
    /// What cannot be read as a file, and why.
    pub skipped: Vec<(String, String)>,
    visited: HashSet<PathBuf>,
}

pub fn list(folder: &Path) -> Result<Vec<String>> {
    Ok(Listing::of(folder)?.files)
}

/// What is in the folder, as far as it can be read.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    match fs::read_dir(folder) {
        Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
        Err(_) => Vec::new(),
    }
}

impl Listing {
    pub fn of(folder: &Path) -> Result<Self> {
        let mut listing = Self::default();
        if folder.exists() {
            listing.add_folder(folder, "").at(folder)?;
        }

        listing.files.sort();
        Ok(listing)
    }

    fn add_folder(&mut self, folder: &Path, prefix: &str) -> io::Result<()> {
        // A link may lead back to a folder above it.
        if !self.visited.insert(fs::canonicalize(folder)?) {
            return Ok(());
        }

        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if let Err(cause) = self.add_entry(&path, prefix) {
                let name = path.file_name().unwrap_or_default().display();
                self.skipped.push((format!("{prefix}{name}"), cause.to_string()));
            }
        }
        Ok(())
    }

    fn add_entry(&mut self, path: &Path, prefix: &str) -> io::Result<()> {
        let name = path.file_name().unwrap_or_default();
        if is_ignored(&name.to_string_lossy()) {
            return Ok(());
        }
        let name = name
            .to_str()
            .ok_or_else(|| io::Error::other("its name is not valid Unicode; rename it"))?;

        let kind = fs::metadata(path)?;
        if kind.is_dir() {
            return self.add_folder(path, &format!("{prefix}{name}/"));
        }
        if !kind.is_file() {
            return Err(io::Error::other("it is a pipe or a device, not a file"));
        }

        self.files.push(format!("{prefix}{name}"));
        Ok(())
    }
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
