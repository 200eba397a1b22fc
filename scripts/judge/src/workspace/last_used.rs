//! Remembers the problem that the last command worked on, for a command that is given no id.

use super::{files, helper, Id, Workspace};
use crate::util::error::{At, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

impl Workspace {
    /// A command that works on several problems leaves none to remember.
    pub fn remember(&self, worked_on: &[Id]) -> Result {
        let name = match worked_on {
            [id] => id.as_str(),
            _ => "",
        };

        let file = self.last_used_file();
        fs::create_dir_all(file.with_file_name("")).at(&file)?;
        fs::write(&file, name).at(&file)
    }

    /// An error when that is unclear, since copying the wrong solution is worse than asking.
    pub fn last_used(&self) -> Result<Id> {
        let file = self.last_used_file();
        let name = fs::read_to_string(&file).unwrap_or_default();
        let Some(id) = Id::from_name(&name).ok().filter(|id| self.has_problem(id)) else {
            bail!("ID is missing. Give the id, or run this in the problem's folder");
        };

        for other in self.all()? {
            if other != id && self.last_save_of(&other)? > modified(&file) {
                bail!("ID is missing, and {other} was saved after the last command used {id}. Give the id");
            }
        }
        Ok(id)
    }

    fn last_used_file(&self) -> PathBuf {
        self.root.join("target").join("judge").join("last-problem")
    }

    fn last_save_of(&self, id: &Id) -> Result<Option<SystemTime>> {
        let folder = self.problem_folder(id);
        let sources = files::list(&folder)?.into_iter().filter(|file| helper::is_source(file));
        Ok(sources.filter_map(|file| modified(&folder.join(file))).max())
    }
}

fn modified(file: &Path) -> Option<SystemTime> {
    file.metadata().ok()?.modified().ok()
}
