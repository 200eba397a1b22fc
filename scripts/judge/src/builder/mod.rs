//! Turns a problem's files into programs, and keeps each until its source or the compiler changes.

pub mod compiler;

use crate::error::{At, Result};
use crate::formats::read_document;
use crate::process::{self, tool};
use crate::submission::bundle::{self, Bundle};
use crate::workspace::scratch::Scratch;
use crate::workspace::{Id, Language, Problem, Role, Workspace};
use compiler::Compiler;
pub use compiler::{BuildError, Built};
use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

const PYTHON_RUNNER: &str = include_str!("../../templates/python_helper.py");
/// The standard library's debug info would be nine tenths of the program.
const STRIP: &str = "-Cstrip=debuginfo";
const PLAIN_FLAGS: &[&str] = &[STRIP];
const DEBUG_FLAGS: &[&str] = &["-Coverflow-checks=on", "-Cdebug-assertions=on", "-Cdebuginfo=1"];
/// A silent overflow in a helper would put the blame on a right solution.
const HELPER_FLAGS: &[&str] = &["-Coverflow-checks=on", STRIP];

pub struct Recipe<'a> {
    pub id: &'a Id,
    /// Of a problem's builds with the same slot, only the newest is kept.
    pub slot: &'a str,
    pub flags: Vec<&'a str>,
    /// Helpers start faster with more flags, where the system can build with them.
    pub is_helper: bool,
    pub suffix: &'a str,
}

impl<'a> Recipe<'a> {
    pub fn new(id: &'a Id, slot: &'a str, flags: &[&'a str]) -> Self {
        Self { id, slot, flags: flags.into(), is_helper: false, suffix: EXE_SUFFIX }
    }
}

#[derive(Clone)]
pub struct Program {
    pub command: Vec<String>,
    pub source: Bundle,
}

pub struct Builder {
    pub scratch: Scratch,
    pub compiler: Compiler,
}

/// Reads a module's file, whose path starts at the workspace's root.
pub fn read_module(root: &Path, file: &Path) -> Result<Option<Vec<u8>>> {
    let path = root.join(file);
    path.is_file().then(|| File::open(&path).and_then(read_document).at(file)).transpose()
}

impl Builder {
    pub fn new(workspace: &Workspace) -> Result<Self> {
        Ok(Self { compiler: Compiler::find(&workspace.root)?, scratch: Scratch::open(workspace)? })
    }

    pub fn bundles(&self, label: &str, source: &[u8]) -> Built<Vec<Bundle>> {
        let read = &mut |file: &Path| read_module(&self.compiler.root, file);
        bundle::make(label, source, read).map_err(BuildError::Compile)
    }

    pub fn solution(&self, problem: &Problem, debug: bool) -> Built<Program> {
        let (slot, flags) = if debug { ("debug", DEBUG_FLAGS) } else { ("solution", PLAIN_FLAGS) };
        self.native(Recipe::new(&problem.id, slot, flags), &problem.main_label(), &problem.source)
    }

    /// The `checker`, `interactor`, `generator` or `brute`, if the problem has one.
    pub fn helper(&self, problem: &Problem, role: Role) -> Result<Option<Program>> {
        let Some(language) = problem.helper(role)? else { return Ok(None) };
        let file = role.file_name(language);
        let path = problem.folder.join(&file);
        let label = problem.label(&file);
        if language == Language::Python {
            return python(&path, label, role == Role::Interactor).map(Some);
        }
        let recipe =
            Recipe { is_helper: true, ..Recipe::new(&problem.id, role.name(), HELPER_FLAGS) };
        match self.native(recipe, &label, &fs::read(&path).at(&path)?) {
            Ok(program) => Ok(Some(program)),
            Err(BuildError::Compile(why)) => bail!("the {role}, {label}, does not compile:\n{why}"),
            Err(BuildError::Trouble(cause)) => Err(cause),
        }
    }

