//! Runs rustc and clippy on one text, alone, as the judge would compile it.

use super::*;
use crate::formats::rust;
use std::env;
use std::time::SystemTime;

const JUDGES_FLAGS: [&str; 3] = ["--edition", "2021", "-O"];
const INCLUDE_NOTE: &str = "note: include! reads a file that the judge will not have. Write \
                            `mod name;`, with or without #[path], and the file is inlined for you\n";

pub enum BuildError {
    /// The source is at fault. This is what the compiler said.
    Compile(String),
    /// The runner could not do its job.
    Trouble(String),
}

pub type Built<T> = Result<T, BuildError>;

/// Whether a compiler succeeded, and its messages.
type Said = (bool, String);

impl From<String> for BuildError {
    fn from(cause: String) -> Self {
        Self::Trouble(cause)
    }
}

/// Its hash changes when the compiler does.
#[derive(Hash)]
pub struct Compiler {
    /// The workspace's root. Compilers run there, so that rustup picks the workspace's toolchain.
    pub root: PathBuf,
    rustc: PathBuf,
    modified: Option<SystemTime>,
    /// What `rustc -vV` prints.
    version: String,
}

impl Compiler {
    pub fn find(root: &Path) -> Result<Self> {
        let named = env::var_os("RUSTC").filter(|name| !name.is_empty());
        let mut rustc = PathBuf::from(named.unwrap_or("rustc".into()));
        if rustc.components().count() > 1 {
            rustc = std::path::absolute(&rustc).at(&rustc)?;
        }
        let advice = "Install Rust, or set RUSTC to a compiler's path";
        let cannot_run = |cause: &str| format!("cannot run {}: {cause}. {advice}", rustc.display());
        let output = tool::command(&rustc, root).arg("-vV").output();
        let output = output.map_err(|error| cannot_run(&error.to_string()))?;
        let fault = String::from_utf8_lossy(&output.stderr);
        bail_if!(!output.status.success(), "{}", cannot_run(fault.trim()));
        let version = String::from_utf8_lossy(&output.stdout).into();
        let modified = fs::metadata(&rustc).and_then(|file| file.modified()).ok();
        Ok(Self { root: root.into(), rustc, modified, version })
    }

    /// A line of `rustc -vV`, such as `release` or `host`.
    pub fn fact(&self, name: &str) -> &str {
        let mut lines = self.version.lines();
        lines.find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).unwrap_or("")
    }

    /// Returns why the source was rejected, if it was. `out` has a folder of its own.
    pub fn compile(&self, source: &Bundle, flags: &[&str], out: &Path) -> Result<Option<String>> {
        let listing = out.with_file_name("Main.d");
        let emit = format!("--emit=link,dep-info={}", self.relative(&listing));
        let flags = [flags, &[&emit]].concat();
        let (is_built, mut message) = self.run(&self.rustc, source, &flags, out)?;
        if is_built {
            let main = self.relative(&out.with_file_name("Main.rs"));
            let listing = fs::read_to_string(&listing).at(&listing)?;
            let Some(other) = outside_dependency(&listing, &main) else { return Ok(None) };
            message = format!("error: it needs {other}, which the judge will not have\n");
        }
        let text = String::from_utf8_lossy(&source.text);
        let includes = rust::contains(&rust::tokens(&text), &["include", "!"]);
        Ok(Some(if includes { format!("{INCLUDE_NOTE}{message}") } else { message }))
    }

    /// A missing linker or a full disk stops an empty program too, and is not a source's fault.
    pub fn require_working(&self, flags: &[&str], output: &Path) -> Result {
        match self.compile(&Bundle::of("empty.rs", b"fn main() {}"), flags, output)? {
            Some(cause) => bail!("rustc cannot build even an empty program:\n{cause}"),
            None => Ok(()),
        }
    }

    /// What clippy says about library items that are newer than Rust 1.`minor`: nothing, if there
    /// are none. `None` when clippy cannot run.
    pub fn newer_items(&self, source: &Bundle, minor: u32, folder: &Path) -> Option<String> {
        let beside_rustc = self.rustc.with_file_name(format!("clippy-driver{EXE_SUFFIX}"));
        let clippy = if beside_rustc.is_file() { beside_rustc } else { "clippy-driver".into() };
        fs::write(folder.join("clippy.toml"), format!("msrv = \"1.{minor}\"\n")).ok()?;
        // No `#[allow]` in the source can hide a forced warning, and nothing else is printed.
        let flags =
            ["--emit=metadata", "--cap-lints=allow", "--force-warn=clippy::incompatible_msrv"];
        let (has_run, said) = self.run(&clippy, source, &flags, &folder.join("Main.rmeta")).ok()?;
        has_run.then(|| said.find("warning: ").map_or("", |at| &said[at..]).into())
    }

    fn run(&self, tool: &Path, source: &Bundle, flags: &[&str], output: &Path) -> Result<Said> {
        let file = output.with_file_name("Main.rs");
        fs::write(&file, &source.text).at(&file)?;
        let main = self.relative(&file);
        // These change no code. Messages name the real file, and no path of this machine.
        let no_root = format!("--remap-path-prefix={}=", self.root.display());
        let real_name = format!("--remap-path-prefix={main}={}", source.label);
        let files = ["-o", &self.relative(output), &main, &no_root, &real_name];
        let mut command = tool::command(tool, &self.root);
        command.args(JUDGES_FLAGS).args(flags).args(files);
        if tool != self.rustc {
            command.env("CLIPPY_CONF_DIR", output.with_file_name(""));
        }
        let ran = command.output().at(tool)?;
        Ok((ran.status.success(), source.with_real_lines(&String::from_utf8_lossy(&ran.stderr))))
    }

    /// Unlike the root's own path, this has no comma or space, which rustc's lists cannot hold.
    fn relative(&self, path: &Path) -> String {
        path.strip_prefix(&self.root).unwrap_or(path).to_string_lossy().into()
    }
}

/// Another file or a set variable in rustc's list of what it read.
fn outside_dependency(listing: &str, main: &str) -> Option<String> {
    listing.lines().find_map(|line| match line.strip_prefix("# env-dep:") {
        Some(variable) => variable.split_once('=').map(|(name, _)| format!("the variable {name}")),
        None => line.strip_suffix(':').filter(|&it| it != main).map(|it| format!("the file {it}")),
    })
}
