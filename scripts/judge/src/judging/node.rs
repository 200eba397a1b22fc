//! A function problem's JavaScript file, as a program that reads a case and prints its result.

use crate::build::{Builder, Built, Program};
use crate::process::tool;
use crate::util::error::At;
use crate::workspace::Problem;
use std::fs;

const DRIVER: &str = include_str!("../../templates/node_check.js");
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
    pub(super) fn build(builder: &Builder, problem: &Problem, native: &Program) -> Built<Self> {
        let question = ["-p", "process.version + ' ' + process.execPath"];
        let answer = tool::ask("node", &question, &problem.folder).unwrap_or_default();
        let (version, node) = answer.split_once(' ').ok_or(NO_NODE.to_owned())?;
        let javascript = builder.javascript(problem, &native.source)?;

        let folder = builder.scratch.new_folder()?;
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