    fn native(&self, mut recipe: Recipe, label: &str, source: &[u8]) -> Built<Program> {
        recipe.flags.extend(process::stack_link_flag(self.compiler.fact("host")));
        let (binary, source) = self.compile(&recipe, &self.bundles(label, source)?)?;
        Ok(Program { command: vec![binary.to_string_lossy().into()], source })
    }

    /// The first of the sources that compiles, and its compiled file.
    pub fn compile(&self, recipe: &Recipe, sources: &[Bundle]) -> Built<(PathBuf, Bundle)> {
        let name = format!("Main{}", recipe.suffix);
        let cached = |source: &Bundle| (self.cache_dir(recipe, source).join(&name), source.clone());
        if let Some(found) = sources.iter().map(cached).find(|(file, _)| file.is_file()) {
            return Ok(found);
        }
        let folder = self.scratch.new_folder()?;
        let output = folder.join(&name);
        let quick_start = [&recipe.flags, process::QUICK_START_FLAGS].concat();
        let mut rejection = None;
        for source in sources {
            let compile = |flags| self.compiler.compile(source, flags, &output);
            let is_built = recipe.is_helper && compile(&quick_start)?.is_none();
            rejection = if is_built { None } else { compile(&recipe.flags)? };
            if rejection.is_none() {
                self.keep(recipe, source, &folder)?;
                return Ok(cached(source));
            }
        }
        self.compiler.require_working(&recipe.flags, &output)?;
        Err(BuildError::Compile(rejection.unwrap_or_default()))
    }

    fn cache_dir(&self, recipe: &Recipe, source: &Bundle) -> PathBuf {
        let mut hasher = DefaultHasher::new();
        (&source.text, &recipe.flags, &self.compiler).hash(&mut hasher);
        let slot = self.scratch.folder.join("bin").join(recipe.id).join(recipe.slot);
        slot.join(format!("{:016x}", hasher.finish()))
    }

    /// Moves the whole folder into the cache, since on macOS and MSVC the debug info is beside
    /// the program.
    fn keep(&self, recipe: &Recipe, source: &Bundle, folder: &Path) -> Result {
        let cache_dir = self.cache_dir(recipe, source);
        let slot = cache_dir.with_file_name("");
        let mut outdated = vec![slot.clone()];
        if recipe.flags.contains(&STRIP) {
            let _ = fs::remove_file(folder.join("Main.pdb"));
            // A debug build is large, and it is made again when a hint needs it.
            outdated.push(slot.with_file_name("debug"));
        }
        let builds = outdated.iter().flat_map(fs::read_dir).flatten().flatten();
        for build in builds.map(|entry| entry.path()).filter(|build| *build != cache_dir) {
            self.scratch.remove_later(build);
        }
        fs::create_dir_all(&slot).at(&slot)?;
        // Another run may have put the same build there first.
        let moved = crate::process::rename(folder, &cache_dir);
        moved.or_else(|error| if cache_dir.exists() { Ok(()) } else { Err(error) }).at(&cache_dir)
    }
}

fn python(script: &Path, label: String, unbuffered: bool) -> Result<Program> {
    // Asking for the real path skips the version managers' slow shims on every later run.
    let code = "import sys; assert sys.version_info >= (3, 8); print(sys.executable)";
    let folder = script.with_file_name("");
    let ask = |name| tool::ask(name, &["-X", "utf8", "-c", code], &folder);
    let python = ["python3", "python", "py"].into_iter().find_map(ask);
    let python = python.ok_or(format!("{label} needs Python 3.8 or newer on the PATH"))?;
    let mode = if unbuffered { "-Bu" } else { "-B" };
    let command = [&python, mode, "-X", "utf8", "-c", PYTHON_RUNNER, &script.to_string_lossy()];
    Ok(Program { command: command.map(String::from).into(), source: Bundle::of(&label, b"") })
}
