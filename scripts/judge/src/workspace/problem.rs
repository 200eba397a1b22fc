//! One problem, as its folder describes it.

use super::id::Id;
use super::settings::Settings;
use super::Workspace;
use crate::error::{shown, At, Result};
use crate::formats::text;
use std::fs;
use std::path::PathBuf;

pub struct Problem {
    pub id: Id,
    pub folder: PathBuf,
    pub settings: Settings,
    /// Read once, so that what is judged and what is submitted are the same bytes.
    pub source: Vec<u8>,
}

impl Problem {
    pub fn load(workspace: &Workspace, id: &Id) -> Result<Self> {
        let folder = workspace.problem_folder(id);
        let (manifest, main) = (folder.join("Cargo.toml"), folder.join("src").join("main.rs"));
        let text = text::decode(&fs::read(&manifest).at(&manifest)?).at(&manifest)?;
        let settings =
            Settings::parse(id, &text).map_err(|cause| format!("{}:{cause}", shown(&manifest)))?;
        Ok(Self { id: id.clone(), settings, source: fs::read(&main).at(&main)?, folder })
    }

    /// A file of this problem as messages name it: from the workspace's root.
    pub fn label(&self, file: &str) -> String {
        format!("problems/{}/{file}", self.id)
    }

    pub fn source_label(&self) -> String {
        self.label("src/main.rs")
    }

    /// The file name of the `checker`, `interactor`, `generator` or `brute`, if there is one.
    pub fn helper(&self, role: &str) -> Result<Option<String>> {
        let files = ["rs", "py"].map(|extension| format!("{role}.{extension}"));
        let mut present = files.into_iter().filter(|file| self.folder.join(file).exists());
        match (present.next(), present.next()) {
            (Some(rust), Some(python)) => {
                Err(format!("it has both {rust} and {python}; keep one")).at(&self.folder)
            }
            (only, _) => Ok(only),
        }
    }
}
