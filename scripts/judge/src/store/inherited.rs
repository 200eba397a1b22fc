//! The files that a second solution takes over from the first.

use super::manifest;
use super::problem::NewFile;
use crate::builder::with_includes;
use crate::bundle::modules;
use crate::error::{At, Result};
use crate::paths::normalized;
use crate::workspace::{files, helper, Id, Problem};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// The manifest and the helpers of `base`, for the folder of `id`.
pub fn files(base: &Problem, id: &Id) -> Result<Vec<NewFile>> {
    let path = base.folder.join("Cargo.toml");
    let manifest =
        manifest::renamed(&fs::read_to_string(&path).at(&path)?, &base.id, id).at(&path)?;
    let mut inherited = vec![NewFile { name: "Cargo.toml".into(), bytes: manifest.into() }];

    for name in helper_files(base)? {
        let path = base.folder.join(&name);
        inherited.push(NewFile { name, bytes: fs::read(&path).at(&path)? });
    }
    Ok(inherited)
}

/// From the problem's folder. Rust in a subfolder may be the solution's, unless a helper uses it.
fn helper_files(base: &Problem) -> Result<BTreeSet<PathBuf>> {
    let mut names = BTreeSet::new();

    for name in files::list(&base.folder)? {
        let is_rust = name.ends_with(".rs");
        if !helper::is_source(&name) || (is_rust && name.contains('/')) {
            continue;
        }

        if is_rust {
            names.extend(modules_of(&base.folder, &name));
        }
        if name.ends_with(".cpp") {
            let included = with_includes(&base.folder, &name).into_keys();
            names.extend(included.filter(|file| is_inside(file)));
        }
        names.insert(name.into());
    }

    names.remove(Path::new("src/main.rs"));
    Ok(names)
}

/// Those inside the problem's folder. The second solution shares any others.
fn modules_of(folder: &Path, helper: &str) -> Vec<PathBuf> {
    let source = fs::read_to_string(folder.join(helper)).unwrap_or_default();
    let mut found = Vec::new();

    // A fault in the helper is reported when it is built.
    let _ = modules::load(helper, &source, &mut |file: &Path| {
        let bytes = fs::read(folder.join(file)).ok();
        if bytes.is_some() && is_inside(file) {
            found.push(normalized(file));
        }
        Ok(bytes)
    });
    found
}

fn is_inside(file: &Path) -> bool {
    file.is_relative() && !normalized(file).starts_with("..")
}
