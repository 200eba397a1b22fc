//! `[workspace.metadata.judge]`.

use super::{keys, misplaced, Edition};
use crate::formats::toml::{Entry, Value};
use crate::util::error::Result;
use crate::util::paths::shown;
use crate::util::suggest::nearest;
use crate::workspace::collection;
use std::path::Path;

const TABLE: [&str; 3] = ["workspace", "metadata", "judge"];
const KEYS: [&str; 3] = ["template", "judge-rustc", "shared-helpers"];
const BAD_VERSION: &str = r#"judge-rustc must be a version such as "1.90""#;

#[derive(Default)]
pub struct WorkspaceSettings {
    /// "tiny", "fast", or the user's own template as a path from the workspace's root.
    pub template: Option<String>,
    /// The minor version of Baekjoon's rustc: 90 for 1.90.
    pub judge_rustc: Option<u32>,
    /// The collection to borrow helpers from, as a path from the workspace's root.
    pub shared_helpers: Option<String>,
    /// For a problem that has `edition.workspace = true`.
    pub edition: Edition,
}

impl WorkspaceSettings {
    pub fn load(root: &Path, warnings: &mut Vec<String>) -> Result<Self> {
        let mut settings = Self::default();

        super::read(root, |entry| {
            if let Some(warning) = about_missing_folder(&entry, root) {
                warnings.push(format!(
                    "{}:{}: {warning}",
                    shown(&root.join("Cargo.toml")),
                    entry.line
                ));
            }
            settings.take(&entry)
        })?;
        Ok(settings)
    }

    fn take(&mut self, entry: &Entry) -> Result {
        if entry.path == ["workspace", "package", "edition"] {
            self.edition = Edition::of(&entry.value)?;
        }

        match (entry.path.strip_prefix(&TABLE), &entry.value) {
            (Some(["template"]), Value::String(path)) => self.template = Some(path.into()),
            (Some(["template", ..]), _) => {
                bail!(r#"template must be "tiny", "fast" or a path in quotes"#)
            }
            (Some(["judge-rustc"]), Value::String(version) | Value::Bare(version)) => {
                self.judge_rustc = Some(minor_version(version).ok_or(BAD_VERSION)?);
            }
            (Some(["judge-rustc", ..]), _) => bail!("{BAD_VERSION}"),
            (Some(["shared-helpers"]), Value::String(folder)) if !folder.is_empty() => {
                self.shared_helpers = Some(folder.into());
            }
            (Some(["shared-helpers", ..]), _) => {
                bail!("shared-helpers must be a folder's path in quotes")
            }
            (Some([name, ..]), _) => {
                if nearest(name, KEYS).is_none() {
                    misplaced::refuse(entry)?;
                }
                return Err(keys::unknown(name, &KEYS));
            }
            _ => misplaced::refuse(entry)?,
        }
        Ok(())
    }
}

fn about_missing_folder(entry: &Entry, root: &Path) -> Option<String> {
    match (entry.path, &entry.value) {
        (["workspace", "members"], Value::Array(members)) => about_missing_member(members, root),
        ([.., "shared-helpers"], Value::String(folder)) => {
            let fault = collection::fault_of(&root.join(folder))?;
            Some(format!("nothing is borrowed: shared-helpers names {folder}, which {fault}"))
        }
        _ => None,
    }
}

/// `cargo new` lists a problem by its name, and that line stays when the folder is deleted.
fn about_missing_member(members: &[String], root: &Path) -> Option<String> {
    let mut named = members.iter().filter(|member| !member.contains(['*', '?', '[']));
    let missing = named.find(|member| !root.join(member).join("Cargo.toml").exists())?;
    Some(format!(
        "members lists \"{missing}\", which is gone, so cargo stops. Remove it from that list"
    ))
}

/// 90 for `1.90` and for `1.90.0`.
pub fn minor_version(version: &str) -> Option<u32> {
    version.strip_prefix("1.")?.split('.').next()?.parse().ok()
}
