//! Judges the JavaScript file itself, where `usize`, big integers and deep recursion can differ.

use super::Finding;
use crate::builder::Builder;
use crate::error::{At, Result};
use crate::explain::{Detail, Explainer};
use crate::formats::{Origin, Text};
use crate::judging::{Judge, Verdict};
use crate::process::{tool, Launcher};
use crate::workspace::Case;
use std::fs;

const DRIVER: &str = include_str!("../../templates/node_check.js");
/// What Node itself may use on top of the problem's limits, which the native build has met.
const NODE_CPU_MS: u64 = 500;
const NODE_MEMORY_KB: u64 = 256 * 1024;
const NO_NODE: &str = "node was not found, so the JavaScript file cannot be checked. \
    Install Node.js 16 or newer from nodejs.org";
const DIFFERENCES: &str = "There usize has 32 bits, integers are exact\n\
    only below 2^53, and recursion is limited to under 20,000 calls.";

pub fn run(builder: &Builder, native: &Judge, javascript: &str) -> Result<Finding> {
    let question = ["-p", "process.version + ' ' + process.execPath"];
    let answer = tool::ask("node", &question, &native.problem.folder).unwrap_or_default();
    let Some((version, node)) = answer.split_once(' ') else {
        return Ok(Finding::Refusal(NO_NODE.into()));
    };

    let launcher = &mut Launcher::start(builder.scratch.new_folder()?)?;
    // As .cjs, a package.json above the workspace cannot make the driver an ES module.
    let command = vec![
        node.into(),
        save(launcher, "check.cjs", DRIVER)?,
        save(launcher, "submission.js", javascript)?,
    ];
    let on_node = native.for_translation(command, NODE_CPU_MS, NODE_MEMORY_KB);

    for case in &native.problem.cases {
        let case = with_an_answer(launcher, native, case.clone())?;
        let judgement = on_node.judge(launcher, &case)?;

        if judgement.verdict.needs_attention() {
            let cause = format!("The JavaScript file fails on Node {version}. {DIFFERENCES}");
            let outcome =
                Explainer::new(builder, &on_node, Detail::Brief).describe(&judgement, &case)?;
            return Ok(Finding::FailedCase { cause, name: case.name, outcome });
        }
    }

    Ok(Finding::Note(format!("The JavaScript file passes every case on Node {version}.")))
}

/// Returns the file's path.
fn save(launcher: &Launcher, name: &str, contents: &str) -> Result<String> {
    let path = launcher.file(name);
    fs::write(&path, contents).at(&path)?;
    Ok(path.to_string_lossy().into())
}

/// Where a case has no expected output, the native build's output stands in for it.
fn with_an_answer(launcher: &mut Launcher, native: &Judge, mut case: Case) -> Result<Case> {
    if case.answer.is_some() {
        return Ok(case);
    }

    let judgement = native.judge(launcher, &case)?;
    if judgement.verdict == Verdict::Ran {
        let output = Text::open(&judgement.solution.files.stdout, Origin::Printed)?;
        case.answer = Some(output.save_as(launcher.file("native"))?);
    }
    Ok(case)
}
