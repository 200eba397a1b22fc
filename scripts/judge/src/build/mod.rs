//! Turns a problem's files into programs, and keeps each until its source or the compiler changes.

mod advice;
pub mod bundle;
mod cache;
mod compiler;
mod cpp;
mod diagnostics;
mod javascript;
mod recipe;
pub mod target_folder;

pub use recipe::Profile;

use crate::formats::read_document;
use crate::process::{self, tool, JobKind, Launcher};
use crate::util::error::{At, Fault, Result};
use crate::workspace::{HelperFile, Language, Problem, Role, Workspace};
use bundle::{Bundle, Purpose};
use cache::Outcome;
use compiler::{Compiled, Compiler};
use recipe::{BuildKind, Recipe};
use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use target_folder::TargetFolder;

const PYTHON_RUNNER: &str = include_str!("../../templates/python_helper.py");
const PYTHONS: [&str; 3] = ["python3", "python", "py"];
/// Asking for the real path skips the version managers' slow shims on every later run.
const PRINT_PYTHONS_PATH: &str =
    "import sys; assert sys.version_info >= (3, 8); print(sys.executable)";

/// If the source is at fault, the error is what the compiler said.
pub type Built<T> = Result<T, Fault>;

/// Something that can be run, and the text that it was made from.
#[derive(Clone)]
pub struct Program {
    pub command: Vec<String>,
    pub kind: JobKind,
    pub source: Arc<Bundle>,
    /// The compiler's warnings about the user's own code, one a line.
    pub warnings: Vec<String>,
}

impl Program {
    fn python(file: &HelperFile) -> Result<Self> {
        let HelperFile { role, path: script, label, .. } = file;
        let folder = script.with_file_name("");
        let question = ["-X", "utf8", "-c", PRINT_PYTHONS_PATH];
        let Some(python) = PYTHONS.iter().find_map(|name| tool::ask(name, &question, &folder))
        else {
            bail!("{label} needs Python 3.8 or newer, and there is none on the PATH");
        };

        // -B writes no __pycache__, and -u sends each line of a dialogue at once.
        let mode = if *role == Role::Interactor { "-Bu" } else { "-B" };
        let command = [&python, mode, "-X", "utf8", "-c", PYTHON_RUNNER, &script.to_string_lossy()];
        Ok(Self {
            command: command.map(String::from).into(),
            kind: JobKind::Helper,
            source: Bundle::of(label, b"").into(),
            warnings: Vec::new(),
        })
    }

    fn cached(cached: &cache::CachedBuild, source: Bundle) -> Self {
        let messages = diagnostics::parse(&cached.messages(), &source);

        Self {
            command: vec![cached.program().to_string_lossy().into()],
            kind: cached.job_kind(),
            warnings: diagnostics::brief_warnings(&messages, &source),
            source: source.into(),
        }
    }

    /// The compiled file.
    pub fn file(&self) -> &Path {
        Path::new(&self.command[0])
    }
}

/// A checker, an interactor, a generator or a brute, ready to run.
#[derive(Clone)]
pub struct Helper {
    pub file: HelperFile,
    pub program: Program,
}

/// Builds the programs of one workspace, with one compiler and one cache.
pub struct Builder {
    /// Runs what is built. Its folder is in `target`, so it must be dropped first.
    pub launcher: Launcher,
    pub target: TargetFolder,
    pub compiler: Compiler,
    /// The folder of `shared-helpers`, from the workspace's root.
    collection: Option<String>,
    hide_toolchain: OnceLock<String>,
    /// By their labels.
    helpers: Mutex<HashMap<String, Arc<OnceLock<Built<Helper>>>>>,
}

/// Reads a module's file, whose path starts at the workspace's root.
fn read_module(root: &Path, file: &Path) -> Result<Option<Vec<u8>>> {
    let path = root.join(file);
    if !path.is_file() {
        return Ok(None);
    }
    File::open(&path).and_then(read_document).map(Some).at(file)
}

/// The files that a program's source brings in, and those that it looks for in vain.
/// The paths start at `root`.
pub fn files_used_by(root: &Path, label: &str) -> Vec<PathBuf> {
    match Language::of(label) {
        Some(Language::Rust) => module_files(root, label),
        Some(Language::Cpp) => cpp::cpp_files(root, label),
        Some(Language::Python) | None => Vec::new(),
    }
}

fn module_files(root: &Path, label: &str) -> Vec<PathBuf> {
    let source = fs::read_to_string(root.join(label)).unwrap_or_default();
    let mut files = Vec::new();

    // A fault in the source is reported when it is built.
    let _ = bundle::modules::load(label, &source, &mut |file: &Path| {
        files.push(file.into());
        read_module(root, file)
    });
    files
}

impl Builder {
    pub fn new(workspace: &Workspace) -> Result<Self> {
        let (compiler, target) = (Compiler::find(&workspace.root)?, TargetFolder::open(workspace)?);

        Ok(Self {
            launcher: Launcher::new(target.new_folder()?),
            compiler,
            target,
            collection: workspace.settings.shared_helpers.clone(),
            hide_toolchain: OnceLock::new(),
            helpers: Mutex::default(),
        })
    }

