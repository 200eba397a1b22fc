//! Names the cause of the compile errors that come from how a solution is submitted.

use super::diagnostics::Diagnostic;
use crate::build::bundle::Bundle;
use crate::formats::rust;
use crate::workspace::{Problem, LIBRARY};
use std::path::Path;

/// rustc's errors for a name that it cannot find.
const UNRESOLVED: [&str; 7] = ["E0405", "E0412", "E0422", "E0425", "E0432", "E0433", "E0531"];
const NO_SUCH_CRATE: [&str; 3] = ["E0432", "E0433", "E0463"];
const NO_MODULE_FILE: &str = "E0583";

/// Empty unless an argument is a reference, or a library is brought in the wrong way.
pub fn about(errors: &[Diagnostic], source: &Bundle, problem: &Problem, root: &Path) -> String {
    let parameters = problem.signature().map(|signature| signature.parameters).unwrap_or_default();
    let borrowed = parameters.iter().find_map(|it| Some((&it.name, it.kind.owned()?)));
    if let (Some((name, owned)), true) = (borrowed, source.label() == problem.main_label()) {
        return format!("hint: solution must own its arguments, so write {name}: {owned}\n");
    }

    match cause(errors, source, problem, root) {
        Some(cause) => format!("hint: {cause}.\n      The manual's library.md says what to do\n"),
        None => String::new(),
    }
}

fn cause(
    errors: &[Diagnostic],
    source: &Bundle,
    problem: &Problem,
    root: &Path,
) -> Option<&'static str> {
    let text = String::from_utf8_lossy(&source.text);
    let tokens = rust::tokens(&text);
    let says = |words: &[&str]| rust::contains(&tokens, words);

    let misses_a_file = errors.iter().any(|error| has_code(error, &[NO_MODULE_FILE]));
    let misses_a_crate = errors.iter().any(|error| has_code(error, &NO_SUCH_CRATE));
    let misses_lib = misses_a_crate && !says(&["mod", "lib"]);

    Some(if says(&["include", "!"]) {
        "include! reads a file that the judge will not have"
    } else if misses_a_file && says(&["mod", "$"]) {
        "a `mod $name;` that a macro writes is not inlined"
    } else if misses_a_crate && problem.settings.has_dependencies {
        "the judge has no crates, so [dependencies] has no effect"
    } else if misses_lib && problem.folder.join("src/lib.rs").exists() {
        "src/lib.rs is a crate of its own, which is not submitted"
    } else if misses_lib && says(&["lib", ":", ":"]) && root.join(LIBRARY).join("mod.rs").exists() {
        "your library is not mounted in this file"
    } else if errors.iter().any(|error| leaves_its_library_out(error, source)) {
        "a library here is a module, so a `crate::` path in it needs the library's name"
    } else {
        return None;
    })
}

fn has_code(error: &Diagnostic, codes: &[&str]) -> bool {
    error.code.as_deref().is_some_and(|code| codes.contains(&code))
}

fn leaves_its_library_out(error: &Diagnostic, source: &Bundle) -> bool {
    let Some(module) = source.modules.iter().find(|module| error.is_in(&module.label)) else {
        return false;
    };

    let own_path = format!("{}::", module.library);
    let mut paths = error.source_line.split("crate::").skip(1);
    has_code(error, &UNRESOLVED) && paths.any(|path| !path.starts_with(&own_path))
}
