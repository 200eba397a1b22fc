//! What comes after judging: the text to paste, and the judges' rules that cases cannot show.

mod baekjoon;

use crate::build::bundle::{Bundle, Purpose};
use crate::build::{Builder, Built, Profile};
use crate::judging::node::{OnNode, NO_TARGET};
use crate::judging::Solution;
use crate::workspace::{Form, Problem, Workspace};

const UNTRIMMED: &str =
    "The trimmed text does not compile, so the library code is untrimmed, apart from its comments.";

/// The text to paste, and what the user should know about it.
pub struct Submission {
    pub text: Vec<u8>,
    /// The size of the Rust that it was made from, before trimming.
    pub source_bytes: usize,
    pub checks: Vec<SubmissionCheck>,
}

/// The result of a check before pasting.
pub enum SubmissionCheck {
    Note(String),
    /// Why the runner cannot say that the judge would accept it.
    Refusal(String),
    /// Why the judge would not accept it.
    Failure(String),
}

/// There is no `solution` when it has not passed.
pub fn prepare(
    workspace: &Workspace,
    builder: &Builder,
    problem: &Problem,
    solution: Option<&Solution>,
) -> Built<Submission> {
    let program = match solution {
        Some(solution) => Some(solution.native.clone()),
        None => builder.solution(problem, Profile::Submission).ok(),
    };
    let compiles = program.is_some();
    let source = match program {
        Some(program) => program.source,
        None => builder
            .bundles(&problem.main_label(), &problem.source, Purpose::Submitting)?
            .remove(0)
            .into(),
    };

    let mut submission = match problem.form {
        Form::Function => for_programmers(builder, problem, &source, solution)?,
        Form::Stdin => baekjoon::prepare(workspace, builder, problem, &source, compiles)?,
    };
    if source.is_fallback {
        submission.checks.push(SubmissionCheck::Note(UNTRIMMED.into()));
    }
    Ok(submission)
}

fn for_programmers(
    builder: &Builder,
    problem: &Problem,
    source: &Bundle,
    solution: Option<&Solution>,
) -> Built<Submission> {
    let text =
        builder.javascript(problem, Profile::Submission)?.ok_or(NO_TARGET.to_owned())?.into_bytes();

    let on_node = solution.and_then(|solution| solution.on_node.as_ref());
    let mut checks = Vec::from_iter(on_node.map(|node| match node {
        Ok(OnNode { version, .. }) => SubmissionCheck::Note(format!(
            "The JavaScript file passes every case on Node {version}."
        )),
        Err(cause) => SubmissionCheck::Refusal(cause.into()),
    }));
    checks.extend(problem.signature().map(|signature| SubmissionCheck::Note(signature.reminder())));
    Ok(Submission { text, source_bytes: source.untrimmed_bytes, checks })
}

pub fn directions(problem: &Problem) -> String {
    let language = match problem.form {
        Form::Stdin => format!("Rust {}", problem.settings.edition.year()),
        Form::Function => "JavaScript".into(),
    };
    let page = match (problem.baekjoon_number(), &problem.settings.url) {
        (Some(number), _) => format!("https://www.acmicpc.net/submit/{number}"),
        (None, Some(url)) => url.clone(),
        (None, None) => "the problem's page".into(),
    };

    format!("Pick {language} and paste it at {page}")
}
