//! Helpers in Python, which need an interpreter and no build.

use crate::process::tool;
use crate::util::error::Result;
use crate::workspace::{HelperFile, Role};

const RUNNER: &str = include_str!("../../templates/python_helper.py");
const NAMES: [&str; 3] = ["python3", "python", "py"];
/// Asking for the real path skips the version managers' slow shims on every later run.
const PRINT_OWN_PATH: &str = "import sys; assert sys.version_info >= (3, 8); print(sys.executable)";

pub fn command(file: &HelperFile) -> Result<Vec<String>> {
    let HelperFile { role, path: script, label, .. } = file;
    let folder = script.with_file_name("");
    let question = ["-X", "utf8", "-c", PRINT_OWN_PATH];
    let Some(python) = NAMES.iter().find_map(|name| tool::ask(name, &question, &folder)) else {
        bail!("{label} needs Python 3.8 or newer, and there is none on the PATH");
    };

    // -B writes no __pycache__, and -u sends each line of a dialogue at once.
    let mode = if *role == Role::Interactor { "-Bu" } else { "-B" };
    let command = [&python, mode, "-X", "utf8", "-c", RUNNER, &script.to_string_lossy()];
    Ok(command.map(String::from).into())
}
