//! The files that a second solution takes over from the first.

use super::{manifest, NewFile};
use crate::build::files_used_by;
use crate::util::error::{At, Result};
use crate::util::paths::normalized;
use crate::workspace::{files, Id, Language, Problem};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

/// The manifest and the helpers of `base`, for the folder of `id`.
pub fn files(base: &Problem, id: &Id) -> Result<Vec<NewFile>> {
    let path = base.folder.join("Cargo.toml");
    let manifest = manifest::renamed(&fs::read_to_string(&path).at(&path)?, id).at(&path)?;
    let mut inherited = vec![NewFile { name: "Cargo.toml".into(), bytes: manifest.into() }];

    for name in helper_files(base)? {
        let path = base.folder.join(&name);
        inherited.push(NewFile { name, bytes: fs::read(&path).at(&path)? });
    }
    Ok(inherited)
}

/// From the problem's folder. Rust in a subfolder may be the solution's, unless a helper uses it.
fn helper_files(base: &Problem) -> Result<HashSet<PathBuf>> {
    let mut names = HashSet::new();

    for name in files::list(&base.folder)? {
        let used = match Language::of(&name) {
            Some(Language::Rust) if name.contains('/') => continue,
            Some(_) => files_used_by(&base.folder, &name),
            None => continue,
        };

        // The second solution shares the files that lie outside the problem's folder.
        let own = used.iter().filter(|file| is_inside(file) && base.folder.join(file).is_file());
        names.extend(own.map(|file| normalized(file)));
        names.insert(name.into());
    }

    // Cargo stops for the whole workspace when a listed binary has no file.
    let binaries = base.settings.binaries.files().into_iter();
    names.extend(binaries.filter(|file| is_inside(file) && base.folder.join(file).is_file()));

    names.remove(Path::new("src/main.rs"));
    Ok(names)
}

fn is_inside(file: &Path) -> bool {
    file.is_relative() && !normalized(file).starts_with("..")
}
