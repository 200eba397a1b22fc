//! `judge add`.

use super::{brutes_of, find_workspace, load_selected};
use crate::builder::{Builder, Helper};
use crate::cli::{Arguments, Command, Flag, Operands, Valued};
use crate::error::{At, Result};
use crate::formats::{json, Origin, Text};
use crate::incoming::InputCopy;
use crate::judging::{helper, is_blank, Brutes, Decider};
use crate::process::{typed, Launcher, END_OF_INPUT};
use crate::report::{self, console, Status, Stream};
use crate::store::{CaseName, Change, NewCase};
use crate::util::paths::shown;
use crate::workspace::scratch::Scratch;
use crate::workspace::{Form, Owner, Problem, Role, Workspace};
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

const NAME: Valued = Valued {
    name: "--name",
    placeholder: "NAME",
    help: "the case's name (default custom-1, custom-2 and so on)",
};
const ANSWER: Valued =
    Valued { name: "--answer", placeholder: "TEXT", help: "the expected output" };

const LOST_QUOTES: &str = r#"
If you typed quotes, the shell removed them. Write '"abc"', or in PowerShell 5.1 '\"abc\"'"#;

pub const COMMAND: Command = Command {
    name: "add",
    operands: Operands::UpTo(&["ID", "FILE"]),
    summary: "Save FILE or stdin as a case of your own, such as a counter-example (반례)",
    details: "The expected output is --answer, or else what the problem's brute or borrowed reference prints.\n\
              On a terminal it asks for the input and then for the answer. It never overwrites a case.\n\
              A terminal cuts a long line, so give an input that has one as a FILE.",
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
    let workspace = find_workspace()?;
    let (id, file) = workspace.select_with_file(&arguments.operands)?;
    let problem = load_selected(&workspace, id)?;

    let options = Options::read(arguments)?;
    if let Some(answer) = options.answer {
        let advice = if answer.contains('"') { "" } else { LOST_QUOTES };
        check_answer(&problem, answer.as_bytes()).map_err(|cause| cause + advice)?;
    }

    let scratch = Scratch::open(&workspace)?;
    let folder = scratch.new_folder()?;
    let input = read_input(&workspace, &problem, file, folder.join("input"))?;
    check_input(&problem, &input, &options)?;

    // The input is saved even when its answer goes wrong, since it may have been typed.
    let (answer, ending) = match find_answer(&workspace, &problem, &options, &input, &folder) {
        Ok(answer) => (answer, Ok(Status::Passed)),
        Err(cause) => (None, Err(cause)),
    };
    save(&workspace, &problem, NewCase { name: options.name, input: input.text()?, answer })?;
    ending
}

fn read_input(
    workspace: &Workspace,
    problem: &Problem,
    file: Option<&str>,
    copy: PathBuf,
) -> Result<InputCopy> {
    let file = file.filter(|&file| file != "-");
    if file.is_some() || !io::stdin().is_terminal() {
        return InputCopy::read(file, copy);
    }

    match ask("type or paste the input") {
        Ok(input) => InputCopy::copy_of(&input[..], "the input", copy),
        Err(cause) => bail!(
            "{cause}, so nothing was saved.\nPut the input in a file, and run: {} add {} FILE",
            workspace.command(),
            problem.id
        ),
    }
}

fn check_input(problem: &Problem, input: &InputCopy, options: &Options) -> Result {
    let mut text = input.text()?;
    if text.peek()?.is_none() && options.answer.is_none() {
        bail!("the input is empty. If the problem reads nothing, give --answer");
    }

    match problem.signature() {
        Some(signature) => signature.check_arguments(&mut text).at(&input.name),
        None => Ok(()),
    }
}

fn check_answer(problem: &Problem, answer: &[u8]) -> Result {
    if problem.form == Form::Function {
        json::require_one_value(&mut Text::of(answer, Origin::Saved)).at("the answer")?;
    }
    Ok(())
}

