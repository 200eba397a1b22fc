//! Helpers in C++, built by g++ or clang++.

use super::{cache, BuildError, Builder, Built, Program, Recipe};
use crate::disk;
use crate::error::{At, Result};
use crate::paths::normalized;
use crate::process::tool;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Output;

const COMPILERS: [&str; 3] = ["c++", "g++", "clang++"];
/// The older is tried first, since a name that is new in C++20 can clash with one in old code.
const STANDARDS: [&str; 2] = ["-std=gnu++17", "-std=gnu++20"];
/// Baekjoon defines ONLINE_JUDGE, and without it many solutions read a file in place of stdin.
const FLAGS: [&str; 4] = ["-O2", "-DONLINE_JUDGE", "-w", "-Wfatal-errors"];

#[derive(Hash)]
struct Compiler {
    program: PathBuf,
    /// What `--version` prints.
    version: String,
}

impl Compiler {
    fn find(label: &str, root: &Path) -> Result<Self> {
        if let Some(named) = tool::named_by("CXX")? {
            let fault = format!(
                "{label} needs a C++ compiler, and CXX names {}, which does not run",
                named.display()
            );
            return Self::at(named, root).ok_or(fault);
        }

        match COMPILERS.iter().find_map(|name| Self::at(name.into(), root)) {
            Some(compiler) => Ok(compiler),
            None => bail!(
                "{label} needs a C++ compiler, and there is none on the PATH. Install g++ or \
                 clang++, or set CXX to its path"
            ),
        }
    }

    fn at(program: PathBuf, root: &Path) -> Option<Self> {
        Some(Self { version: tool::ask(&program, &["--version"], root)?, program })
    }

    /// Both paths start at `root`, so that the compiler's messages and arguments are plain.
    fn run(&self, root: &Path, standard: &str, source: &Path, output: &Path) -> Result<Output> {
        let mut command = tool::command(&self.program, root);
        command.arg(standard).args(FLAGS).arg("-I").arg(source.with_file_name(""));
        command.arg(source).arg("-o").arg(output);

        command.output().at(&self.program)
    }
}

impl Builder {
    pub(super) fn compile_cpp(&self, recipe: Recipe, label: &str) -> Built<Program> {
        let root = &self.compiler.root;
        let compiler = Compiler::find(label, root)?;

        let sources = with_includes(root, label);
        let entry =
            cache::Entry::new(&self.scratch, recipe, (&compiler, STANDARDS, FLAGS, sources));
        let program =
            Program::without_source(vec![entry.program().to_string_lossy().into()], label);
        if entry.is_built() {
            return Ok(program);
        }

        let folder = self.scratch.new_folder()?;
        let output = self.compiler.relative(&folder.join(recipe.product.file_name()));
        let mut errors = Vec::new();

        for standard in STANDARDS {
            let ended = compiler.run(root, standard, label.as_ref(), output.as_ref())?;
            if ended.status.success() {
                entry.store(&folder, "")?;
                return Ok(program.just_built());
            }
            errors = ended.stderr;
        }

        disk::require_free_space(&folder, disk::FOR_WORK)?;
        Err(BuildError::Compile(String::from_utf8_lossy(&errors).into()))
    }
}

/// A C++ file and the user's own files that it includes, however deep. The paths start at `root`.
pub fn with_includes(root: &Path, label: &str) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    let mut wanted = vec![PathBuf::from(label)];

    while let Some(file) = wanted.pop() {
        if found.contains_key(&file) {
            continue;
        }
        // A header of the system is in neither place.
        let Ok(bytes) = fs::read(root.join(&file)) else { continue };

        for name in String::from_utf8_lossy(&bytes).lines().filter_map(included_name) {
            for neighbour in [&file, Path::new(label)] {
                wanted.push(normalized(&neighbour.with_file_name("").join(name)));
            }
        }
        found.insert(file, bytes);
    }
    found
}

/// `a.h` for `#include "a.h"` and for `#include <a.h>`.
fn included_name(line: &str) -> Option<&str> {
    let (_, directive) = line.split_once('#')?;
    directive.trim_start().strip_prefix("include")?.split(['"', '<', '>']).nth(1)
}
