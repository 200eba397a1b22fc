//! `judge add`.

use super::open_problem;
use crate::builder::Builder;
use crate::cli::{Arguments, Command, Flag, Operands, Valued};
use crate::error::{At, Result};
use crate::formats::{json, Origin, Text};
use crate::judging::helper;
use crate::paths::shown;
use crate::process::{Launcher, END_OF_INPUT};
use crate::report::{console, Status, Stream};
use crate::store::{CaseName, Change, NewCase};
use crate::workspace::{Problem, Role, Workspace};
use std::io::{self, IsTerminal, Read};

const NAME: Valued = Valued {
    name: "--name",
    placeholder: "NAME",
    help: "the case's name (default custom-1, custom-2 and so on)",
};
const ANSWER: Valued =
    Valued { name: "--answer", placeholder: "TEXT", help: "the expected output" };

pub const COMMAND: Command = Command {
    name: "add",
    operands: Operands::UpTo(&["ID"]),
    summary: "Save stdin as a case of your own, such as a counter-example (반례)",
    details: "The expected output is --answer, or else what the problem's brute prints. On a terminal it\n\
              asks for the input and then for the answer. It never overwrites a case.",
    flags: &[Flag::Valued(NAME), Flag::Valued(ANSWER)],
    run,
};

struct Options<'a> {
    name: CaseName<'a>,
    answer: Option<&'a str>,
}

impl<'a> Options<'a> {
    fn read(arguments: &'a Arguments) -> Result<Self> {
        let name = match arguments.value(NAME) {
            Some(written) => CaseName::Exactly(plain_name(written)?),
            None => CaseName::Numbered("custom"),
        };
        Ok(Self { name, answer: arguments.value(ANSWER) })
    }
}

fn plain_name(written: &str) -> Result<&str> {
    const FORBIDDEN: &str = r#"/\:*?"<>|"#;
    let name = written.strip_suffix(".in").unwrap_or(written);

    let has_odd_letter = name.contains(|ch: char| ch.is_control() || FORBIDDEN.contains(ch));
    if name.is_empty() || name.starts_with('.') || has_odd_letter {
        bail!("--name must be a file's name, with no . first and none of {FORBIDDEN}");
    }
    Ok(name)
}

fn run(arguments: &Arguments) -> Result<Status> {
    let (workspace, problem) = open_problem(arguments)?;
    let options = Options::read(arguments)?;
    let input = read_input(&problem, &options)?;

    let answer = match read_answer(&problem, &options)? {
        Some(given) => Ok(Some(given)),
        None => ask_brute(&workspace, &problem, &input),
    };

    // The input is saved even when the brute fails, since it may have been typed.
    let mut change = Change::begin(&workspace)?;
    let known_answer = answer.as_ref().map_or(None, Option::as_deref);
    let case = change.add_case(&problem.id, NewCase::of(options.name, &input, known_answer))?;
    console::say(&change.commit().join("\n"));

    if case.answer.is_none() {
        console::say(&format!(
            "write its expected output in {}",
            shown(&case.input.with_extension("out"))
        ));
    }
    answer.map(|_| Status::Passed)
}

fn read_input(problem: &Problem, options: &Options) -> Result<Vec<u8>> {
    let input = read_stdin("type or paste the input")?;
    if input.is_empty() && options.answer.is_none() {
        bail!("the input is empty. If the problem reads nothing, give --answer");
    }

    if let Some(signature) = problem.signature() {
        signature.check_arguments(&mut Text::of(&input, Origin::Saved)).at("the input")?;
    }
    Ok(input)
}

fn read_answer(problem: &Problem, options: &Options) -> Result<Option<Vec<u8>>> {
    let answer = match options.answer {
        Some(given) => given.into(),
        None if io::stdin().is_terminal() => {
            read_stdin("type the answer, or nothing if you do not know it")?
        }
        None => return Ok(None),
    };
    if options.answer.is_none() && answer.trim_ascii().is_empty() {
        return Ok(None);
    }

    if problem.id.is_function() {
        json::require_one_value(&mut Text::of(&answer, Origin::Saved)).at("the answer")?;
    }
    Ok(Some(answer))
}

fn read_stdin(question: &str) -> Result<Vec<u8>> {
    if io::stdin().is_terminal() {
        Stream::Err.say(&format!("{question}; {END_OF_INPUT} ends it"));
    }

    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).at("stdin")?;
    Ok(bytes)
}

fn ask_brute(workspace: &Workspace, problem: &Problem, input: &[u8]) -> Result<Option<Vec<u8>>> {
    let builder = Builder::new(workspace)?;
    let Some(brute) = builder.helper(problem, Role::Brute)? else { return Ok(None) };

    let mut launcher = Launcher::start(builder.scratch.new_folder()?)?;
    let input = Text::of(input, Origin::Saved).save_as(launcher.file("given"))?;
    let output = helper::answer(&mut launcher, &brute, &input)?;
    Text::open(&output, Origin::Printed)?.into_bytes().map(Some)
}
