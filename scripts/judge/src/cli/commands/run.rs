//! `judge run`.

use super::{find_workspace, load_selected, profile, DEBUG};
use crate::build::Builder;
use crate::cli::report::{console, live_output, Report, Status, Stream};
use crate::cli::{Arguments, Command, Operands};
use crate::import::InputCopy;
use crate::judging::explain::Detail;
use crate::judging::{Author, Decider, Solution};
use crate::process::{Stdin, END_OF_INPUT};
use crate::util::error::{At, Result};
use crate::workspace::Case;
use std::io::{self, IsTerminal};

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
    let solution = match Solution::build(&builder, &problem, profile(arguments)) {
        Ok(solution) => solution,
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

    let input = builder.launcher.new_file();
    let case = Case { input: input.to_path_buf(), ..Case::default() };
    let mut call = solution.call(&solution.native, &case);

    match file.filter(|&file| file != "-") {
        None if io::stdin().is_terminal() => {
            builder.launcher.start_typing(console::error)?;
            Stream::Err.say(&format!("type the input; {END_OF_INPUT} ends it"));
            call.job.stdin = Stdin::Typed;
        }
        file => {
            let name = InputCopy::read(file, case.input.clone())?.name;
            solution.check_input(&case.input).at(name)?;
            call = call.with_input(&case.input)?;
        }
    }

    let run = live_output::follow(call, &solution.native.source)?;
    let judged = Decider::without_helpers(&problem).decide(&case, run, Author::Solution)?;
    live_output::last_line(&judged);
    Ok(if judged.verdict.is_failure() { Status::Failed } else { Status::Passed })
}
