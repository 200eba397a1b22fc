//! Turns one source file into a program, and keeps it until the source or the compiler changes.

use crate::error::{At, Result};
use crate::process::{self, tool};
use crate::workspace::id::Id;
use crate::workspace::problem::Problem;
use crate::workspace::scratch::Scratch;
use crate::workspace::Workspace;
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

const JUDGES_FLAGS: [&str; 3] = ["--edition", "2021", "-O"];
const DEBUG_FLAGS: [&str; 3] = ["-Coverflow-checks=on", "-Cdebug-assertions=on", "-Cdebuginfo=1"];
/// Python exits with 1 on an exception, which from a checker would mean WA. This makes it 70.
const PYTHON_RUNNER: &str = "\
import runpy, sys, traceback
sys.argv.pop(0)
try:
    runpy.run_path(sys.argv[0], run_name='__main__')
except Exception:
    traceback.print_exc(limit=-2)
    sys.exit(70)";

/// The compiler's own words, when the fault is the source's.
pub struct Rejected(pub String);

/// Inside a `Result`, whose own error is the runner's trouble.
pub type Built<T> = std::result::Result<T, Rejected>;

pub struct Recipe<'a> {
    pub id: &'a Id,
    /// Of a problem's builds with the same slot, only the newest is kept.
    pub slot: &'a str,
    pub source: &'a [u8],
    /// The file that messages name.
    pub label: String,
    pub flags: &'a [&'a str],
    /// Left out where the system cannot build with them.
    pub optional_flags: &'a [&'a str],
    pub suffix: &'a str,
}

impl<'a> Recipe<'a> {
    pub fn new(problem: &'a Problem, slot: &'a str, source: &'a [u8]) -> Self {
        let (id, label) = (&problem.id, problem.source_label());
        Self { id, slot, source, label, flags: &[], optional_flags: &[], suffix: EXE_SUFFIX }
    }
}

pub struct Program {
    pub label: String,
    pub command: Vec<String>,
}

pub struct Builder {
    pub scratch: Scratch,
    rustc: PathBuf,
    /// What `rustc -vV` prints.
    version: String,
}

impl Builder {
    pub fn new(workspace: &Workspace) -> Result<Self> {
        let mut rustc = PathBuf::from(
            env::var_os("RUSTC").filter(|name| !name.is_empty()).unwrap_or("rustc".into()),
        );
        if rustc.components().count() > 1 {
            rustc = std::path::absolute(&rustc).at(&rustc)?;
        }
        let version = match tool::run(&rustc, &["-vV"], &workspace.root) {
            Ok(finished) if finished.succeeded => Ok(finished.stdout),
            Ok(finished) => Err(finished.stderr.trim().to_owned()),
            Err(error) => Err(error.to_string()),
        };
        let advice = "Install Rust, or set RUSTC to a compiler's path";
        let version = version
            .map_err(|cause| format!("cannot run {}: {cause}. {advice}", rustc.display()))?;
        Ok(Self { scratch: Scratch::open(workspace)?, rustc, version })
    }

    /// A line of `rustc -vV`, such as `release` or `host`.
    pub fn fact(&self, name: &str) -> &str {
        self.version
            .lines()
            .find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
            .unwrap_or("")
    }

    pub fn solution(&self, problem: &Problem, debug: bool) -> Result<Built<Program>> {
        let (slot, flags) = if debug { ("debug", &DEBUG_FLAGS[..]) } else { ("solution", &[][..]) };
        self.native(Recipe { flags, ..Recipe::new(problem, slot, &problem.source) })
    }

    /// The `checker`, `interactor`, `generator` or `brute`, if the problem has one.
    pub fn helper(&self, problem: &Problem, role: &str) -> Result<Option<Program>> {
        let Some(file) = problem.helper(role)? else {
            return Ok(None);
        };
        let (path, label) = (problem.folder.join(&file), problem.label(&file));
        if file.ends_with(".py") {
            return python(&path, label, role == "interactor").map(Some);
        }
        let source = fs::read(&path).at(&path)?;
        let built = self.native(Recipe {
            label: label.clone(),
            // An overflow in a helper would put the blame on a right solution.
            flags: &DEBUG_FLAGS[..1],
            optional_flags: process::QUICK_START_FLAGS,
            ..Recipe::new(problem, role, &source)
        })?;
        let blame =
            |Rejected(message)| format!("the {role}, {label}, does not compile:\n{message}");
        built.map(Some).map_err(blame)
    }

