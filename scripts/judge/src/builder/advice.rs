//! What to do about the compile errors that come from the judge taking one file, and no crate.

use super::diagnostics::Diagnostic;
use crate::bundle::Bundle;
use crate::formats::rust::{self, Token};
use crate::workspace::{Problem, LIBRARY};
use std::path::Path;

/// rustc's errors for a name that it cannot find.
const UNRESOLVED: [&str; 7] = ["E0405", "E0412", "E0422", "E0425", "E0432", "E0433", "E0531"];
const NO_SUCH_CRATE: [&str; 3] = ["E0432", "E0433", "E0463"];
const NO_MODULE_FILE: &str = "E0583";

const MODULE_BY_MACRO: &str = "hint: a `mod $name;` that a macro writes is not inlined.\n      \
    Write each `mod name;` yourself\n";
const INCLUDE: &str = "hint: include! reads a file that the judge will not have.\n      \
    Write `mod name;`, with or without #[path], and the file is inlined for you\n";
const LIB_FILE: &str = "hint: src/lib.rs is a crate of its own, which is not submitted.\n      \
    Rename it to src/shared.rs, and write `mod shared;` in main.rs\n";
const DEPENDENCIES: &str =
    "hint: the judge has no crates, so [dependencies] has no effect.\n      \
    Copy the library's source to scripts/library/, and mount it with #[path] and `mod`\n";

pub fn about(errors: &[Diagnostic], source: &Bundle, problem: &Problem, root: &Path) -> String {
    let mut advice = String::new();

    let text = String::from_utf8_lossy(&source.text);
    let tokens = rust::tokens(&text);
    if rust::contains(&tokens, &["include", "!"]) {
        advice += INCLUDE;
    }

    let misses_a_file = errors.iter().any(|error| has_code(error, &[NO_MODULE_FILE]));
    if misses_a_file && rust::contains(&tokens, &["mod", "$"]) {
        advice += MODULE_BY_MACRO;
    }

    if errors.iter().any(|error| has_code(error, &NO_SUCH_CRATE)) {
        advice.extend(about_missing_crate(source, &tokens, problem, root));
    }

    if let Some(library) = errors.iter().find_map(|error| library_written_as_crate(source, error)) {
        advice += &format!(
            "hint: a library here is a module, so `crate::` starts at main.rs.\n      \
             In the library's files, change `crate::` to `crate::{library}::`, also after a `$`\n"
        );
    }
    advice
}

fn has_code(error: &Diagnostic, codes: &[&str]) -> bool {
    error.code.as_deref().is_some_and(|code| codes.contains(&code))
}

/// The library in whose files the error is, if it is about a `crate::` that leaves that library out.
fn library_written_as_crate<'a>(source: &'a Bundle, error: &Diagnostic) -> Option<&'a str> {
    let library = &source.modules.iter().find(|module| error.is_in(&module.label))?.library;
    let is_unresolved = has_code(error, &UNRESOLVED);

    // Below the first quoted line, rustc's own suggestions have such paths too.
    let quoted =
        error.rendered.lines().find(|row| row.trim_start().starts_with(char::is_numeric))?;
    let leaves_it_out =
        quoted.split("crate::").skip(1).any(|path| !path.starts_with(&format!("{library}::")));
    (is_unresolved && leaves_it_out).then_some(library)
}

fn about_missing_crate(
    source: &Bundle,
    tokens: &[Token],
    problem: &Problem,
    root: &Path,
) -> Option<String> {
    if problem.settings.has_dependencies {
        return Some(DEPENDENCIES.into());
    }
    if rust::contains(tokens, &["mod", "lib"]) {
        return None;
    }
    if problem.folder.join("src").join("lib.rs").exists() {
        return Some(LIB_FILE.into());
    }
    about_unmounted_library(source, tokens, root)
}

/// The lines that mount the user's library, if the source uses it without them.
fn about_unmounted_library(source: &Bundle, tokens: &[Token], root: &Path) -> Option<String> {
    let file = format!("{LIBRARY}/mod.rs");
    if !rust::contains(tokens, &["lib", ":", ":"]) || !root.join(&file).is_file() {
        return None;
    }

    let up = "../".repeat(source.label().matches('/').count());
    let lines =
        ["#[macro_use]", "#[allow(unused)]", &format!("#[path = \"{up}{file}\"]"), "mod lib;"];
    Some(format!(
        "hint: to use your library, put these lines in {}:\n      {}\n",
        source.label(),
        lines.join("\n      ")
    ))
}
