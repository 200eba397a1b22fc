//! Writes into the user's workspace. Nothing that the user wrote is lost, and nothing appears
//! half-written: files are made in a staging folder and renamed into place.

mod cases;
mod failure;
mod inherited;
mod manifest;
mod own_template;
mod problem;
mod samples;
mod starters;
mod stored_cases;
mod template;
mod workspace;

pub use cases::{CaseName, NewCase};
pub use failure::SavedFailure;
pub use template::Template;
pub use workspace::create_workspace;

use crate::build::target_folder::{unique_folder, TargetFolder};
use crate::process;
use crate::util::error::{At, Result};
use crate::workspace::Workspace;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

const GITIGNORE: &str = ".gitignore";

/// A file of a problem's folder.
struct NewFile {
    name: PathBuf,
    bytes: Vec<u8>,
}

/// One change to the workspace. Dropped without `commit`, it takes back the files that it added.
pub struct Transaction<'a> {
    workspace: &'a Workspace,
    added: Vec<PathBuf>,
    /// What was done, for the user.
    done: Vec<String>,
    _lock: File,
    target: TargetFolder,
}

impl<'a> Transaction<'a> {
    /// Waits for any other transaction to end, so that a name found free stays free.
    pub fn begin(workspace: &'a Workspace) -> Result<Self> {
        let target = TargetFolder::open(workspace)?;
        let _lock = target.lock_for_transaction()?;
        Ok(Self { workspace, added: Vec::new(), done: Vec::new(), _lock, target })
    }

    /// Keeps what was added, and returns a line for each thing that was done.
    pub fn commit(mut self) -> Vec<String> {
        self.added.clear();
        std::mem::take(&mut self.done)
    }

    fn add_file(&mut self, path: PathBuf, bytes: &[u8]) -> Result {
        self.add_file_by(path, |staged| fs::write(staged, bytes))
    }

    fn add_file_by(&mut self, path: PathBuf, write: impl FnMut(&Path) -> io::Result<()>) -> Result {
        if path.symlink_metadata().is_ok() {
            return Err("it already exists").at(&path);
        }

        self.add_folder(&path.with_file_name(""))?;
        self.publish(&path, write)?;
        self.added.push(path);
        Ok(())
    }

    fn add_folder(&mut self, folder: &Path) -> Result {
        if !folder.is_dir() {
            fs::create_dir_all(folder).at(folder)?;
            self.added.push(folder.into());
        }
        Ok(())
    }

    /// For a file of the runner's own, such as `.doubts`.
    fn add_or_replace(&mut self, path: PathBuf, bytes: &[u8]) -> Result {
        if path.exists() {
            return self.replace(&path, bytes);
        }
        self.add_file(path, bytes)
    }

    /// Keeps the file's permissions, and a link to it stays a link.
    fn replace(&self, path: &Path, bytes: &[u8]) -> Result {
        let path = fs::canonicalize(path).at(path)?;

        self.publish(&path, |staged| {
            fs::write(staged, bytes)?;
            fs::set_permissions(staged, fs::metadata(&path)?.permissions())
        })
    }

    fn publish(
        &self,
        destination: &Path,
        mut write: impl FnMut(&Path) -> io::Result<()>,
    ) -> Result {
        // A rename cannot leave its disk, and target/ or testcases/ may be on one of their own.
        // Cargo may see what a killed command leaves beside the destination, so that place is last.
        let mut staging = self.target.new_folder()?;
        let mut other_places =
            [&self.workspace.root, destination.parent().unwrap_or(destination)].into_iter();

        loop {
            match (publish_through(&staging, destination, &mut write), other_places.next()) {
                (Err(error), Some(place)) if error.kind() == ErrorKind::CrossesDevices => {
                    staging = unique_folder(place, ".judge-")?;
                }
                (published, _) => return published.at(destination),
            }
        }
    }
}

fn publish_through(
    staging: &Path,
    destination: &Path,
    write: impl FnOnce(&Path) -> io::Result<()>,
) -> io::Result<()> {
    let staged = staging.join("new");
    let published = write(&staged).and_then(|()| process::rename(&staged, destination));

    let _ = fs::remove_dir_all(staging);
    published
}

impl Drop for Transaction<'_> {
    fn drop(&mut self) {
        for path in self.added.iter().rev() {
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
}
