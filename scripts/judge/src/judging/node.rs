//! A function problem's JavaScript file, as a program that reads a case and prints its result.

use crate::build::{Builder, Built, Program};
use crate::process::tool;
use crate::util::error::{At, Fault};
use std::fs;

const DRIVER: &str = include_str!("../../templates/node_check.js");
pub const NO_TARGET: &str = "A submission for Programmers needs Rust's WebAssembly target. Add it \
    with: rustup target add wasm32-unknown-unknown";
const NO_NODE: &str = "node was not found, so the JavaScript file cannot be checked. \
    Install Node.js 16 or newer from nodejs.org";

/// What Node itself may use on top of the problem's limits, which the native build has met.
pub const EXTRA_CPU_MS: u64 = 500;
pub const EXTRA_MEMORY_KB: u64 = 256 * 1024;

pub struct OnNode {
    pub program: Program,
    pub version: String,
}

impl OnNode {
    /// A program's fault is the reason why it cannot run here.
    pub(super) fn find(
        builder: &Builder,
        native: &Program,
        javascript: Option<String>,
    ) -> Built<Self> {
        let javascript = javascript.ok_or(Fault::Program(NO_TARGET.into()))?;
        let question = ["-p", "process.version + ' ' + process.execPath"];
        let answer = tool::ask("node", &question, &builder.compiler.root).unwrap_or_default();
        let (version, node) = answer.split_once(' ').ok_or(Fault::Program(NO_NODE.into()))?;

        let folder = builder.target.new_folder()?;
        let mut command = vec![node.to_owned()];
        // As .cjs, a package.json above the workspace cannot make the driver an ES module.
        for (name, text) in [("check.cjs", DRIVER), ("submission.js", &javascript)] {
            let path = folder.join(name);
            fs::write(&path, text).at(&path)?;
            command.push(path.to_string_lossy().into());
        }

        Ok(Self { program: Program { command, ..native.clone() }, version: version.into() })
    }
}
