//! `judge run`.

use super::{find_workspace, load_selected, profile, DEBUG};
use crate::build::Builder;
use crate::cli::report::{console, live_output, Report, Status, Stream};
use crate::cli::{Arguments, Command, Operands};
use crate::import::InputCopy;
use crate::judging::explain::{CaseReport, Detail};
use crate::judging::{Judge, SOLUTION};
use crate::process::{Launcher, END_OF_INPUT};
use crate::util::error::{At, Result};
use crate::workspace::Case;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

pub const COMMAND: Command = Command {
    name: "run",
    operands: Operands::UpTo(&["ID", "FILE"]),
    summary: "Run the judge's build of a solution on an input of your own",
    details: "The input is FILE, or else stdin. The stack and the limits are those of test. Stdout is the\n\
              program's alone, and the last line on stderr gives its time and memory.",
    flags: &[DEBUG],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let workspace = find_workspace()?;
    let (id, file) = workspace.select_with_file(&arguments.operands)?;
    let problem = load_selected(&workspace, id)?;

    let builder = Builder::new(&workspace)?;
    console::progress("compiling");
    let judge = match Judge::unchecked(&builder, &problem, profile(arguments)) {
        Ok(judge) => judge,
        Err(error) => {
            return Ok(Report::new(Stream::Err, Detail::Usual).build_error(&problem, &error))
        }
    };

    if problem.is_interactive() {
        Stream::Err.say(&format!(
            "{0} is interactive, and here you play the judge: your input is its replies.\n\
             To play against the interactor, run: {1} test {0}",
            problem.id,
            workspace.command()
        ));
    }

    let folder = builder.scratch.new_folder()?;
    let case_report = match file.filter(|&file| file != "-") {
        None if io::stdin().is_terminal() => run_on_typed_input(&judge, folder)?,
        file => run_on_whole_input(&judge, folder, file)?,
    };
    Ok(if case_report.verdict.is_failure() { Status::Failed } else { Status::Passed })
}

fn run_on_typed_input(judge: &Judge, folder: PathBuf) -> Result<CaseReport> {
    let mut launcher = Launcher::start_for_typing(folder, console::error)?;
    Stream::Err.say(&format!("type the input; {END_OF_INPUT} ends it"));

    live_output::show(launcher.output_files(SOLUTION), &judge.solution.source, || {
        Ok(CaseReport::of(&judge.judge_typed(&mut launcher)?))
    })
}

/// With no file, the input is stdin.
fn run_on_whole_input(judge: &Judge, folder: PathBuf, file: Option<&str>) -> Result<CaseReport> {
    let mut launcher = Launcher::start(folder)?;

    let input = InputCopy::read(file, launcher.file("copy"))?;
    judge.check_input(&input.copy).at(&input.name)?;

    let case = Case { input: input.copy, ..Case::default() };
    live_output::show(launcher.output_files(SOLUTION), &judge.solution.source, || {
        Ok(CaseReport::of(&judge.judge(&mut launcher, &case)?))
    })
}
