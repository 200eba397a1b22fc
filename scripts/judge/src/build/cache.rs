//! target/judge/bin/ID/SLOT/HASH/: what was built. Only the newest build in a slot is kept.

use super::{BuildKind, Profile, Recipe};
use crate::build::scratch::Scratch;
use crate::process::{self, JobKind};
use crate::util::error::{At, Result};
use crate::workspace::files;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

/// Beside a program: what the compiler printed while it built it.
const MESSAGES: &str = "messages.json";

/// The place of one build, whether or not it has been made.
pub struct CachedBuild<'a> {
    scratch: &'a Scratch,
    kind: BuildKind,
    pub folder: PathBuf,
}

impl<'a> CachedBuild<'a> {
    /// `inputs` are all that the build depends on.
    pub fn new(scratch: &'a Scratch, recipe: Recipe, inputs: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        // Another release may build in another way.
        (env!("CARGO_PKG_VERSION"), inputs).hash(&mut hasher);

        let slot = scratch.folder.join("bin").join(&recipe.problem.id).join(recipe.slot);
        Self { scratch, kind: recipe.kind, folder: slot.join(format!("{:016x}", hasher.finish())) }
    }

    pub fn program(&self) -> PathBuf {
        self.folder.join(self.kind.file_name())
    }

    pub fn job_kind(&self) -> JobKind {
        match self.kind {
            BuildKind::Solution(Profile::Debug) => JobKind::DebugSolution,
            BuildKind::Solution(_) | BuildKind::Wasm => JobKind::Solution,
            BuildKind::Helper => JobKind::Helper,
        }
    }

    pub fn is_built(&self) -> bool {
        self.program().is_file()
    }

    pub fn messages(&self) -> String {
        fs::read_to_string(self.folder.join(MESSAGES)).unwrap_or_default()
    }

    /// Takes every file, since on macOS and MSVC the debug info is beside the program.
    pub fn store(&self, built: &Path, messages: &str) -> Result {
        fs::write(built.join(MESSAGES), messages).at(built)?;

        let slot = self.folder.with_file_name("");
        let debug = BuildKind::Solution(Profile::Debug);
        self.retire_builds_in(&slot);

        if self.kind != debug {
            let _ = fs::remove_file(built.join("Main.pdb"));
            // A debug build is large, and it is made again when a hint needs it.
            self.retire_builds_in(&slot.with_file_name(debug.slot()));
        }

        // Windows cannot rename a folder while a virus scanner has one of its files open.
        // The program comes last, since it marks the build as whole.
        let mut new_files = files::entries(built);
        new_files.sort_by_key(|file| file.ends_with(self.kind.file_name()));
        fs::create_dir_all(&self.folder).at(&self.folder)?;

        for file in new_files {
            let place = self.folder.join(file.file_name().unwrap_or_default());
            match process::rename(&file, &place) {
                // Another run has put the same build there first.
                Err(_) if place.exists() => {}
                moved => moved.at(&place)?,
            }
        }
        let _ = fs::remove_dir(built);
        Ok(())
    }

    fn retire_builds_in(&self, slot: &Path) {
        for build in files::entries(slot) {
            if build != self.folder {
                self.scratch.remove_later(build);
            }
        }
    }
}
