//! target/judge/: programs in bin/, long outputs in shown/, UNSURE inputs in unsure/, and files in use in tmp/.
//!
//! Every command holds a shared lock. The last to leave removes what is no longer needed,
//! including what a killed command left, so nothing disappears under a running one.

use crate::util::error::{At, Result};
use crate::workspace::{files, Workspace};
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::Mutex;

/// One command's hold on target/judge/.
pub struct TargetFolder {
    pub folder: PathBuf,
    in_use: File,
    superseded: Mutex<Vec<PathBuf>>,
}

impl TargetFolder {
    pub fn open(workspace: &Workspace) -> Result<Self> {
        let folder = workspace.root.join("target").join("judge");
        fs::create_dir_all(folder.join("tmp")).at(&folder)?;

        let in_use = lock_file(&folder.join("in-use.lock"))?;
        // Where the file system has no locks, nothing is cleaned up and all else works.
        let _ = in_use.lock_shared();

        Ok(Self { folder, in_use, superseded: Mutex::default() })
    }

    pub fn new_folder(&self) -> Result<PathBuf> {
        unique_folder(&self.folder.join("tmp"), "")
    }

    /// Moves a file of tmp/ to where it outlasts this command.
    pub fn keep(&self, file: &Path, name: &str) -> Result<PathBuf> {
        let kept = self.folder.join("unsure").join(name);
        fs::create_dir_all(kept.with_file_name(""))
            .and_then(|()| fs::rename(file, &kept))
            .at(&kept)?;
        Ok(kept)
    }

    /// Blocks until no other command holds the returned file.
    pub fn lock_for_transaction(&self) -> Result<File> {
        let lock = lock_file(&self.folder.join("change.lock"))?;
        let _ = lock.lock();
        Ok(lock)
    }

    pub fn remove_later(&self, file: PathBuf) {
        self.superseded.lock().expect("no holder panics").push(file);
    }
}

impl Drop for TargetFolder {
    fn drop(&mut self) {
        let _ = self.in_use.unlock();
        let is_last = self.in_use.try_lock().is_ok();
        if !is_last {
            return;
        }

        for file in self.superseded.get_mut().expect("no holder panics") {
            let _ = fs::remove_dir_all(&*file).or_else(|_| fs::remove_file(file));
        }
        for leftover in files::entries(&self.folder.join("tmp")) {
            let _ = fs::remove_dir_all(leftover);
        }
    }
}

fn lock_file(path: &Path) -> Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(path).at(path)
}

pub fn unique_folder(parent: &Path, prefix: &str) -> Result<PathBuf> {
    static MADE: AtomicUsize = AtomicUsize::new(0);

    loop {
        let number = MADE.fetch_add(1, Relaxed);
        let folder = parent.join(format!("{prefix}{}-{number}", std::process::id()));

        match fs::create_dir(&folder) {
            Ok(()) => return Ok(folder),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(error).at(&folder),
        }
    }
}
