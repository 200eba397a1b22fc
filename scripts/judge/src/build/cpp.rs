//! Helpers in C++, built by g++ or clang++.

use super::cache::{self, Outcome};
use super::diagnostics::{self, Diagnostic};
use super::{does_not_compile, Builder, Built, Bundle, Compiled, Program, Recipe};
use crate::formats::make;
use crate::process::{self, tool, tool::ToolOutput};
use crate::util::error::{At, Fault, Result};
use crate::workspace::{HelperFile, Role, LIBRARY};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, iter};

const COMPILERS: [&str; 3] = ["c++", "g++", "clang++"];
/// The newest first. Older compilers call C++23 "2b", and C++20 "2a".
const NEW_STANDARDS: [&str; 3] = ["-std=gnu++23", "-std=gnu++2b", "-std=gnu++2a"];
/// Tried next, since a name that is new in C++20 can clash with one in old code.
const OLD_STANDARD: &str = "-std=gnu++17";
/// GCC then skips the functions that are never called, which are most of testlib.
const WHOLE_PROGRAM: &str = "-fwhole-program";
/// Without these, a brute can pass the samples and still answer otherwise than on the judge.
const BRUTE_CHECKS: [&[&str]; 2] = [
    // A trap needs no run-time library.
    &["-fsanitize=signed-integer-overflow", "-fsanitize-undefined-trap-on-error"],
    // On Apple Silicon, a fused multiply-add rounds in another way than x86-64.
    &["-ffp-contract=off"],
];
const FLAGS: [&str; 6] = [
    // Baekjoon defines it, and without it many solutions read a file in place of stdin.
    "-DONLINE_JUDGE",
    // Old releases of testlib exit with 0 after `quitp`.
    "-DPOINTS_EXIT_CODE=7",
    // After `_pc(n)`, testlib exits with `PC_BASE_EXIT_CODE + n`. With any plain number as the base,
    // some n would give 0, since a code has only 8 bits. This one makes it 7 for every n.
    "-DPC_BASE_EXIT_CODE=true?7:0",
    // Clang refuses a narrowing that GCC accepts.
    "-Wno-narrowing",
    "-w",
    "-Wfatal-errors",
];

/// It is padded to be larger than a helper, so it fails on any disk that is too full for one.
const EMPTY_PROGRAM: &str = "char padding[8 << 20] = {1}; int main() { return padding[1]; }";

/// Our own headers, by their paths from the workspace's root.
const HEADERS: [(&str, &str); 3] = [
    (VALIDATORS_HEADER, include_str!("../../templates/validator_testlib.h")),
    ("target/judge/include/first/testlib.h", include_str!("../../templates/around_testlib.h")),
    ("target/judge/include/last/bits/stdc++.h", include_str!("../../templates/stdc++.h")),
];
const VALIDATORS_HEADER: &str = "target/judge/include/validator/testlib.h";
const VALIDATORS_FOLDER: &str = "target/judge/include/validator";
const FIRST_FOLDER: &str = "target/judge/include/first";
/// It is searched after the compiler's own folders, so it counts only where those lack the header.
const LAST_FOLDER: &str = "target/judge/include/last";
/// Where testcase.ac keeps testlib.h, from its folder of problems.
const TESTLIB_IN_COLLECTION: &str = "../../third_party/testlib";

#[derive(Hash)]
struct CppCompiler<'a> {
    program: PathBuf,
    /// What `--version` prints.
    version: String,
    /// It runs there, and gets paths that start there. MinGW can fail on the Hangul of a whole path.
    root: &'a Path,
}

impl<'a> CppCompiler<'a> {
    fn find(label: &str, root: &'a Path) -> Result<Self> {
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

    fn at(program: PathBuf, root: &'a Path) -> Option<Self> {
        Some(Self { version: tool::ask(&program, &["--version"], root)?, program, root })
    }

    fn takes(&self, flags: &[&str]) -> bool {
        tool::ask(&self.program, &[flags, &["-Werror", "-E", "-xc++", "-"]].concat(), self.root)
            .is_some()
    }

    fn newest_standard(&self) -> &'static str {
        NEW_STANDARDS.into_iter().find(|standard| self.takes(&[standard])).unwrap_or(OLD_STANDARD)
    }

    /// Users wait for these builds in each problem's first `stress`, so none is optimised more than it needs.
    fn optimization(&self, file: &HelperFile) -> Vec<&'static str> {
        let level = match file.role {
            // As on the judge. With other flags, code that relies on luck could give other answers.
            Role::Brute => {
                let checks = BRUTE_CHECKS.into_iter().filter(|flags| self.takes(flags));
                return iter::once("-O2").chain(checks.flatten().copied()).collect();
            }
            Role::Generator | Role::Singlegen if file.is_borrowed() => "-Og",
            _ => "-O1",
        };

