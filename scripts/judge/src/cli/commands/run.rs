//! `judge run`.

use super::{find_workspace, load_selected, profile, DEBUG};
use crate::build::Builder;
use crate::cli::report::{self, console, live_output, Report, Status, Stream};
use crate::cli::{Arguments, Command, Operands};
use crate::import::InputCopy;
use crate::judging::explain::Detail;
use crate::judging::{Call, Decider, Judge, Solution, Verdict};
use crate::process::{keyboard, Stdin, END_OF_INPUT};
use crate::util::error::{At, Result};
use crate::workspace::{Case, Form};
use std::io::{self, IsTerminal};
use std::thread;

/// So that the user learns whether faster I/O would do, or another algorithm is needed.
const STOPS_AT_TIMES_THE_LIMIT: u64 = 10;

pub const COMMAND: Command = Command {
    name: "run",
    operands: Operands::UpTo(&["ID", "FILE"]),
    summary: "Run the judge's build of a solution on an input of your own",
    details:
        "The input is FILE, or else stdin. It is judged as test judges a case with no answer, but is stopped\n\
              only at ten times the time limit. Stdout is the program's alone.",
    flags: &[DEBUG],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let workspace = find_workspace()?;
    let (id, file) = workspace.select_with_file(&arguments.operands)?;
    let problem = load_selected(&workspace, id)?;

    let builder = Builder::new(&workspace)?;
    console::progress("compiling");
    let mut solution = match Solution::build(&builder, &problem, profile(arguments)) {
        Ok(solution) => solution,
        Err(error) => {
            return Ok(Report::new(Stream::Err, Detail::Usual).build_error(&problem, &error))
        }
    };

    solution.overtime_ms = (STOPS_AT_TIMES_THE_LIMIT - 1) * problem.settings.time_limit_ms;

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

    let native = thread::scope(|scope| {
        // The debug build is needed next, so it is made meanwhile.
        scope.spawn(|| solution.debug_build());
        live_output::follow(call_with_input(&solution, &case, file)?, &solution)
    })?;

    let decider = match problem.is_interactive() {
        true => Decider::without_helpers(&problem),
        false => Decider::build(&builder, &problem)?,
    };
    let judge = Judge::new(solution, decider);
    let mut judged = judge.judge_after(&case, native)?;
    judge.look_for_overflow(&case, &mut judged)?;

    report::warn_if_only_native([&judge.solution]);
    live_output::finish(&judge.solution, &case, &judged)?;
    Ok(match judged.verdict {
        Verdict::Accepted | Verdict::Ran => Status::Passed,
        Verdict::Unsure => Status::CannotJudge,
        _ => Status::Failed,
    })
}

/// The input is the file, or else stdin. It is kept as that of `case`.
fn call_with_input<'a>(
    solution: &Solution<'a>,
    case: &Case,
    file: Option<&str>,
) -> Result<Call<'a>> {
    let mut call = solution.call(&solution.native, case);
    let file = file.filter(|&file| file != "-");

    let is_typed = file.is_none() && io::stdin().is_terminal();
    if is_typed {
        Stream::Err.say(&format!("type the input; {END_OF_INPUT} ends it"));
    }

    let input = match (is_typed, solution.problem.form) {
        (false, _) => InputCopy::read(file, case.input.clone())?,
        (true, Form::Function) => {
            InputCopy::copy_of(&keyboard::read_all()?[..], "the input", case.input.clone())?
        }
        (true, Form::Stdin) => {
            solution.builder.launcher.start_typing(&case.input, console::error)?;
            call.job.stdin = Stdin::Typed;
            return Ok(call);
        }
    };

    solution.check_input(&case.input).at(input.name)?;
    call.with_input(&case.input)
}
