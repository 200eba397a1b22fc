//! `judge add`.

use super::{find_workspace, load_selected};
use crate::build::target_folder::TargetFolder;
use crate::build::Builder;
use crate::cli::report::{self, console, Status, Stream};
use crate::cli::{Arguments, Command, Flag, Operands};
use crate::formats::{json, text, Text, TextKind};
use crate::import::InputCopy;
use crate::judging::Decider;
use crate::process::{keyboard, END_OF_INPUT};
use crate::store::{CaseName, NewCase, Transaction};
use crate::stress::{Brutes, Inquiry};
use crate::util::error::{At, Result};
use crate::util::paths::shown;
use crate::workspace::{Form, Problem, Role, Workspace};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

const NAME: Flag =
    Flag { usage: "--name NAME", help: "the case's name (default custom-1, custom-2 and so on)" };
const ANSWER: Flag = Flag { usage: "--answer TEXT", help: "the expected output" };

const LOST_QUOTES: &str = r#"
If you typed quotes, the shell removed them. Write '"abc"', or in PowerShell 5.1 '\"abc\"'"#;

pub const COMMAND: Command = Command {
    name: "add",
    operands: Operands::UpTo(&["ID", "FILE"]),
    summary: "Save FILE or stdin as a case of your own, such as a counter-example (반례)",
    details: "The expected output is --answer, or else what the problem's own or borrowed brute prints.\n\
              On a terminal it asks for what it lacks. It never overwrites a case.\n\
              A terminal cuts a long line, so give an input that has one as a FILE.",
    flags: &[NAME, ANSWER],
    run,
};

struct Options<'a> {
    name: CaseName<'a>,
    answer: Option<String>,
}

impl<'a> Options<'a> {
    fn read(arguments: &'a Arguments) -> Result<Self> {
        let name = match arguments.value(NAME) {
            Some(written) => CaseName::Exactly(plain_name(written)?),
            None => CaseName::Numbered("custom"),
        };
        Ok(Self { name, answer: arguments.value(ANSWER).map(text::with_plain_spaces) })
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
    if let Some(answer) = &options.answer {
        let advice = if answer.contains('"') { "" } else { LOST_QUOTES };
        check_answer(&problem, answer.as_bytes()).map_err(|cause| cause + advice)?;
    }

    let target = TargetFolder::open(&workspace)?;
    let folder = target.new_folder()?;
    let file = file.filter(|&file| file != "-");
    let is_typed = file.is_none() && io::stdin().is_terminal();
    let input = match is_typed {
        true => ask_for_input(&workspace, &problem, folder.join("input"))?,
        false => InputCopy::read(file, folder.join("input"))?,
    };
    let input = input.with_plain_spaces()?;
    check_input(&problem, &input, &options)?;

    // The input is saved even when its answer goes wrong, since it may have been typed.
    let answer = options.answer.as_ref().map(|answer| Text::of(answer.as_bytes(), TextKind::Saved));
    let mut new = NewCase { name: options.name, input: input.text()?, answer, doubt: None };
    let answered = find_answer(&workspace, &problem, &input, is_typed, &mut new);
    save(&workspace, &problem, new)?;
    answered.map(|()| Status::Passed)
}

fn ask_for_input(workspace: &Workspace, problem: &Problem, copy: PathBuf) -> Result<InputCopy> {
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
        json::require_one_value(&mut Text::of(answer, TextKind::Saved)).at("the answer")?;
    }
    Ok(())
}

/// From a brute or from the terminal, unless the flag gave one. Whoever types an input may know its answer too.
fn find_answer(
    workspace: &Workspace,
    problem: &Problem,
    input: &InputCopy,
    is_typed: bool,
    new: &mut NewCase,
) -> Result {
    if new.answer.is_some() || problem.is_interactive() {
        return Ok(());
    }
    let copy = input.copy.with_file_name("answer");

    if is_typed {
        new.answer = ask_user(problem, &copy)?;
    }
    if new.answer.is_none() {
        ask_brutes(workspace, problem, &input.copy, &copy, new)?;
    }
    if new.answer.is_none() && !is_typed {
        new.answer = ask_user(problem, &copy)?;
    }
    Ok(())
}

fn ask_user(problem: &Problem, copy: &Path) -> Result<Option<Text<'static>>> {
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
    InputCopy::copy_of(&answer[..], "the answer", copy.into())?
        .with_plain_spaces()?
        .text()
        .map(Some)
}

fn ask(question: &str) -> Result<Vec<u8>> {
    Stream::Err.say(&format!("{question}; {END_OF_INPUT} ends it"));
    keyboard::read_all()
}

fn ask_brutes(
    workspace: &Workspace,
    problem: &Problem,
    input: &Path,
    copy: &Path,
    new: &mut NewCase,
) -> Result {
    if let Some(warning) = problem.helpers.about_starter(Role::Brute) {
        console::warn(&warning);
    }
    if !problem.helpers.has(Role::Brute) {
        return Ok(());
    }

    console::progress("compiling");
    let builder = Builder::new(workspace)?;
    let decider = Decider::build(&builder, problem)?;
    let brutes = Brutes::new(&builder, &decider)?;

    let mut inquiry =
        Inquiry::new(&brutes, builder.launcher.file_with(Text::open(input, TextKind::Saved)?)?);
    inquiry.find_sure_answer()?;
    let Some(brute) = inquiry.answered_by else {
        for fault in inquiry.faults {
            report::stress::warn(&fault.cause);
        }
        return Ok(());
    };

    new.doubt = inquiry.case.borrowed_spacing();
    if new.doubt.is_some() {
        console::say(&format!("the answer is from {brute}"));
    }
    inquiry.case.answer_text()?.save_as(copy)?;
    new.answer = Some(Text::open(copy, TextKind::Saved)?);
    Ok(())
}

fn save(workspace: &Workspace, problem: &Problem, new: NewCase) -> Result {
    let mut transaction = Transaction::begin(workspace)?;
    let case = transaction.add_case(&problem.id, new)?;
    console::say(&transaction.commit().join("\n"));

    if case.answer.is_none() && !problem.is_interactive() {
        let file = shown(&case.input.with_extension("out"));
        console::say(&format!("write its expected output in {file}"));
    }
    Ok(())
}
