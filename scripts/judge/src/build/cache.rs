//! target/judge/bin/ID/SLOT/HASH/: what was built. Only the newest build in a slot is kept.

use super::diagnostics::Diagnostic;
use super::{BuildKind, Compiled, Profile, Recipe};
use crate::build::target_folder::TargetFolder;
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
    target: &'a TargetFolder,
    kind: BuildKind,
    pub folder: PathBuf,
}

pub enum Outcome<'a, Attempt> {
    Built(&'a Attempt, CachedBuild<'a>),
    /// What the compiler said about each attempt.
    Rejected(Vec<Vec<Diagnostic>>),
}

/// Takes the first attempt that is in the cache. With none there, it stores the first that compiles.
/// `inputs` gives all that an attempt's build depends on, and `compile` gets the file to write.
pub fn build_first<'a, Attempt, Inputs: Hash>(
    target: &'a TargetFolder,
    recipe: Recipe,
    attempts: &'a [Attempt],
    inputs: impl Fn(&'a Attempt) -> Inputs,
    compile: impl Fn(&Attempt, &Path) -> Result<Compiled>,
) -> Result<Outcome<'a, Attempt>> {
    let place = |attempt| CachedBuild::new(target, recipe, inputs(attempt));
    for attempt in attempts {
        let cached = place(attempt);
        if cached.program().is_file() {
            return Ok(Outcome::Built(attempt, cached));
        }
    }

    let folder = target.new_folder()?;
    let mut rejections = Vec::new();
    for attempt in attempts {
        match compile(attempt, &folder.join(recipe.kind.file_name()))? {
            Compiled::Rejected(diagnostics) => rejections.push(diagnostics),
            Compiled::Done(messages) => {
                let cached = place(attempt);
                cached.store(&folder, &messages)?;
                return Ok(Outcome::Built(attempt, cached));
            }
        }
    }
    Ok(Outcome::Rejected(rejections))
}

impl<'a> CachedBuild<'a> {
    fn new(target: &'a TargetFolder, recipe: Recipe, inputs: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        // Another release may build in another way.
        (env!("CARGO_PKG_VERSION"), inputs).hash(&mut hasher);

        let slot = target.folder.join("bin").join(&recipe.problem.id).join(recipe.slot);
        Self { target, kind: recipe.kind, folder: slot.join(format!("{:016x}", hasher.finish())) }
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

    pub fn messages(&self) -> String {
        fs::read_to_string(self.folder.join(MESSAGES)).unwrap_or_default()
    }

    /// Takes every file, since on macOS and MSVC the debug info is beside the program.
    fn store(&self, built: &Path, messages: &str) -> Result {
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
                self.target.remove_later(build);
            }
        }
    }
}
