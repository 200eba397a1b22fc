//! Paths as messages show them.

use std::path::{Component, Path, PathBuf};

/// The path as the user would type it from the current folder.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();

    match path.strip_prefix(here) {
        Ok(inner) if inner != Path::new("") => inner.display().to_string(),
        _ => path.display().to_string(),
    }
}

/// The path with each `..` applied, without asking the file system.
pub fn normalized(path: &Path) -> PathBuf {
    let mut result = PathBuf::new();

    for part in path.components() {
        if part == Component::ParentDir && result.file_name().is_some() {
            result.pop();
        } else {
            result.push(part);
        }
    }
    result
}
