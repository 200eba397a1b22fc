//! What to paste for a problem, and the judges' rules that its cases cannot show.

use super::*;
use crate::workspace::settings::minor_version;
use crate::workspace::{Problem, Workspace};

const BAEKJOON_SOURCE_LIMIT: usize = 512 * 1024;
/// The minor version of the newest rustc that Baekjoon is known to run.
const BAEKJOON_RUSTC: u32 = 90;
const UNCHECKED: &str = ", where anything newer is CE.\n\
    That was not checked, because clippy did not run. Add it with: rustup component add clippy";

/// The text to paste, and what the user should know about it. There is no `judge` when the
/// solution has not passed.
pub fn prepare(
    workspace: &Workspace,
    builder: &Builder,
    problem: &Problem,
    judge: Option<&Judge>,
) -> Built<(Vec<u8>, Vec<Finding>)> {
    let source = &match judge {
        Some(judge) => judge.solution().source.clone(),
        None => match builder.solution(problem, crate::builder::Profile::Release) {
            Ok(program) => program.source,
            Err(_) => builder.bundles(&problem.main_label(), &problem.source)?.remove(0),
        },
    };
    let mut findings = Vec::new();
    if problem.id.is_function() {
        let javascript = javascript::build(builder, &problem.id, source)?;
        findings.push(match judge {
            Some(judge) => node_check::run(
                judge,
                crate::process::Launcher::start(builder.scratch.new_folder()?)?,
                &javascript,
            )?,
            None => Finding::Warning("the JavaScript file is unchecked".into()),
        });
        findings.extend(problem.signature().map(|it| Finding::Note(it.reminder())));
        return Ok((javascript.into_bytes(), findings));
    }
    if source.text.len() > BAEKJOON_SOURCE_LIMIT {
        findings.push(Finding::Warning("the source is over Baekjoon's limit of 512 KB".into()));
    }
    let minor = workspace.settings.judge_rustc.unwrap_or(BAEKJOON_RUSTC);
    let release = builder.compiler.fact("release");
    if problem.baekjoon_number().is_some() && minor_version(release) > Some(minor) {
        let versions = format!("Built with rustc {release}; Baekjoon was last seen on 1.{minor}");
        let items = builder.compiler.newer_items(source, minor, &builder.scratch.new_folder()?);
        findings.extend(match items.as_deref().map(str::trim) {
            Some("") => None,
            Some(items) => Some(Finding::Failure(format!("{versions}. CE there:\n{items}"), None)),
            None => Some(Finding::Note(format!("{versions}{UNCHECKED}"))),
        });
    }
    Ok((source.text.clone(), findings))
}

pub fn directions(problem: &Problem) -> String {
    let language = if problem.id.is_function() { "JavaScript" } else { "Rust 2021" };
    let submit = problem.baekjoon_number().map(|it| format!("https://www.acmicpc.net/submit/{it}"));
    let page = submit.or(problem.settings.url.clone()).unwrap_or("the problem's page".into());
    format!("Pick {language} and paste it at {page}")
}
