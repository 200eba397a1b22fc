//! Runs rustc and clippy on one text, alone, as the judge would compile it.

use super::diagnostics::{self, Diagnostic, Level};
use super::recipe::WASM_TARGET;
use crate::build::bundle::Bundle;
use crate::process::tool::{self, ToolOutput};
use crate::util::error::{At, Result};
use crate::workspace::Edition;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// No `#[allow]` in the source can hide a forced warning, and nothing else is printed.
const TOO_NEW_FLAGS: [&str; 3] =
    ["--emit=metadata", "--cap-lints=allow", "--force-warn=clippy::incompatible_msrv"];

/// It is padded to be larger than a solution, so it fails on any disk that is too full for one.
const EMPTY_PROGRAM: &str =
    "static PADDING: [u8; 8 << 20] = [1; 8 << 20]; fn main() { std::hint::black_box(&PADDING); }";

pub enum Compiled {
    /// With what the compiler printed, which may hold warnings.
    Done(String),
    Rejected(Vec<Diagnostic>),
}

/// The rustc that builds everything in a workspace. Its hash changes when the compiler does.
#[derive(Hash)]
pub struct Compiler {
    /// The workspace's root. Compilers run there, so that rustup picks the workspace's toolchain.
    pub root: PathBuf,
    rustc: PathBuf,
    modified: Option<SystemTime>,
    /// What `rustc -vV` prints.
    version: String,
}

pub fn judges_flags(edition: Edition) -> Vec<&'static str> {
    vec!["--edition", edition.year(), "-O"]
}

impl Compiler {
    pub fn find(root: &Path) -> Result<Self> {
        let rustc = tool::named_by("RUSTC")?.unwrap_or("rustc".into());
        let version = version_of(&rustc, root).map_err(|cause| {
            format!("cannot run {cause}. Install Rust, or set RUSTC to a compiler's path")
        })?;

        let modified = fs::metadata(&rustc).and_then(|file| file.modified()).ok();
        Ok(Self { root: root.into(), rustc, modified, version })
    }

    /// A line of `rustc -vV`, such as `release` or `host`.
    pub fn fact(&self, name: &str) -> &str {
        let mut lines = self.version.lines();
        lines.find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).unwrap_or("")
    }

    pub fn has_wasm_target(&self) -> bool {
        let folder = tool::ask(&self.rustc, &["--print", "target-libdir", WASM_TARGET], &self.root);
        folder.is_some_and(|folder| self.root.join(folder).is_dir())
    }

    /// With rust-src installed, a panic in std names a file of the toolchain, and so the user's home.
    pub(super) fn flag_to_hide_toolchain(&self) -> String {
        let sysroot = tool::ask(&self.rustc, &["--print", "sysroot"], &self.root);
        format!("--remap-path-prefix={}=", sysroot.unwrap_or_default())
    }

    /// `output` has a folder of its own.
    pub fn compile(&self, source: &Bundle, flags: &[&str], output: &Path) -> Result<Compiled> {
        let listing = output.with_file_name("Main.d");
        let emit = format!("--emit=link,dep-info={}", self.relative(&listing));

        let finished = self.run(&self.rustc, source, &[flags, &[&emit]].concat(), output)?;
        if !finished.has_succeeded {
            return Ok(Compiled::Rejected(diagnostics::parse(&finished.stderr, source)));
        }

        let listing = fs::read_to_string(&listing).at(&listing)?;
        let Some(outside) = outside_dependency(&listing, &self.relative(&source_file(output)))
        else {
            return Ok(Compiled::Done(finished.stderr));
        };

        let message =
            format!("error: {} needs {outside}, which the judge will not have\n", source.label());
        Ok(Compiled::Rejected(vec![Diagnostic::verbatim_error(message)]))
    }

    /// A missing linker or a full disk stops an empty program too, and is not a source's fault.
    pub fn require_working(&self, flags: &[&str], output: &Path) -> Result {
        match self.compile(&Bundle::of("empty.rs", EMPTY_PROGRAM.as_bytes()), flags, output)? {
            Compiled::Rejected(causes) => {
                bail!("rustc cannot build even an empty program:\n{}", diagnostics::render(&causes))
            }
            Compiled::Done(_) => Ok(()),
        }
    }

    /// What clippy says about library items that are newer than Rust 1.`minor`: nothing, if there
    /// are none. `None` when clippy cannot run.
    pub fn newer_items(
        &self,
        source: &Bundle,
        edition: Edition,
        minor: u32,
        folder: &Path,
    ) -> Option<String> {
        fs::write(folder.join("clippy.toml"), format!("msrv = \"1.{minor}\"\n")).ok()?;

        let flags = [&judges_flags(edition)[..], &TOO_NEW_FLAGS].concat();
        let finished = self.run(&self.clippy(), source, &flags, &folder.join("Main.rmeta")).ok()?;
        if !finished.has_succeeded {
            return None;
        }

        let mut items = diagnostics::parse(&finished.stderr, source);
        items.retain(|item| item.level == Level::Warning && item.code.is_some());
        Some(diagnostics::render(&items))
    }

    fn clippy(&self) -> PathBuf {
        let beside_rustc = self.rustc.with_file_name(format!("clippy-driver{EXE_SUFFIX}"));
        if beside_rustc.is_file() {
            beside_rustc
        } else {
            "clippy-driver".into()
        }
    }

    fn run(
        &self,
        program: &Path,
        source: &Bundle,
        flags: &[&str],
        output: &Path,
    ) -> Result<ToolOutput> {
        let file = source_file(output);
        fs::write(&file, &source.text).at(&file)?;
        let main = self.relative(&file);

        // These change no code. Messages name the real file, and no path of this machine.
        let hide_root = format!("--remap-path-prefix={}=", self.root.display());
        let name_source = format!("--remap-path-prefix={main}={}", source.label());
        let messages = ["--error-format=json", &hide_root, &name_source];

        let files = ["-o", &self.relative(output), &main];
        let folder = output.with_file_name("");
        // With -1, a nightly compiler acts as a stable one.
        let variables =
            [("RUSTC_BOOTSTRAP", "-1".as_ref()), ("CLIPPY_CONF_DIR", folder.as_os_str())];
        tool::run(program, &[flags, &files, &messages].concat(), &self.root, &variables)
    }

    /// Unlike the root's own path, this has no comma or space, which rustc's lists cannot hold.
    pub(super) fn relative(&self, path: &Path) -> String {
        path.strip_prefix(&self.root).unwrap_or(path).to_string_lossy().into()
    }
}

fn version_of(rustc: &Path, root: &Path) -> Result<String> {
    let finished = tool::run(rustc, &["-vV"], root, &[])?;
    if !finished.has_succeeded {
        return Err(finished.stderr.trim()).at(rustc);
    }
    Ok(finished.stdout)
}

fn source_file(output: &Path) -> PathBuf {
    output.with_file_name("Main.rs")
}

/// Another file or a set variable in rustc's list of what it read.
fn outside_dependency(listing: &str, main: &str) -> Option<String> {
    for line in listing.lines() {
        if let Some(variable) = line.strip_prefix("# env-dep:") {
            if let Some((name, _value)) = variable.split_once('=') {
                return Some(format!("the variable {name}"));
            }
        } else if let Some(file) = line.strip_suffix(':').filter(|&file| file != main) {
            return Some(format!("the file {file}"));
        }
    }
    None
}
