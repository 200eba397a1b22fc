//! The kinds of file that are built for a problem, and the flags of each.

use crate::workspace::{Edition, HelperFile, Owner, Problem};
use std::env::consts::EXE_SUFFIX;

/// The standard library's debug info would be nine tenths of the program.
const STRIP: &str = "-Cstrip=debuginfo";
const DEBUG_FLAGS: &[&str] = &["-Coverflow-checks=on", "-Cdebug-assertions=on", "-Cdebuginfo=1"];
/// A silent overflow in a helper would put the blame on a right solution.
const HELPER_FLAGS: &[&str] = &["-Coverflow-checks=on", STRIP];
pub(super) const WASM_TARGET: &str = "--target=wasm32-unknown-unknown";
const WASM_FLAGS: &[&str] = &[
    WASM_TARGET,
    "--crate-type=cdylib",
    // The bridge has `unsafe` and leaves `main` unused, which the user's own `#![deny]` must not stop.
    "--force-warn=unsafe_code",
    "--force-warn=unused",
    "-Clto",
    "-Cpanic=abort",
    "-Cstrip=symbols",
    "-Ccodegen-units=1",
    // Node 16 refuses the padded table indices that the linker otherwise leaves.
    "-Clink-arg=--compress-relocations",
    // The default of 1 MiB is less than a large local array needs.
    "-Clink-arg=-zstack-size=67108864",
];

/// How a solution is built.
#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// As the judge builds it.
    Release,
    /// The same, of the text that `copy` hands over.
    Submission,
    /// Also optimised, but with overflow checks, debug assertions and line numbers.
    Debug,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BuildKind {
    Solution(Profile),
    Helper,
    Wasm,
}

/// What to build, and for which problem.
#[derive(Clone, Copy)]
pub struct Recipe<'a> {
    pub problem: &'a Problem,
    pub edition: Edition,
    pub kind: BuildKind,
    /// Its folder in the cache.
    pub slot: &'a str,
}

impl<'a> Recipe<'a> {
    pub fn new(problem: &'a Problem, kind: BuildKind) -> Self {
        Self { problem, edition: problem.settings.edition, kind, slot: kind.slot() }
    }

    pub fn for_helper(problem: &'a Problem, file: &'a HelperFile) -> Self {
        // The starters need Rust 2021.
        let edition = match file.owner {
            Owner::User => problem.settings.edition.max(Edition::Rust2021),
            Owner::Collection => Edition::Rust2021,
        };
        Self { problem, edition, kind: BuildKind::Helper, slot: file.name() }
    }
}

impl BuildKind {
    pub fn slot(self) -> &'static str {
        match self {
            Self::Solution(Profile::Release) => "solution",
            Self::Solution(Profile::Submission) => "submission",
            Self::Solution(Profile::Debug) => "debug",
            Self::Helper => "helper",
            Self::Wasm => "wasm",
        }
    }

    pub fn flags(self) -> &'static [&'static str] {
        match self {
            Self::Solution(Profile::Release | Profile::Submission) => &[STRIP],
            Self::Solution(Profile::Debug) => DEBUG_FLAGS,
            Self::Helper => HELPER_FLAGS,
            Self::Wasm => WASM_FLAGS,
        }
    }

    pub fn file_name(self) -> String {
        match self {
            Self::Wasm => "Main.wasm".into(),
            _ => format!("Main{EXE_SUFFIX}"),
        }
    }
}
