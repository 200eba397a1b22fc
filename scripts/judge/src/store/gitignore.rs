//! Keeps a large case out of git, by a .gitignore in its folder.

use super::Change;
use crate::error::Result;
use std::fs;
use std::path::Path;

pub(super) const GITIGNORE: &str = ".gitignore";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum InGit {
    Tracked,
    Ignored,
}

impl Change<'_> {
    /// It adds or removes the one line for this case. The user's own lines stay.
    pub(super) fn set_in_git(&mut self, input: &Path, wanted: InGit) -> Result {
        let path = input.with_file_name(GITIGNORE);
        let before = fs::read(&path).unwrap_or_default();
        let own_line = format!("/{}.*", input.file_stem().unwrap_or_default().display());

        let lines = before.split_inclusive(|&byte| byte == b'\n');
        let mut after: Vec<u8> = lines
            .filter(|line| line.trim_ascii_end() != own_line.as_bytes())
            .flatten()
            .copied()
            .collect();
        if wanted == InGit::Ignored {
            after.splice(..0, format!("{own_line}\n").bytes());
        }

        if after == before {
            Ok(())
        } else if path.exists() {
            self.replace(&path, &after)
        } else {
            self.add_file(path, &after)
        }
    }
}
