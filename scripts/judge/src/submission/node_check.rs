//! Judges the JavaScript file itself, where `usize`, big integers and deep recursion can differ.

use super::Finding;
use crate::builder::Builder;
use crate::error::{At, Result};
use crate::explain::{Detail, Explainer};
use crate::formats::{Text, TextKind};
use crate::judging::{Judge, Judgement, Verdict};
use crate::process::{tool, Launcher};
use crate::workspace::Case;
use std::fs;
use std::path::Path;

const DRIVER: &str = include_str!("../../templates/node_check.js");
/// What Node itself may use on top of the problem's limits, which the native build has met.
const NODE_CPU_MS: u64 = 500;
const NODE_MEMORY_KB: u64 = 256 * 1024;
const NO_NODE: &str = "node was not found, so the JavaScript file cannot be checked. \
    Install Node.js 16 or newer from nodejs.org";
const DIFFERENCES: &str = "There usize has 32 bits, integers are exact\n\
    only below 2^53, and recursion is limited to under 20,000 calls.";

/// A JavaScript file, ready to be judged.
pub struct OnNode<'a> {
    pub judge: Judge<'a>,
    version: String,
}

impl<'a> OnNode<'a> {
    pub fn new(builder: &Builder, native: &Judge<'a>, javascript: &str) -> Result<Self> {
        let question = ["-p", "process.version + ' ' + process.execPath"];
        let answer = tool::ask("node", &question, &native.problem.folder).unwrap_or_default();
        let (version, node) = answer.split_once(' ').ok_or(NO_NODE)?;

        let folder = builder.scratch.new_folder()?;
        // As .cjs, a package.json above the workspace cannot make the driver an ES module.
        let driver = save(&folder.join("check.cjs"), DRIVER)?;
        let command = vec![node.into(), driver, save(&folder.join("submission.js"), javascript)?];

        let judge = native.for_translation(command, NODE_CPU_MS, NODE_MEMORY_KB);
        Ok(Self { judge, version: version.into() })
    }

    /// Returns `native`, unless that has passed and the JavaScript file does not.
    /// Where nothing has checked the native build's output, that stands in for the answer.
    pub fn after<'j>(
        &'j self,
        launcher: &mut Launcher,
        case: &Case,
        native: Judgement<'j>,
    ) -> Result<Judgement<'j>> {
        if native.verdict.needs_attention() {
            return Ok(native);
        }

        let mut case = case.clone();
        if native.verdict == Verdict::Ran {
            let output = Text::open(&native.solution.files.stdout, TextKind::Printed)?;
            case.answer = Some(output.save_as(launcher.file("native"))?);
        }

        let on_node = self.judge.judge(launcher, &case)?;
        if on_node.verdict.needs_attention() {
            return Ok(Judgement { node_version: Some(&self.version), ..on_node });
        }
        Ok(native)
    }

    pub fn about_failure(&self) -> String {
        format!("The JavaScript file fails on Node {}. {DIFFERENCES}", self.version)
    }
}

pub(super) fn run(builder: &Builder, native: &Judge, javascript: &str) -> Result<Finding> {
    let on_node = match OnNode::new(builder, native, javascript) {
        Ok(on_node) => on_node,
        Err(cause) => return Ok(Finding::Refusal(cause)),
    };
    let launcher = &mut builder.launcher()?;

    for case in &native.problem.cases {
        let judgement = match case.answer {
            Some(_) => on_node.judge.judge(launcher, case)?,
            None => {
                let natively = native.judge(launcher, case)?;
                on_node.after(launcher, case, natively)?
            }
        };

        if judgement.verdict.needs_attention() {
            let outcome = Explainer::new(builder, &on_node.judge, Detail::Usual)
                .describe(&judgement, case)?;
            return Ok(Finding::FailedCase {
                cause: on_node.about_failure(),
                name: case.name.clone(),
                outcome,
            });
        }
    }

    Ok(Finding::Note(format!("The JavaScript file passes every case on Node {}.", on_node.version)))
}

/// Returns the file's path.
fn save(path: &Path, contents: &str) -> Result<String> {
    fs::write(path, contents).at(path)?;
    Ok(path.to_string_lossy().into())
}
