//! Baekjoon's limit on a source's size, and its older compiler.

use super::{Submission, SubmissionCheck};
use crate::build::bundle::Bundle;
use crate::build::Builder;
use crate::util::error::Result;
use crate::workspace::settings::minor_version;
use crate::workspace::{Edition, Problem, Workspace};

const SOURCE_LIMIT_BYTES: usize = 512 * 1024;
/// The minor version of the newest rustc that Baekjoon is known to run.
const KNOWN_RUSTC: u32 = 90;

pub fn prepare(
    workspace: &Workspace,
    builder: &Builder,
    problem: &Problem,
    source: &Bundle,
    compiles: bool,
) -> Result<Submission> {
    let mut checks = Vec::from_iter(check_size(source));

    // Clippy can say nothing about a source that does not compile.
    if compiles && problem.baekjoon_number().is_some() {
        checks.extend(check_for_newer_rust(workspace, builder, source, problem.settings.edition)?);
    }
    Ok(Submission { text: source.text.clone(), source_bytes: source.untrimmed_bytes, checks })
}

fn check_size(source: &Bundle) -> Option<SubmissionCheck> {
    let size = source.text.len();
    let cause = format!("the source is {size} bytes, over Baekjoon's limit of 512 KB");
    (size > SOURCE_LIMIT_BYTES).then_some(SubmissionCheck::Refusal(cause))
}

fn check_for_newer_rust(
    workspace: &Workspace,
    builder: &Builder,
    source: &Bundle,
    edition: Edition,
) -> Result<Option<SubmissionCheck>> {
    let minor = workspace.settings.judge_rustc.unwrap_or(KNOWN_RUSTC);
    let release = builder.compiler.fact("release");
    if minor_version(release) <= Some(minor) {
        return Ok(None);
    }

    let versions = format!("Built with rustc {release}; Baekjoon was last seen on 1.{minor}");
    if minor < edition.first_rustc() {
        return Ok(Some(SubmissionCheck::Failure(format!(
            "{versions}, which has no Rust {}",
            edition.year()
        ))));
    }

    let items = builder.compiler.newer_items(source, edition, minor, &builder.target.new_folder()?);

    Ok(match items.as_deref().map(str::trim) {
        Some("") => None,
        Some(items) => Some(SubmissionCheck::Failure(format!("{versions}, where this is CE (컴파일 에러):\n{items}"))),
        None => Some(SubmissionCheck::Note(format!(
            "{versions}, where anything newer is CE.\n\
             That was not checked, because clippy did not run. Add it with: rustup component add clippy"
        ))),
    })
}
