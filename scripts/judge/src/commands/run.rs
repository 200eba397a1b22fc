use super::*;
use crate::judging::{Judge, SOLUTION};
use crate::process::Launcher;
use crate::workspace::Case;
use crate::{builder::Profile, explain::Outcome};
use std::fs::File;
use std::io::{self, IsTerminal};

pub const COMMAND: Command = Command {
    name: "run",
    operands: "[ID] [FILE]",
    summary: "Run the judge's build of a solution on an input of your own",
    details: "The input is FILE, or else stdin. The stack and the limits are those of test. Stdout is the\n\
              program's alone, and the last line on stderr gives its time and memory.",
    flags: &[("--debug", "build with overflow checks, debug assertions and a backtrace")],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let workspace = find_workspace()?;
    let (id, file) = workspace.select_with_file(&arguments.operands)?;
    let problem = load_problem(&workspace, &id)?;
    let file = file.filter(|&file| file != "-");
    let is_typed = file.is_none() && io::stdin().is_terminal();
    let builder = Builder::new(&workspace)?;
    console::progress("compiling");
    let debug = arguments.has("--debug");
    let profile = if debug { Profile::Debug } else { Profile::Release };
    let mut report = Report::new(Stream::Err, Format::Brief);
    let judge = match Judge::unchecked(&builder, &problem, profile) {
        Ok(judge) => judge,
        Err(error) => return Ok(report.build_error(&problem, &error)),
    };
    let folder = builder.scratch.new_folder()?;
    let mut launcher =
        if is_typed { Launcher::start_for_typing(folder)? } else { Launcher::start(folder)? };
    let input = file.map_or(launcher.file("stdin"), Into::into);
    if is_typed {
        Stream::Err.say(&format!("type the input; {} ends it", crate::process::END_OF_INPUT));
    } else if file.is_none() {
        io::copy(&mut io::stdin(), &mut File::create(&input).at(&input)?).at(&input)?;
    }
    let files = launcher.output_files(SOLUTION);
    let case = Case { input, ..Case::default() };
    let run = || {
        Ok(Outcome::of(&if is_typed {
            judge.judge_typed(&mut launcher)?
        } else {
            judge.judge(&mut launcher, &case)?
        }))
    };
    let outcome = report::follow::show(files, &judge.solution.source, run)?;
    Ok(if outcome.verdict.is_failure() { Status::Failed } else { Status::Passed })
}
