//! A file that is removed when it is no longer needed.

use std::fs;
use std::ops::Deref;
use std::path::{Path, PathBuf};

/// It owns a path. Whatever is there when this is dropped is removed.
pub struct TempFile(pub PathBuf);

impl Deref for TempFile {
    type Target = Path;

    fn deref(&self) -> &Path {
        &self.0
    }
}

impl Drop for TempFile {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}
