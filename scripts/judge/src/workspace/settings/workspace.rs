//! `[workspace.metadata.judge]`.

use super::{keys, Applied, Edition};
use crate::error::Result;
use crate::formats::toml::{Entry, Value};
use std::path::Path;

const TABLE: [&str; 3] = ["workspace", "metadata", "judge"];
const KEYS: [&str; 2] = ["template", "judge-rustc"];

#[derive(Default)]
pub struct WorkspaceSettings {
    /// "tiny", "fast", or the user's own template as a path from the workspace's root.
    pub template: Option<String>,
    /// The minor version of Baekjoon's rustc: 90 for 1.90.
    pub judge_rustc: Option<u32>,
    /// For a problem that has `edition.workspace = true`.
    pub edition: Edition,
}

impl WorkspaceSettings {
    pub fn load(root: &Path, warnings: &mut Vec<String>) -> Result<Self> {
        let mut settings = Self::default();
        super::read(root, warnings, |entry| settings.take(entry))?;
        Ok(settings)
    }

    fn take(&mut self, entry: &Entry) -> Applied {
        if entry.path == ["workspace", "package", "edition"] {
            self.edition = Edition::of(&entry.value);
        }

        match (entry.path.strip_prefix(&TABLE), &entry.value) {
            (Some(["template"]), Value::String(path)) => self.template = Some(path.into()),
            (Some(["template"]), _) => {
                bail!(r#"template must be "tiny", "fast" or a path in quotes"#)
            }
            (Some(["judge-rustc"]), Value::String(version) | Value::Bare(version)) => {
                let fault = r#"judge-rustc must be a version such as "1.90""#;
                self.judge_rustc = Some(minor_version(version).ok_or(fault)?);
            }
            (Some([name]), _) => {
                return Ok(keys::misplaced(entry).or(Some(keys::unknown(name, &KEYS))))
            }
            _ => return Ok(keys::misplaced(entry)),
        }
        Ok(None)
    }
}

/// 90 for `1.90` and for `1.90.0`.
pub fn minor_version(version: &str) -> Option<u32> {
    version.strip_prefix("1.")?.split('.').next()?.parse().ok()
}
