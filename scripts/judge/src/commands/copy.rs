use super::*;
use crate::process::clipboard;
use crate::submission::{self as checks, Finding, Submission};
use crate::{builder::Profile, explain::Detail, suite::Suite};

pub const COMMAND: Command = Command {
    name: "copy",
    operands: "[ID]",
    summary: "Judge a problem, then put its submission on the clipboard",
    details: "The submission is main.rs, with any modules inlined. Programmers takes no Rust, so for a pgs\n\
              problem it is one JavaScript file that runs your Rust as WebAssembly.",
    flags: &[
        ("--stdout", "print the submission, and nothing else on stdout"),
        ("--force", "hand it over even when a case or a check fails"),
    ],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let (workspace, problem) = open_problem(arguments)?;
    let stream = if arguments.has("--stdout") { Stream::Err } else { Stream::Out };
    let builder = Builder::new(&workspace)?;
    let mut report = Report::new(stream, Format::Brief);
    let problems = std::slice::from_ref(&problem);
    let suite = Suite {
        builder: &builder,
        problems,
        profile: Profile::Release,
        detail: Detail::Brief,
        only_case: None,
        progress: console::progress,
    };
    let judges = suite.run(|event| report.event(event));
    problem.require_cases(&workspace).unwrap_or_else(|error| report.error(&error));
    let status = report.finish();
    if refuses(status, arguments) {
        return Ok(status);
    }
    let has_passed = status == Status::Passed;
    if has_passed && report.tally.is_unchecked() {
        console::warn("no case has an expected output, so the answers are unchecked");
    }
    if has_passed && report.tally.stderr_bytes > 0 {
        console::warn("it writes to stderr. A forgotten eprintln! or dbg! can cause 시간 초과");
    }

    let judge = judges[0].as_ref().ok().filter(|_| has_passed);
    let Submission { text: submission, findings } =
        match checks::prepare(&workspace, &builder, &problem, judge) {
            Ok(prepared) => prepared,
            Err(error) => return Ok(report.build_error(&problem, &error)),
        };
    for finding in findings {
        match finding {
            Finding::Note(note) => stream.say(&note),
            Finding::Warning(warning) => console::warn(&warning),
            Finding::Failure(ref cause) | Finding::FailedCase { ref cause, .. } => {
                stream.say(cause);
                if let Finding::FailedCase { name, outcome, .. } = &finding {
                    report.case(&problem, name, outcome);
                }
                if refuses(Status::Failed, arguments) {
                    return Ok(Status::Failed);
                }
            }
        }
    }

    let directions = checks::directions(&problem);
    if arguments.has("--stdout") {
        Stream::Out.write(&submission)?;
        stream.say(&directions);
    } else {
        let other_way = format!("{} copy {} --stdout", workspace.command(), problem.id);
        clipboard::copy(&submission).map_err(|cause| format!("{cause}. Use: {other_way}"))?;
        stream.say(&format!("Copied {} bytes. {directions}", submission.len()));
    }
    Ok(Status::Passed)
}

fn refuses(status: Status, arguments: &Arguments) -> bool {
    let is_forced = arguments.has("--force");
    match status {
        Status::Passed => return false,
        _ if is_forced => console::warn("it has not passed; going on because of --force"),
        _ => console::error("not copied, since it has not passed. --force copies it anyway"),
    }
    !is_forced
}
