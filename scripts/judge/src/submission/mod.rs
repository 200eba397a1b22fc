//! What comes after judging: the text to paste, and the judges' rules that cases cannot show.

mod baekjoon;
mod javascript;
mod node_check;
mod programmers;

pub use node_check::OnNode;

use crate::builder::{Builder, Built, Profile};
use crate::bundle::Purpose;
use crate::explain::Outcome;
use crate::judging::Judge;
use crate::workspace::{Form, Problem, Workspace};

const UNTRIMMED: &str =
    "The trimmed text does not compile, so the library code is untrimmed, apart from its comments.";

/// The text to paste, and what the user should know about it.
pub struct Submission {
    pub text: Vec<u8>,
    /// The size of the Rust that it was made from, before trimming.
    pub source_bytes: usize,
    pub findings: Vec<Finding>,
}

/// The result of a check before pasting.
pub enum Finding {
    Note(String),
    Warning(String),
    /// Why the runner cannot say that the judge would accept it.
    Refusal(String),
    /// Why the judge would not accept it.
    Failure(String),
    /// The same, with a case that shows it.
    FailedCase {
        cause: String,
        name: String,
        outcome: Outcome,
    },
}

/// There is no `judge` when the solution has not passed.
pub fn prepare(
    workspace: &Workspace,
    builder: &Builder,
    problem: &Problem,
    judge: Option<&Judge>,
) -> Built<Submission> {
    let program = match judge {
        Some(judge) => Some(judge.solution.clone()),
        None => builder.solution(problem, Profile::Submission).ok(),
    };
    let compiles = program.is_some();
    let source = match program {
        Some(program) => program.source,
        None => {
            builder.bundles(&problem.main_label(), &problem.source, Purpose::Submitting)?.remove(0)
        }
    };

    let mut submission = match problem.form {
        Form::Function => programmers::prepare(builder, problem, &source, judge)?,
        Form::Stdin => baekjoon::prepare(workspace, builder, problem, &source, compiles)?,
    };
    if source.is_fallback {
        submission.findings.push(Finding::Note(UNTRIMMED.into()));
    }
    Ok(submission)
}

/// A function problem's solution as the site would run it.
pub fn on_node<'a>(builder: &Builder, native: &Judge<'a>) -> Built<OnNode<'a>> {
    let javascript = javascript::build(builder, native.problem, &native.solution.source)?;
    Ok(OnNode::new(builder, native, &javascript)?)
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
