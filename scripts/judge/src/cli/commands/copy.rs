//! `judge copy`.

use super::open_problem;
use crate::build::{Builder, Profile};
use crate::cli::report::{console, Report, Status, Stream};
use crate::cli::{Arguments, Command, Flag, Operands};
use crate::judging::explain::Detail;
use crate::judging::submission::{self, Submission, SubmissionCheck};
use crate::judging::suite::Suite;
use crate::judging::Solution;
use crate::process::clipboard;
use crate::util::error::Result;
use crate::workspace::{Problem, Workspace};

const STDOUT: Flag =
    Flag { usage: "--stdout", help: "print the submission, and nothing else on stdout" };
const FORCE: Flag =
    Flag { usage: "--force", help: "hand it over even when a case or a check fails" };

pub const COMMAND: Command = Command {
    name: "copy",
    operands: Operands::UpTo(&["ID"]),
    summary: "Judge a problem, then put its submission on the clipboard",
    details: "The submission is main.rs with any modules inlined, and without the library and template code\n\
              that it does not use. Programmers takes no Rust, so for a pgs problem it is one JavaScript\n\
              file that runs your Rust as WebAssembly.",
    flags: &[STDOUT, FORCE],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    // Everything but the submission is printed there.
    let stream = if arguments.has(STDOUT) { Stream::Err } else { Stream::Out };
    let is_forced = arguments.has(FORCE);

    let (workspace, problem) = open_problem(arguments)?;
    let builder = Builder::new(&workspace)?;
    let mut report = Report::new(stream, Detail::Usual);

    let passed = test(&workspace, &builder, &problem, &mut report);
    if passed.is_none() && !goes_on_after_failure(is_forced) {
        return Ok(report.tally.status());
    }

    let submission = match submission::prepare(&workspace, &builder, &problem, passed.as_ref()) {
        Ok(submission) => submission,
        Err(error) => return Ok(report.build_error(&problem, &error)),
    };
    for check in &submission.checks {
        let status = match check {
            SubmissionCheck::Note(text) => {
                stream.say(text);
                continue;
            }
            SubmissionCheck::Failure(cause) => {
                stream.say(cause);
                Status::Failed
            }
            SubmissionCheck::Refusal(cause) => {
                console::error(cause);
                Status::CannotJudge
            }
        };
        if !goes_on_after_failure(is_forced) {
            return Ok(status);
        }
    }

    hand_over(&workspace, &problem, &submission, arguments.has(STDOUT))?;
    Ok(Status::Passed)
}

/// Returns the solution if every case has passed.
fn test<'a>(
    workspace: &Workspace,
    builder: &'a Builder,
    problem: &'a Problem,
    report: &mut Report,
) -> Option<Solution<'a>> {
    let suite = Suite {
        builder,
        problems: std::slice::from_ref(problem),
        profile: Profile::Submission,
        detail: Detail::Usual,
        progress: console::progress,
    };
    let mut judges = suite.run(|update| report.update(update));

    if let Err(error) = problem.require_cases(workspace) {
        report.error(&error);
    }
    if report.finish() != Status::Passed {
        return None;
    }

    if report.tally.is_unchecked() {
        report.error(&format!(
            "no case is AC, so no answer was checked. Give one its expected output with: {} add {}",
            workspace.command(),
            problem.id
        ));
        return None;
    }

    if report.tally.stderr_bytes > 0 {
        console::warn("it writes to stderr. A forgotten eprintln! or dbg! can cause 시간 초과");
    }
    Some(judges.pop()?.ok()?.solution)
}

/// Says which it is, too.
fn goes_on_after_failure(is_forced: bool) -> bool {
    if is_forced {
        console::warn("it has not passed; going on because of --force");
    } else {
        console::error("not copied, since it has not passed. --force copies it anyway");
    }
    is_forced
}

fn hand_over(
    workspace: &Workspace,
    problem: &Problem,
    submission: &Submission,
    to_stdout: bool,
) -> Result {
    let size = format!(
        "{} bytes, made from {} bytes of Rust",
        submission.text.len(),
        submission.source_bytes
    );
    let directions = submission::directions(problem);

    if to_stdout {
        Stream::Out.write(&submission.text)?;
        Stream::Err.say(&format!("Printed {size}.\n{directions}"));
        return Ok(());
    }

    if let Err(cause) = clipboard::copy(&submission.text) {
        bail!("{cause}. Print it with: {} copy {} --stdout", workspace.command(), problem.id);
    }
    console::say(&format!("Copied {size}.\n{directions}"));
    Ok(())
}
