//! Turns one source file into something that runs, and keeps it until the source or compiler changes.

use crate::error::{At, Result};
use crate::process::{self, tool};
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

    pub fn solution(
        &self,
        problem: &Problem,
        debug: bool,
    ) -> Result<std::result::Result<Program, Rejected>> {
        let (slot, flags) = if debug { ("debug", &DEBUG_FLAGS[..]) } else { ("solution", &[][..]) };
        self.native(problem, slot, problem.source_label(), &problem.source, flags)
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
        // An overflow in a helper would put the blame on a right solution.
        match self.native(
            problem,
            role,
            label.clone(),
            &fs::read(&path).at(&path)?,
            &DEBUG_FLAGS[..1],
        )? {
            Ok(program) => Ok(Some(program)),
            Err(Rejected(message)) => {
                Err(format!("the {role}, {label}, does not compile:\n{}", message.trim_end()))
            }
        }
    }

    fn native(
        &self,
        problem: &Problem,
        slot: &str,
        label: String,
        source: &[u8],
        flags: &[&str],
    ) -> Result<std::result::Result<Program, Rejected>> {
        let flags = [flags, process::stack_link_flag(self.fact("host")).as_slice()].concat();
        let built = self.compile(problem, slot, &label, source, &flags, EXE_SUFFIX)?;
        Ok(built.map(|binary| Program { label, command: vec![binary.to_string_lossy().into()] }))
    }

    /// Compiles `source` alone, as Main.rs, with the judge's command and `flags`.
    pub fn compile(
        &self,
        problem: &Problem,
        slot: &str,
        label: &str,
        source: &[u8],
        flags: &[&str],
        suffix: &str,
    ) -> Result<std::result::Result<PathBuf, Rejected>> {
        let mut hasher = DefaultHasher::new();
        let wrapper_changed = fs::metadata(&self.rustc).and_then(|file| file.modified()).ok();
        (source, flags, &self.version, &self.rustc, wrapper_changed).hash(&mut hasher);
        let shelf = self.scratch.programs().join(&problem.id).join(slot);
        let binary = shelf.join(format!("{}-{:016x}{suffix}", problem.id, hasher.finish()));
        if binary.is_file() {
            return Ok(Ok(binary));
        }
        let folder = self.scratch.new_folder()?;
        fs::write(folder.join("Main.rs"), source).at(&folder)?;
        let output = format!("Main{suffix}");
        // The last three change no code: they list what was read, and name the real file in messages.
        let real_path = format!("--remap-path-prefix=Main.rs={label}");
        let no_folder = format!("--remap-path-prefix={}=", folder.display());
        let ending =
            ["-o", &output, "Main.rs", "--emit=link,dep-info=Main.d", &real_path, &no_folder];
        let arguments = [&JUDGES_FLAGS, flags, &ending].concat();
        let finished = tool::run(&self.rustc, &arguments, &folder).at(&self.rustc)?;
        let built = if !finished.succeeded {
            Err(Rejected(finished.stderr))
        } else if let Some(outside) =
            outside_dependency(&fs::read_to_string(folder.join("Main.d")).at(&folder)?)
        {
            Err(Rejected(format!(
                "error: {label} depends on {outside}, which the judge will not have"
            )))
        } else {
            fs::create_dir_all(&shelf).at(&shelf)?;
            let older = fs::read_dir(&shelf).at(&shelf)?.flatten().map(|entry| entry.path());
            older.filter(|path| *path != binary).for_each(|path| self.scratch.remove_later(path));
            // Another run may have put the same binary there, and on Windows may be running it.
            fs::rename(folder.join(output), &binary)
                .or_else(|error| if binary.is_file() { Ok(()) } else { Err(error) })
                .at(&binary)?;
            Ok(binary)
        };
        let _ = fs::remove_dir_all(folder);
        Ok(built)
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
