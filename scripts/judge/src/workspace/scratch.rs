//! target/judge/: compiled programs in bin/, and the files of running commands in tmp/.
//!
//! Every command holds a shared lock. The last to leave removes what is no longer needed,
//! including what a killed command left, so nothing disappears under a running one.

use super::Workspace;
use crate::error::{At, Result};
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::Mutex;

pub struct Scratch {
    folder: PathBuf,
    in_use: File,
    superseded: Mutex<Vec<PathBuf>>,
}

impl Scratch {
    pub fn open(workspace: &Workspace) -> Result<Self> {
        let folder = workspace.root.join("target").join("judge");
        fs::create_dir_all(folder.join("tmp")).at(&folder)?;
        let in_use = lock_file(&folder.join("in-use.lock"))?;
        // Where the file system has no locks, nothing is cleaned up and all else works.
        let _ = in_use.lock_shared();
        Ok(Self { folder, in_use, superseded: Mutex::default() })
    }

    pub fn programs(&self) -> PathBuf {
        self.folder.join("bin")
    }

    pub fn new_folder(&self) -> Result<PathBuf> {
        unique_folder(&self.folder.join("tmp"), "")
    }

    /// Blocks until no other command holds the returned file.
    pub fn wait_for_turn(&self) -> Result<File> {
        let turn = lock_file(&self.folder.join("change.lock"))?;
        let _ = turn.lock();
        Ok(turn)
    }

    pub fn remove_later(&self, file: PathBuf) {
        self.superseded.lock().expect("no holder panics").push(file);
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if self.in_use.unlock().is_err() || self.in_use.try_lock().is_err() {
            return;
        }
        for file in self.superseded.get_mut().expect("no holder panics") {
            let _ = fs::remove_file(file);
        }
        for leftover in fs::read_dir(self.folder.join("tmp")).into_iter().flatten().flatten() {
            let _ = fs::remove_dir_all(leftover.path());
        }
    }
}

fn lock_file(path: &Path) -> Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(path).at(path)
}

pub fn unique_folder(parent: &Path, prefix: &str) -> Result<PathBuf> {
    static MADE: AtomicUsize = AtomicUsize::new(0);
    loop {
        let folder =
            parent.join(format!("{prefix}{}-{}", std::process::id(), MADE.fetch_add(1, Relaxed)));
        match fs::create_dir(&folder) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            made => return made.at(&folder).map(|()| folder),
        }
    }
}