        let mut flags = vec![level];
        if self.takes(&[WHOLE_PROGRAM]) {
            flags.push(WHOLE_PROGRAM);
        }
        flags
    }

    fn run(&self, label: &str, flags: &[&str], task: &[&str]) -> Result<ToolOutput> {
        let own_folder = Path::new(label).with_file_name(".").display().to_string();
        let folders =
            ["-I", FIRST_FOLDER, "-I", &own_folder, "-I", LIBRARY, "-idirafter", LAST_FOLDER];

        let arguments = [&folders, flags, &FLAGS, &[label], task].concat();
        tool::run(&self.program, &arguments, self.root, &[])
    }

    /// The source and every header that it reads, or would read if that were there.
    ///
    /// It is asked anew each time, since a new file or variable can change which header a name means.
    fn files_read(&self, label: &str, flags: &[&str]) -> Result<Vec<String>> {
        Ok(make::prerequisites(&self.run(label, flags, &["-M", "-MG"])?.stdout))
    }

    /// All that the program depends on. `None` when the compiler's list cannot be read, as when
    /// MinGW writes the Hangul of a path in its own code page.
    fn contents_read(&self, label: &str, flags: &[&str]) -> Result<Option<Vec<Vec<u8>>>> {
        let files = self.files_read(label, flags)?;
        let contents: Option<Vec<_>> =
            files.iter().map(|file| fs::read(self.root.join(file)).ok()).collect();
        Ok(contents.filter(|contents| !contents.is_empty()))
    }

    fn compile(&self, label: &str, flags: &[&str], output: &str) -> Result<Compiled> {
        let task = [process::cpp_link_flags(&self.version), &["-o", output]].concat();

        Ok(match self.run(label, flags, &task)? {
            ToolOutput { has_succeeded: true, .. } => Compiled::Done(String::new()),
            ToolOutput { stderr, .. } => {
                Compiled::Rejected(vec![Diagnostic::verbatim_error(stderr)])
            }
        })
    }

    /// A full disk stops an empty program too, and is not a source's fault.
    fn require_working(&self, folder: &str) -> Result {
        let source = format!("{folder}/empty.cpp");
        fs::write(self.root.join(&source), EMPTY_PROGRAM).at(source.as_str())?;

        match self.compile(&source, &[], &format!("{folder}/empty"))? {
            Compiled::Done(_) => Ok(()),
            Compiled::Rejected(causes) => {
                bail!(
                    "the C++ compiler cannot build even an empty program:\n{}",
                    diagnostics::render(&causes)
                )
            }
        }
    }

    fn missing_header(&self, label: &str, flags: &[&str]) -> Result<Option<String>> {
        let files = self.files_read(label, flags)?;
        Ok(files.into_iter().find(|file| file.is_ascii() && !self.root.join(file).exists()))
    }
}

impl Builder {
    pub(super) fn compile_cpp(&self, recipe: Recipe, file: &HelperFile) -> Built<Program> {
        let label = &file.label;
        let compiler = CppCompiler::find(label, &self.compiler.root).map_err(Fault::Program)?;
        for (path, text) in HEADERS {
            self.write_header(path, text)?;
        }
        let testlib = match (file.role, &self.collection) {
            (Role::Validator, _) => {
                vec![format!("-I{VALIDATORS_FOLDER}"), format!("-include{VALIDATORS_HEADER}")]
            }
            (_, Some(folder)) => vec![format!("-I{folder}/{TESTLIB_IN_COLLECTION}")],
            (_, None) => Vec::new(),
        };

        let mut flags = compiler.optimization(file);
        flags.extend(testlib.iter().map(String::as_str));

        // The newer headers take twice as long to build, and few validators need them.
        let mut standards = [compiler.newest_standard(), OLD_STANDARD];
        if file.role == Role::Validator {
            standards.reverse();
        }
        let attempts = standards.map(|standard| [&[standard], &flags[..]].concat());

        // Without its list of files, a build is never taken for an earlier one.
        let contents = compiler.contents_read(label, &attempts[0])?.ok_or_else(SystemTime::now);
        let inputs = |flags| (&compiler, flags, FLAGS, &contents);
        let compile = |flags: &Vec<&str>, output: &Path| {
            compiler.compile(label, flags, &self.compiler.relative(output))
        };
        let rejections = match cache::build_first(&self.target, recipe, &attempts, inputs, compile)?
        {
            Outcome::Built(_, cached) => {
                return Ok(Program::cached(&cached, Bundle::of(label, b"")))
            }
            Outcome::Rejected(rejections) => rejections,
        };

        if let Some(header) = compiler.missing_header(label, &attempts[0])? {
            let cause =
                format!("{label} needs {header}, which was not found. Put it in {LIBRARY}/");
            return Err(Fault::Program(cause));
        }
        compiler.require_working(&self.compiler.relative(&self.target.new_folder()?))?;
        Err(does_not_compile(file, &diagnostics::render(&rejections[0])))
    }

    /// By a rename, since another build may be reading it.
    fn write_header(&self, path: &str, text: &str) -> Result {
        let header = self.compiler.root.join(path);
        if fs::read(&header).is_ok_and(|stored| stored == text.as_bytes()) {
            return Ok(());
        }

        let staged = self.target.new_folder()?.join("header");
        fs::write(&staged, text).at(&staged)?;
        fs::create_dir_all(header.with_file_name("")).at(&header)?;
        process::rename(&staged, &header).at(&header)
    }
}

/// A C++ file and the headers that it reads, as far as a compiler can tell. The paths start at `root`.
pub fn cpp_files(root: &Path, label: &str) -> Vec<PathBuf> {
    let files = CppCompiler::find(label, root)
        .and_then(|compiler| compiler.files_read(label, &[compiler.newest_standard()]));
    files.unwrap_or_default().into_iter().map(PathBuf::from).collect()
}
