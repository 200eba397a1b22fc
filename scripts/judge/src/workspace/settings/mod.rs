//! The settings of a problem and of the workspace, each from its Cargo.toml.

mod edition;
mod keys;
mod problem;
mod workspace;

pub use edition::Edition;
pub use keys::{Key, TABLE};
pub use problem::{JudgeKind, Settings, MAX_MEMORY_LIMIT_MB, MAX_TIME_LIMIT_MS};
pub use workspace::{minor_version, WorkspaceSettings};

use crate::error::{At, Result};
use crate::formats::text;
use crate::formats::toml::{self, Entry};
use crate::util::paths::shown;
use std::fs;
use std::path::Path;

const MAX_WARNINGS: usize = 20;

/// What taking in one entry gives: nothing to say, a warning, or an error.
type Applied = Result<Option<String>>;

/// Calls `apply` for each entry of the folder's Cargo.toml. Each error and warning gets the
/// entry's file and line.
fn read(
    folder: &Path,
    warnings: &mut Vec<String>,
    mut apply: impl FnMut(&Entry) -> Applied,
) -> Result {
    let path = folder.join("Cargo.toml");
    let manifest = text::decode(&fs::read(&path).at(&path)?).at(&path)?;

    let outcome = toml::read(&manifest, |entry| {
        if let Some(warning) = apply(&entry)? {
            if warnings.len() < MAX_WARNINGS {
                warnings.push(format!("{}:{}: {warning}", shown(&path), entry.line));
            }
        }
        Ok(())
    });
    outcome.map_err(|line_and_cause| format!("{}:{line_and_cause}", shown(&path)))
}
