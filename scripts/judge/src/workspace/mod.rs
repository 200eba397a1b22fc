//! The user's workspace: where it is, and which problems it holds.

pub mod cases;
mod collection;
mod doubts;
pub mod files;
pub mod helper;
mod helpers;
mod id;
mod last_used;
mod lookup;
pub mod pairing;
mod problem;
pub mod settings;
mod sharing;
pub mod signature;
pub mod url;

pub use cases::{Case, Origin};
pub use collection::FixedInput;
pub use doubts::{Doubt, Doubts, DOUBTS_FILE};
pub use helper::{HelperFile, Language, Owner, Role};
pub use helpers::Helpers;
pub use id::{is_same_problem, Form, Id};
pub use problem::Problem;
pub use settings::{Edition, JudgeKind};
pub use sharing::{ByInput, CaseFolders};

use crate::util::error::{At, Result};
use crate::util::paths::shown;
use settings::WorkspaceSettings;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The folder of the user's own modules and headers, from the workspace's root.
pub const LIBRARY: &str = "scripts/library";

/// A folder that holds Cargo.toml and problems/.
#[derive(Default)]
pub struct Workspace {
    pub root: PathBuf,
    pub settings: WorkspaceSettings,
    /// About a collection that is missing, and about what stops cargo.
    pub warnings: Vec<String>,
}

impl Workspace {
    /// The folder that `$JUDGE_WORKSPACE` names, or else the nearest workspace above this folder.
    pub fn find() -> Result<Self> {
        let start = match env::var_os("JUDGE_WORKSPACE") {
            Some(named) => std::path::absolute(&named).at(&named)?,
            None => env::current_dir().at("the current folder")?,
        };

        let Some(root) = start.ancestors().find(|folder| is_root(folder)) else {
            bail!(
                "no workspace here: neither {} nor a folder above it holds Cargo.toml and \
                 problems/. Start one with: judge init",
                start.display()
            );
        };
        if root.to_str().is_none() {
            return Err("its path is not valid Unicode; rename the folder").at(root);
        }

        let mut warnings = Vec::from_iter(about_path(root));
        let settings = WorkspaceSettings::load(root, &mut warnings)?;
        Ok(Self { root: root.into(), settings, warnings })
    }

    /// The runner's command, as the user types it in this workspace.
    pub fn command(&self) -> &'static str {
        if self.root.join("scripts/judge/Cargo.toml").is_file() {
            "cargo judge"
        } else {
            "judge"
        }
    }

    /// Whether `shared-helpers` names something that is no collection.
    pub fn misses_its_collection(&self) -> bool {
        self.settings
            .shared_helpers
            .as_ref()
            .is_some_and(|name| collection::fault_of(&self.root.join(name)).is_some())
    }

    pub fn problem_folder(&self, id: &Id) -> PathBuf {
        self.root.join("problems").join(id)
    }

    pub fn cases_folder(&self, id: &Id) -> PathBuf {
        self.root.join("testcases").join(id)
    }

    pub fn has_problem(&self, id: &Id) -> bool {
        holds_a_problem(&self.problem_folder(id))
    }

    pub fn require_absent(&self, id: &Id) -> Result {
        let folder = self.problem_folder(id);
        if !holds_a_problem(&folder) {
            return Ok(());
        }

        let judge = self.command();
        let fast = match id.form() {
            Form::Stdin => " --fast",
            Form::Function => "",
        };
        bail!(
            "{} already exists. Add samples to it with: {judge} import {id}\n\
             Or start another solution with its cases: {judge} new {id}-2{fast}",
            shown(&folder)
        )
    }

    /// Every problem, in natural order.
    pub fn all(&self) -> Result<Vec<Id>> {
        let folder = self.root.join("problems");
        let mut ids = Vec::new();

        for entry in fs::read_dir(&folder).at(&folder)? {
            let entry = entry.at(&folder)?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with('.') || !holds_a_problem(&entry.path()) {
                continue;
            }

            match Id::from_name(&name) {
                Ok(id) => ids.push(id),
                Err(cause) => bail!("{cause}; rename {}", shown(&entry.path())),
            }
        }

        ids.sort_by(|left, right| files::natural_order(left.as_str(), right.as_str()));
        Ok(ids)
    }
}

/// Cargo takes the workspace's own path for a part of the pattern in `members`.
pub fn about_path(root: &Path) -> Option<String> {
    let folder = root.iter().find(|name| name.to_string_lossy().contains('['))?;
    Some(format!(
        "cargo finds no problem here, because it reads the [ in the folder name \"{}\" as a pattern. \
         Rename that folder",
        folder.display()
    ))
}

/// A folder with neither file may be what git leaves after a switch of branches.
fn holds_a_problem(folder: &Path) -> bool {
    folder.join("Cargo.toml").exists() || folder.join("src").join("main.rs").exists()
}

fn is_root(folder: &Path) -> bool {
    folder.join("Cargo.toml").is_file() && folder.join("problems").is_dir()
}
