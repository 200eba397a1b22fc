//! The settings of a problem and of the workspace, each from its Cargo.toml.

mod binaries;
mod edition;
mod keys;
mod misplaced;
mod problem;
mod workspace;

pub use edition::Edition;
pub use keys::{Key, TABLE};
pub use problem::{JudgeKind, Settings, MAX_MEMORY_LIMIT_MB, MAX_TIME_LIMIT_MS};
pub use workspace::{minor_version, WorkspaceSettings};

use crate::formats::text;
use crate::formats::toml::{self, Entry};
use crate::util::error::{At, Result};
use crate::util::paths::shown;
use std::fs;
use std::path::Path;

/// Calls `take` for each entry of the folder's Cargo.toml. An error gets the entry's file and line.
fn read(folder: &Path, take: impl FnMut(Entry) -> Result) -> Result {
    let path = folder.join("Cargo.toml");
    let manifest = text::decode(&fs::read(&path).at(&path)?).at(&path)?;

    toml::read(&manifest, take)
        .map_err(|line_and_cause| format!("{}:{line_and_cause}", shown(&path)))
}