/// From the flag, from the terminal, or from the brute.
fn find_answer<'a>(
    workspace: &Workspace,
    problem: &Problem,
    options: &Options<'a>,
    input: &InputCopy,
    folder: &Path,
) -> Result<Option<Text<'a>>> {
    if let Some(answer) = options.answer {
        return Ok(Some(Text::of(answer.as_bytes(), Origin::Saved)));
    }
    if problem.is_interactive() {
        return Ok(None);
    }

    let copy = folder.join("answer");
    let answer = match ask_user(problem)? {
        Some(typed) => Some(InputCopy::copy_of(&typed[..], "the answer", copy)?),
        None => ask_brute(workspace, problem, input, copy)?,
    };
    answer.map(|answer| answer.text()).transpose()
}

fn ask_user(problem: &Problem) -> Result<Option<Vec<u8>>> {
    if !io::stdin().is_terminal() {
        return Ok(None);
    }

    let mut answer = ask("type the answer, or nothing if you do not know it").at("the answer")?;
    if answer.trim_ascii().is_empty() {
        return Ok(None);
    }

    // An Enter after the keys that ended the input arrives here.
    let empty_lines = answer.iter().take_while(|byte| b"\r\n".contains(byte)).count();
    if empty_lines > 0 {
        answer.drain(..empty_lines);
        Stream::Err.say("left out the empty line before the answer");
    }

    check_answer(problem, &answer)?;
    Ok(Some(answer))
}

fn ask(question: &str) -> Result<Vec<u8>> {
    Stream::Err.say(&format!("{question}; {END_OF_INPUT} ends it"));
    typed::read_all()
}

fn ask_brute(
    workspace: &Workspace,
    problem: &Problem,
    input: &InputCopy,
    copy: PathBuf,
) -> Result<Option<InputCopy>> {
    if !problem.has_helper(Role::Brute) && problem.shared.references.is_empty() {
        return Ok(None);
    }
    let builder = Builder::new(workspace)?;
    let brutes = brutes_of(&builder, problem)?;
    let mut launcher = Launcher::start(builder.scratch.new_folder()?)?;

    console::progress("compiling");
    let Ok(decider) = Decider::of(&builder, problem) else {
        bail!(
            "the checker of {} does not build; see it with: {} test",
            problem.id,
            workspace.command()
        );
    };

    while let Some((candidate, brute)) = brutes.first(&mut launcher, &decider)? {
        match answer_of(&brutes, brute, &mut launcher, &input.copy) {
            Ok(output) => {
                if brute.file.owner == Owner::Collection {
                    console::say(&report::stress::about_borrowed_answer(&brute.file.label));
                }
                return InputCopy::copy_of(
                    File::open(&output).at(&output)?,
                    "the brute's output",
                    copy,
                )
                .map(Some);
            }
            Err(_) if brute.file.is_unwritten() => break,
            Err(fault) => candidate.blame(&fault)?,
        }
    }
    Ok(None)
}

fn answer_of(
    brutes: &Brutes,
    brute: &Helper,
    launcher: &mut Launcher,
    input: &Path,
) -> Result<PathBuf> {
    let output = helper::answer(launcher, brute, input)?;
    if !is_blank(&output) {
        return Ok(output);
    }

    if !brutes.prints_on_some_case(launcher, brute) {
        bail!("{}, printed nothing", brute.file);
    }
    helper::answer(launcher, brute, input)
}

fn save(workspace: &Workspace, problem: &Problem, new: NewCase) -> Result {
    let mut change = Change::begin(workspace)?;
    let case = change.add_case(&problem.id, new)?;
    console::say(&change.commit().join("\n"));

    if case.answer.is_none() && !problem.is_interactive() {
        let file = shown(&case.input.with_extension("out"));
        console::say(&format!("write its expected output in {file}"));
    }
    Ok(())
}