    pub fn bundles(&self, label: &str, source: &[u8], purpose: Purpose) -> Built<Vec<Bundle>> {
        bundle::make(label, source, purpose, &mut |file| read_module(&self.compiler.root, file))
            .map_err(Fault::Program)
    }

    pub fn solution(&self, problem: &Problem, profile: Profile) -> Built<Program> {
        let (sources, profile) = self.solution_sources(problem, profile)?;
        self.compile(Recipe::new(problem, BuildKind::Solution(profile)), sources)
    }

    /// The texts to try, and the profile to build them in.
    fn solution_sources(
        &self,
        problem: &Problem,
        profile: Profile,
    ) -> Built<(Vec<Bundle>, Profile)> {
        let bundles = |purpose| self.bundles(&problem.main_label(), &problem.source, purpose);
        let to_test = bundles(Purpose::Testing)?;
        if profile != Profile::Submission {
            return Ok((to_test, profile));
        }

        // When nothing more is trimmed, the build that `test` made will do.
        let to_submit = bundles(Purpose::Submitting)?;
        let is_same = to_submit[0].text == to_test[0].text;
        Ok((to_submit, if is_same { Profile::Release } else { profile }))
    }

    /// Each is built once, however many threads ask for it.
    pub fn helper(&self, problem: &Problem, file: &HelperFile) -> Built<Helper> {
        let slot = self
            .helpers
            .lock()
            .expect("no holder panics")
            .entry(file.label.clone())
            .or_default()
            .clone();
        slot.get_or_init(|| self.build_helper(problem, file)).clone()
    }

    fn build_helper(&self, problem: &Problem, file: &HelperFile) -> Built<Helper> {
        let HelperFile { path, label, .. } = file;
        let recipe = Recipe::for_helper(problem, file);

        let program = match file.language {
            Language::Rust => {
                let source = fs::read(path).at(path).map_err(Fault::Program)?;
                let sources = self.bundles(label, &source, Purpose::Testing);
                match sources.and_then(|sources| self.compile(recipe, sources)) {
                    Err(Fault::Program(errors)) => return Err(does_not_compile(file, &errors)),
                    built => built?,
                }
            }
            Language::Python => Program::python(file).map_err(Fault::Program)?,
            Language::Cpp => self.compile_cpp(recipe, file)?,
        };
        Ok(Helper { file: file.clone(), program })
    }

    /// Builds the first of the sources that compiles.
    fn compile(&self, recipe: Recipe, sources: Vec<Bundle>) -> Built<Program> {
        let inputs = |source: &Bundle| (source.text.clone(), self.flags(recipe), &self.compiler);
        let compile = |source: &Bundle, output: &Path| self.compile_one(recipe, source, output);
        let rejections = match cache::build_first(&self.target, recipe, &sources, inputs, compile)?
        {
            Outcome::Built(source, cached) => return Ok(Program::cached(&cached, source.clone())),
            Outcome::Rejected(rejections) => rejections,
        };

        if !diagnostics::blame_a_line(&rejections[rejections.len() - 1]) {
            let output = self.target.new_folder()?.join(recipe.kind.file_name());
            self.compiler.require_working(&self.flags(recipe), &output)?;
        }

        let errors =
            diagnostics::errors(&rejections[0], &rejections[rejections.len() - 1], &sources[0]);
        let advice = advice::about(&errors, &sources[0], recipe.problem, &self.compiler.root);
        Err(Fault::Program(advice + &diagnostics::render(&errors)))
    }

    fn compile_one(&self, recipe: Recipe, source: &Bundle, output: &Path) -> Result<Compiled> {
        let flags = self.flags(recipe);

        // Helpers start faster with more flags, where the system can build with them.
        if recipe.kind == BuildKind::Helper {
            let quick_start = [&flags[..], process::QUICK_START_FLAGS].concat();
            if let done @ Compiled::Done(_) = self.compiler.compile(source, &quick_start, output)? {
                return Ok(done);
            }
        }

        self.compiler.compile(source, &flags, output)
    }

    fn flags(&self, recipe: Recipe) -> Vec<&str> {
        let mut flags = compiler::judges_flags(recipe.edition);
        flags.extend(recipe.kind.flags());
        flags.extend(match recipe.kind {
            BuildKind::Wasm => Some(
                self.hide_toolchain.get_or_init(|| self.compiler.flag_to_hide_toolchain()).as_str(),
            ),
            _ => process::stack_link_flag(self.compiler.fact("host")),
        });
        flags
    }
}

fn does_not_compile(file: &HelperFile, errors: &str) -> Fault {
    // A borrowed brute's errors would quote a solution. A validator's are about our own header.
    if file.is_borrowed() && matches!(file.role, Role::Brute | Role::Validator) {
        return Fault::Program(format!("{file}, does not compile"));
    }
    Fault::Program(format!("{file}, does not compile:\n{errors}"))
}
