use super::test::{load, no_cases};
use crate::builder::{Builder, Rejected};
use crate::cli::{Arguments, Command};
use crate::error::Result;
use crate::judging::outcome::Verdict;
use crate::judging::suite::{self, Entry, Options};
use crate::process::clipboard;
use crate::report::console::{self, Stream};
use crate::report::{Report, Status};
use crate::submission::javascript;
use crate::submission::node_check::{self, Check};
use crate::workspace::problem::Problem;
use crate::workspace::Workspace;

const BAEKJOON_SOURCE_LIMIT: usize = 512 * 1024;
/// The minor version of the newest rustc that Baekjoon is known to run.
const BAEKJOON_RUSTC: u32 = 90;

pub const COMMAND: Command = Command {
    name: "copy",
    operands: "ID",
    summary: "Judge a problem, then put its submission on the clipboard",
    details: "The submission is main.rs as it is. Programmers takes no Rust, so for a pgs problem it is\n\
              one JavaScript file that runs your Rust as WebAssembly, checked under node first.",
    flags: &[
        ("--stdout", "print the submission, and nothing else on stdout"),
        ("--force", "hand it over even when a case fails"),
    ],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let workspace = Workspace::find()?;
    let entry = load(&workspace, &workspace.resolve(&arguments.operands[0])?)?;
    let (problem, forced) = (&entry.problem, arguments.has("--force"));
    let stream = if arguments.has("--stdout") { Stream::Err } else { Stream::Out };
    let builder = Builder::new(&workspace)?;

    let status = if entry.cases.is_empty() {
        console::warn(&no_cases(&workspace, &problem.id));
        Status::Trouble
    } else {
        judge(&builder, &entry, stream)
    };
    if refuses(status, forced) {
        return Ok(status);
    }
    let submission = if problem.id.is_function() {
        let javascript = match javascript::build(&builder, problem)? {
            Ok(javascript) => javascript,
            Err(Rejected(message)) => {
                console::error(&format!(
                    "{} does not compile to WebAssembly:\n{message}",
                    problem.id
                ));
                return Ok(Status::Failed);
            }
        };
        if status != Status::Passed {
            console::warn("the JavaScript file is unchecked");
        } else if refuses(check_on_node(&builder, &entry, &javascript, stream)?, forced) {
            return Ok(Status::Failed);
        }
        javascript.into_bytes()
    } else {
        warn_of_baekjoons_limits(&builder, problem, stream);
        problem.source.clone()
    };

    let directions = directions(problem);
    if arguments.has("--stdout") {
        console::write_exactly(&submission)?;
        stream.say(&directions);
    } else {
        let other_way =
            format!("Print it instead with: {} copy {} --stdout", workspace.command(), problem.id);
        clipboard::copy(&submission).map_err(|cause| format!("{cause}. {other_way}"))?;
        stream.say(&format!("Copied {} bytes. {directions}", submission.len()));
    }
    Ok(Status::Passed)
}

fn judge(builder: &Builder, entry: &Entry, stream: Stream) -> Status {
    let mut report = Report::new(stream, false);
    let options = Options { debug: false, hints: true };
    suite::run(
        builder,
        std::slice::from_ref(entry),
        options,
        |event| report.event(event),
        console::progress,
    );
    let status = report.finish();
    if status == Status::Passed && report.count_of(Verdict::Accepted) == 0 {
        console::warn("no case has an expected output, so the answers are unchecked");
    }
    status
}

fn refuses(status: Status, forced: bool) -> bool {
    match (status, forced) {
        (Status::Passed, _) => {}
        (_, true) => console::warn("it has not passed; going on because of --force"),
        (_, false) => {
            console::error("not copied, since it has not passed. --force copies it anyway")
        }
    }
    status != Status::Passed && !forced
}

fn check_on_node(
    builder: &Builder,
    entry: &Entry,
    javascript: &str,
    stream: Stream,
) -> Result<Status> {
    match node_check::run(builder, entry, javascript)? {
        Check::NoNode => console::warn("node was not found, so the JavaScript file is unchecked"),
        Check::Agrees { version } => {
            stream.say(&format!("The JavaScript file passes every case on Node {version}."))
        }
        Check::Differs { version, case, outcome } => {
            stream.say(&format!(
                "The JavaScript file fails on Node {version}. There usize has 32 bits, integers are exact\n\
                 only below 2^53, and recursion is limited to under 20,000 calls."
            ));
            Report::new(stream, false).case(&entry.problem, &case, &outcome);
            return Ok(Status::Failed);
        }
    }
    Ok(Status::Passed)
}

fn warn_of_baekjoons_limits(builder: &Builder, problem: &Problem, stream: Stream) {
    if problem.source.len() > BAEKJOON_SOURCE_LIMIT {
        console::warn(&format!(
            "the source is {} bytes, over Baekjoon's limit of 512 KB",
            problem.source.len()
        ));
    }
    let release = builder.fact("release");
    let minor = release.split('.').nth(1).and_then(|minor| minor.parse().ok());
    if problem.id.baekjoon_number().is_some() && minor > Some(BAEKJOON_RUSTC) {
        stream.say(&format!("Built with rustc {release}; Baekjoon was last seen on 1.{BAEKJOON_RUSTC}, where anything newer is CE."));
    }
}

fn directions(problem: &Problem) -> String {
    let language = if problem.id.is_function() { "JavaScript" } else { "Rust 2021" };
    let submit_page = problem
        .id
        .baekjoon_number()
        .map(|number| format!("https://www.acmicpc.net/submit/{number}"));
    let page = submit_page.or(problem.settings.url.clone()).unwrap_or("the problem's page".into());
    format!("Pick {language} and paste it at {page}")
}
