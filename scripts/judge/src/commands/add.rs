use super::*;
use crate::formats::{json, Origin, Text};
use crate::judging::helper;
use crate::paths::shown;
use std::io::{self, IsTerminal, Read};

pub const COMMAND: Command = Command {
    name: "add",
    operands: "[ID]",
    summary: "Save stdin as a case of your own, such as a counter-example (반례)",
    details: "The expected output is --answer, or else what the problem's brute prints. On a terminal it\n\
              asks for the input and then for the answer. It never overwrites a case.",
    flags: &[
        ("--name NAME", "the case's name (default custom-1, custom-2 and so on)"),
        ("--answer TEXT", "the expected output"),
    ],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let (workspace, problem) = open_problem(arguments)?;
    let name = arguments.value("--name").map(|name| name.strip_suffix(".in").unwrap_or(name));
    let is_odd = |ch: char| ch.is_control() || r#"/\:*?"<>|"#.contains(ch);
    let is_bad = name.is_some_and(|it| it.is_empty() || it.starts_with('.') || it.contains(is_odd));
    bail_if!(is_bad, "--name must be a plain file name, with no dot at its start");
    let input = read_stdin("type or paste the input")?;
    let mut answer = arguments.value("--answer").map(|answer| answer.as_bytes().to_vec());
    bail_if!(answer.is_none() && input.is_empty(), "the input is empty, and there is no --answer");
    if let Some(signature) = problem.signature() {
        signature.check_arguments(&mut Text::of(&input, Origin::Saved)).at("the input")?;
    }
    if answer.is_none() && io::stdin().is_terminal() {
        let typed = read_stdin("type the answer, or nothing if you do not know it")?;
        answer = Some(typed).filter(|typed| !typed.trim_ascii().is_empty());
    }
    if let Some(answer) = answer.as_ref().filter(|_| problem.id.is_function()) {
        json::require_one_value(&mut Text::of(answer, Origin::Saved)).at("the answer")?;
    }
    // The input is saved even when the brute fails, since it may have been typed.
    let answer = answer.map_or_else(|| ask_brute(&workspace, &problem, &input), |it| Ok(Some(it)));
    let known_answer = answer.as_ref().ok().and_then(Option::as_deref);
    let mut change = Change::begin(&workspace)?;
    let names =
        name.map_or(crate::store::CaseName::Numbered("custom"), crate::store::CaseName::Exactly);
    let case = change.add_case(&problem.id, &problem.cases, names, &input, known_answer)?;
    console::say(&change.commit().join("\n"));
    if case.answer.is_none() {
        let file = shown(&case.input.with_extension("out"));
        console::say(&format!("write its expected output in {file}"));
    }
    answer.map(|_| Status::Passed)
}

fn read_stdin(question: &str) -> Result<Vec<u8>> {
    if io::stdin().is_terminal() {
        Stream::Err.say(&format!("{question}; {} ends it", crate::process::END_OF_INPUT));
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).at("stdin")?;
    Ok(bytes)
}

fn ask_brute(workspace: &Workspace, problem: &Problem, input: &[u8]) -> Result<Option<Vec<u8>>> {
    let builder = Builder::new(workspace)?;
    let Some(brute) = builder.helper(problem, crate::workspace::Role::Brute)? else {
        return Ok(None);
    };
    let mut launcher = crate::process::Launcher::start(builder.scratch.new_folder()?)?;
    let input = Text::of(input, Origin::Saved).save_as(launcher.file("given"))?;
    let output = helper::answer(&mut launcher, &brute, &input)?;
    Text::open(&output, Origin::Printed)?.into_bytes().map(Some)
}
