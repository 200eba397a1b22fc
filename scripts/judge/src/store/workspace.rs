//! Creates an empty workspace.

use super::Transaction;
use crate::util::error::{At, Result};
use crate::workspace::Workspace;
use std::fs;
use std::path::{Path, PathBuf};

const MANIFEST: &str = include_str!("../../templates/workspace/manifest.toml");

/// Each is written only if it is missing.
const OTHER_FILES: [(&str, &str); 5] = [
    // Git keeps no empty folder, and a workspace is known by this one.
    ("problems/.gitkeep", ""),
    // Git on Windows must not change the line endings of a case.
    (".gitattributes", "* text=auto eol=lf\ntestcases/** -text\n"),
    (".gitignore", "/target\nin.txt\n"),
    (".vscode/settings.json", include_str!("../../templates/workspace/settings.json")),
    (".vscode/tasks.json", include_str!("../../templates/workspace/tasks.json")),
];

pub fn create_workspace(root: &Path) -> Result {
    if real_path(root).ancestors().any(is_problems_folder) {
        return Err("it is inside a workspace's problems/, where it would break cargo").at(root);
    }
    let manifest = root.join("Cargo.toml");
    if manifest.exists() {
        return Err("it already exists; start the workspace in another folder").at(&manifest);
    }

    fs::create_dir_all(root.join("testcases")).at(root)?;
    let workspace = Workspace { root: root.into(), ..Workspace::default() };
    let mut transaction = Transaction::begin(&workspace)?;

    for (name, text) in OTHER_FILES {
        if !root.join(name).exists() {
            transaction.add_file(root.join(name), text.as_bytes())?;
        }
    }
    transaction.add_file(manifest, MANIFEST.as_bytes())?;
    transaction.commit();
    Ok(())
}

/// The path with links followed, as far as it exists.
fn real_path(path: &Path) -> PathBuf {
    for ancestor in path.ancestors() {
        if let (Ok(real), Ok(rest)) = (ancestor.canonicalize(), path.strip_prefix(ancestor)) {
            return real.join(rest);
        }
    }
    path.into()
}

fn is_problems_folder(folder: &Path) -> bool {
    folder.ends_with("problems") && folder.with_file_name("Cargo.toml").exists()
}
