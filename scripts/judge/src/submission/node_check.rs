//! Judges the JavaScript file itself, where `usize`, big integers and deep recursion can differ.

use super::*;
use crate::formats::{Origin, Text};
use crate::judging::{Verdict, SOLUTION};
use crate::process::{tool, Launcher};
use std::fs;

const DRIVER: &str = include_str!("../../templates/node_check.js");
/// What Node itself may use on top of the problem's limits, which the native build has met.
const NODE_CPU_MS: u64 = 500;
const NODE_MEMORY_KB: u64 = 256 * 1024;
const DIFFERENCES: &str = "There usize has 32 bits, integers are exact\n\
    only below 2^53, and recursion is limited to under 20,000 calls.";

pub fn run(native: &Judge, mut launcher: Launcher, javascript: &str) -> Result<Finding> {
    let launcher = &mut launcher;
    let problem = native.problem();
    let question = ["-p", "process.version + ' ' + process.execPath"];
    let answer = tool::ask("node", &question, &problem.folder).unwrap_or_default();
    let Some((version, node)) = answer.split_once(' ') else {
        return Ok(Finding::Warning("without node, the JavaScript file is unchecked".into()));
    };
    let mut command = vec![node.to_owned()];
    // As .cjs, a package.json above the workspace cannot make the driver an ES module.
    for (name, contents) in [("check.cjs", DRIVER), ("submission.js", javascript)] {
        let path = launcher.file(name);
        fs::write(&path, contents).at(&path)?;
        command.push(path.to_string_lossy().into());
    }
    let on_node = native.for_translation(command, NODE_CPU_MS, NODE_MEMORY_KB);
    for mut case in problem.cases.iter().cloned() {
        if case.answer.is_none() && native.judge(launcher, &case)?.verdict == Verdict::Ran {
            let output = Text::open(&launcher.output_files(SOLUTION).stdout, Origin::Printed)?;
            case.answer = Some(output.save_as(launcher.file("native"))?);
        }
        let outcome = on_node.judge(launcher, &case)?;
        if outcome.verdict.is_failure() {
            let cause = format!("The JavaScript file fails on Node {version}. {DIFFERENCES}");
            return Ok(Finding::Failure(cause, Some((case.name, outcome))));
        }
    }
    Ok(Finding::Note(format!("The JavaScript file passes every case on Node {version}.")))
}
