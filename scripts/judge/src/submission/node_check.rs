//! Judges the JavaScript file itself, where `usize`, big integers and deep recursion can differ.

use crate::builder::{Builder, Program};
use crate::compare::Mode;
use crate::error::{At, Result};
use crate::formats::text::Origin;
use crate::judging::outcome::Outcome;
use crate::judging::suite::{start_sandbox, Entry};
use crate::judging::{clean_copy, Judge, SOLUTION};
use crate::process::tool;
use std::fs;
use std::path::Path;

const DRIVER: &str = include_str!("../../templates/node_check.js");

pub enum Check {
    NoNode,
    Agrees { version: String },
    Differs { version: String, case: String, outcome: Outcome },
}

pub fn run(builder: &Builder, Entry { problem, cases }: &Entry, javascript: &str) -> Result<Check> {
    let question = ["-p", "process.version + ' ' + process.execPath"];
    let answer = tool::run(Path::new("node"), &question, &problem.folder)
        .ok()
        .filter(|finished| finished.succeeded);
    let Some((version, node)) =
        answer.as_ref().and_then(|finished| finished.stdout.trim().split_once(' '))
    else {
        return Ok(Check::NoNode);
    };
    let sandbox = &mut start_sandbox(builder)?;
    let mut command = vec![node.to_owned()];
    // As .cjs, a package.json above the workspace cannot make the driver an ES module.
    for (name, contents) in [("check.cjs", DRIVER), ("submission.js", javascript)] {
        let path = sandbox.file(name);
        fs::write(&path, contents).at(&path)?;
        command.push(path.to_string_lossy().into());
    }
    let judge = || Judge::new(builder, problem, false)?.map_err(|rejected| rejected.0);
    let (native, mut on_node) = (judge()?, judge()?);
    on_node.solution = Program { label: problem.source_label(), command };
    on_node.rule.mode = Mode::Json;
    for mut case in cases.iter() {
        if case.answer.is_none() && native.checker.is_none() {
            native.judge(sandbox, &case)?;
            case.answer = Some(clean_copy(
                &sandbox.stdout(SOLUTION),
                Origin::Printed,
                sandbox.file("native"),
            )?);
        }
        let outcome = on_node.judge(sandbox, &case)?;
        if outcome.verdict.is_failure() {
            return Ok(Check::Differs { version: version.into(), case: case.name, outcome });
        }
    }
    Ok(Check::Agrees { version: version.into() })
}
