//! Baekjoon's limit on a source's size, and its older compiler.

use super::Finding;
use crate::builder::Builder;
use crate::bundle::Bundle;
use crate::error::Result;
use crate::workspace::settings::minor_version;
use crate::workspace::{Problem, Workspace};

const SOURCE_LIMIT_BYTES: usize = 512 * 1024;
/// The minor version of the newest rustc that Baekjoon is known to run.
const KNOWN_RUSTC: u32 = 90;

pub fn check(
    workspace: &Workspace,
    builder: &Builder,
    problem: &Problem,
    source: &Bundle,
) -> Result<Vec<Finding>> {
    let mut findings = Vec::new();

    let size = source.text.len();
    if size > SOURCE_LIMIT_BYTES {
        findings.push(Finding::Warning(format!(
            "the source is {size} bytes, over Baekjoon's limit of 512 KB"
        )));
    }

    if problem.baekjoon_number().is_some() {
        let minor = workspace.settings.judge_rustc.unwrap_or(KNOWN_RUSTC);
        findings.extend(check_for_newer_rust(builder, source, minor)?);
    }
    Ok(findings)
}

fn check_for_newer_rust(builder: &Builder, source: &Bundle, minor: u32) -> Result<Option<Finding>> {
    let release = builder.compiler.fact("release");
    if minor_version(release) <= Some(minor) {
        return Ok(None);
    }

    let versions = format!("Built with rustc {release}; Baekjoon was last seen on 1.{minor}");
    let items = builder.compiler.newer_items(source, minor, &builder.scratch.new_folder()?);

    Ok(match items.as_deref().map(str::trim) {
        Some("") => None,
        Some(items) => Some(Finding::Failure(format!("{versions}, where this is CE (컴파일 에러):\n{items}"))),
        None => Some(Finding::Note(format!(
            "{versions}, where anything newer is CE.\n\
             That was not checked, because clippy did not run. Add it with: rustup component add clippy"
        ))),
    })
}