    fn native(&self, recipe: Recipe) -> Result<Built<Program>> {
        let flags =
            &[recipe.flags, process::stack_link_flag(self.fact("host")).as_slice()].concat();
        let label = recipe.label.clone();
        let built = self.compile(&Recipe { flags, ..recipe })?;
        Ok(built.map(|binary| Program { label, command: vec![binary.to_string_lossy().into()] }))
    }

    /// The compiled file, from the cache if it is there.
    pub fn compile(&self, recipe: &Recipe) -> Result<Built<PathBuf>> {
        let mut hasher = DefaultHasher::new();
        let wrapper_changed = fs::metadata(&self.rustc).and_then(|file| file.modified()).ok();
        (recipe.source, recipe.flags, &self.version, &self.rustc, wrapper_changed)
            .hash(&mut hasher);
        let shelf = self.scratch.programs().join(recipe.id).join(recipe.slot);
        let binary = shelf.join(format!("{}-{:016x}{}", recipe.id, hasher.finish(), recipe.suffix));
        if binary.is_file() {
            return Ok(Ok(binary));
        }
        let folder = self.scratch.new_folder()?;
        let mut built = self.run_rustc(recipe, recipe.optional_flags, &folder)?;
        if built.is_err() && !recipe.optional_flags.is_empty() {
            built = self.run_rustc(recipe, &[], &folder)?;
        }
        if let Ok(output) = &built {
            fs::create_dir_all(&shelf).at(&shelf)?;
            let older = fs::read_dir(&shelf).at(&shelf)?.flatten().map(|entry| entry.path());
            older.filter(|path| *path != binary).for_each(|path| self.scratch.remove_later(path));
            // Another run may have put the same binary there, and on Windows may be running it.
            let moved = fs::rename(output, &binary);
            if !binary.is_file() {
                moved.at(&binary)?;
            }
        }
        let _ = fs::remove_dir_all(folder);
        Ok(built.map(|_| binary))
    }

    /// Compiles the source alone in `folder`, as Main.rs, with the judge's command.
    fn run_rustc(
        &self,
        recipe: &Recipe,
        more_flags: &[&str],
        folder: &Path,
    ) -> Result<Built<PathBuf>> {
        fs::write(folder.join("Main.rs"), recipe.source).at(folder)?;
        let (output, label) = (format!("Main{}", recipe.suffix), &recipe.label);
        // These change no code: they list what was read, and name the real file in messages.
        let for_reports = [
            "--emit=link,dep-info=Main.d",
            &format!("--remap-path-prefix=Main.rs={label}"),
            &format!("--remap-path-prefix={}=", folder.display()),
        ];
        let arguments =
            [&JUDGES_FLAGS, recipe.flags, more_flags, &["-o", &output, "Main.rs"], &for_reports];
        let finished = tool::run(&self.rustc, &arguments.concat(), folder).at(&self.rustc)?;
        if !finished.succeeded {
            return Ok(Err(Rejected(finished.stderr)));
        }
        let listing = fs::read_to_string(folder.join("Main.d")).at(folder)?;
        Ok(match outside_dependency(&listing) {
            Some(outside) => Err(Rejected(format!(
                "error: {label} depends on {outside}, which the judge will not have"
            ))),
            None => Ok(folder.join(output)),
        })
    }
}

/// Another file or a set variable in rustc's list of what it read.
fn outside_dependency(listing: &str) -> Option<String> {
    listing.lines().find_map(|line| match line.strip_prefix("# env-dep:") {
        Some(variable) => variable.split_once('=').map(|(name, _)| format!("the variable {name}")),
        None => line
            .strip_suffix(':')
            .filter(|&file| file != "Main.rs")
            .map(|file| format!("the file {file}")),
    })
}

fn python(script: &Path, label: String, unbuffered: bool) -> Result<Program> {
    let folder = script.parent().unwrap_or(script);
    // Asking for the real path skips the version managers' slow shims on every later run.
    let question =
        ["-X", "utf8", "-c", "import sys; assert sys.version_info[0] == 3; print(sys.executable)"];
    let mut answers = ["python3", "python", "py"]
        .into_iter()
        .filter_map(|name| tool::run(Path::new(name), &question, folder).ok());
    let interpreter = answers.find(|finished| finished.succeeded).map(|finished| finished.stdout);
    let interpreter =
        interpreter.ok_or(format!("{label} needs Python 3, and there is none on the PATH"))?;
    let mode = if unbuffered { "-Bu" } else { "-B" };
    let command =
        [interpreter.trim(), mode, "-X", "utf8", "-c", PYTHON_RUNNER, &script.to_string_lossy()];
    Ok(Program { label, command: command.map(String::from).into() })
}
