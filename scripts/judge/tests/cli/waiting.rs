//! The commands that run until they are stopped: `listen` and `test --watch`.

use crate::support::*;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Child;

/// Its stdout and stderr go to the workspace's file `log`.
struct Background(Child);

impl Background {
    fn start(workspace: &Workspace, arguments: &str) -> Self {
        let log = File::create(workspace.path("log")).unwrap();
        Self(
            workspace
                .command(arguments)
                .stdout(log.try_clone().unwrap())
                .stderr(log)
                .spawn()
                .unwrap(),
        )
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

fn listening_port(workspace: &Workspace) -> u16 {
    eventually("it listened", || workspace.read("log").contains("Ctrl-C"));
    let log = workspace.read("log");
    log.split_once("127.0.0.1:").unwrap().1.split(';').next().unwrap().parse().unwrap()
}

/// Gives the response's status.
fn post(port: u16, header: &str, body: &str) -> String {
    let head = format!(
        "POST / HTTP/1.1\r\nHost: localhost:{port}\r\nContent-Type: application/json\r\n{header}"
    );
    let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    write!(stream, "{head}Content-Length: {}\r\n\r\n{body}", body.len()).unwrap();

    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response[9..12].to_owned()
}

#[test]
fn problems_of_one_batch_and_one_url_get_a_folder_each() {
    let workspace = Workspace::new();
    let _listener = Background::start(&workspace, "listen --port 0");
    let port = listening_port(&workspace);
    let send = |batch: &str, (title, sample): (&str, u8)| {
        let body = format!(
            r#"{{"name":"{title}","url":"https://a.example/contest/5/problems","batch":{{"id":"{batch}","size":3}},
                "tests":[{{"input":"{sample}","output":"1"}}]}}"#
        );
        assert_eq!(post(port, "", &body), "200");
    };

    for problem in [("A. Sum", 1), ("B. Max", 2), ("B. Max", 3), ("A. Sum", 1)] {
        send("first", problem);
    }
    send("again", ("B. Max", 2));
    send("again", ("A. Sum", 1));

    assert_eq!(workspace.names("problems"), ["a-5", "a-5-b-max", "a-5-b-max-2"]);
    for (id, input) in [("a-5", "1\n"), ("a-5-b-max", "2\n"), ("a-5-b-max-2", "3\n")] {
        assert_eq!(workspace.names(&format!("testcases/{id}")).len(), 2);
        assert_eq!(workspace.read(&format!("testcases/{id}/sample-1.in")), input);
    }
}

#[test]
fn the_listener_creates_and_updates_problems_and_outlives_bad_requests() {
    let workspace = Workspace::new();
    let _listener = Background::start(&workspace, "listen --port 0");
    let port = listening_port(&workspace);
    let post = |header: &str, body: &str| post(port, header, body);
    let problem = |url: &str, sample: u8| {
        format!(r#"{{"name":"N","url":"{url}","tests":[{{"input":"{sample}","output":"1"}}]}}"#)
    };

    let _stalled = TcpStream::connect(("127.0.0.1", port)).unwrap();
    assert_eq!(
        post("Origin: https://page.example\r\n", &problem("https://acmicpc.net/problem/9", 1)),
        "403"
    );
    assert_eq!(post("", "{"), "400");
    assert_eq!(post("", &" ".repeat((16 << 20) + 1)), "413");
    std::thread::scope(|scope| {
        for letter in ["A", "B", "A"] {
            let body = problem(&format!("https://codeforces.com/contest/5/problem/{letter}"), 1);
            scope
                .spawn(move || assert_eq!(post("Origin: chrome-extension://id\r\n", &body), "200"));
        }
    });
    assert_eq!(post("", &problem("https://codeforces.com/problemset/problem/5/A", 2)), "200");
    assert_eq!(workspace.names("problems"), ["cf5a", "cf5b"]);
    assert_eq!(workspace.names("testcases/cf5a").len(), 4);
    workspace.judge(&format!("listen --port {port}")).exits(2).complains("is in use");
}

#[test]
fn watching_follows_every_kind_of_save_and_abandons_a_stale_run() {
    let workspace = Workspace::with("fn main() { oops }", "time-limit-ms = 600000");
    workspace.case("1", "1 2", "1 2");
    let _watcher = Background::start(&workspace, "test --watch");
    let shows = |text: &str| eventually(text, || workspace.read("log").contains(text));
    shows("1 CE");
    let started = workspace.path("started");
    let endless = format!("fn main() {{ std::fs::write({started:?}, \"\").unwrap(); loop {{ std::thread::park() }} }}");
    workspace.write("problems/boj1/src/main.rs", endless);
    eventually("the endless program started", || started.exists());
    workspace.write("problems/boj1/src/.main.rs.new", ECHO);
    fs::rename(
        workspace.path("problems/boj1/src/.main.rs.new"),
        workspace.path("problems/boj1/src/main.rs"),
    )
    .unwrap();
    shows("passed: 1 AC");
    workspace.case("2", "1  2", "1 2");
    shows("1 AC, 1 PE");
    workspace.settings("boj1", "compare = 'tokens'");
    shows("passed: 2 AC");
}

#[test]
fn watching_notices_a_new_problem_and_follows_its_modules() {
    let workspace = Workspace::new();
    let _watcher = Background::start(&workspace, "test --watch");
    let shows = |text: &str| eventually(text, || workspace.read("log").contains(text));
    shows("waiting for a problem");
    workspace.case("1", "", "2");
    workspace.problem(
        "boj1",
        "#[path = \"../../../lib.rs\"] mod lib; fn main() { println!(\"{}\", lib::N) }",
        "",
    );
    shows("create lib.rs");
    workspace.write("lib.rs", "pub const N: u8 = 1;");
    shows("1 WA");
    workspace.write("lib.rs", "pub const N: u8 = 2;");
    shows("passed: 1 AC");
}

#[cfg(target_os = "linux")]
#[test]
fn a_new_save_and_sigterm_both_end_the_running_compiler() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "", "");
    workspace.script(
        "bin/slow",
        r#"[ "$1" = -vV ] && exec rustc -vV; mkdir -p "pids/$$"; exec sleep 100"#,
    );
    let mut command = workspace.command("test --watch");
    let watcher = Background(
        command.env("RUSTC", "bin/slow").stderr(std::process::Stdio::null()).spawn().unwrap(),
    );
    let is_running = |pid: &&String| {
        fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| !stat.contains(") Z"))
    };
    let reaches = |started: usize, running: usize| {
        eventually("the old compiler ended", || {
            let pids = workspace.names("pids");
            (pids.len(), pids.iter().filter(is_running).count()) == (started, running)
        })
    };
    reaches(1, 1);
    workspace.write("problems/boj1/src/main.rs", "fn main() {}");
    reaches(2, 1);
    let terminate = format!("kill -TERM {}", watcher.0.id());
    Run::of(std::process::Command::new("sh").args(["-c", &terminate])).exits(0);
    reaches(2, 0);
}

#[test]
fn a_request_that_trickles_in_is_cut_off() {
    let workspace = Workspace::new();
    let _listener = Background::start(&workspace, "listen --port 0");
    let mut stream =
        TcpStream::connect(format!("127.0.0.1:{}", listening_port(&workspace))).unwrap();

    // Each byte comes in time, and so only a limit on the whole request ends this.
    eventually("the request was refused", || {
        let _ = stream.write_all(b"P");
        workspace.read("log").contains("stalled")
    });
}

#[test]
fn watching_passes_its_other_flags_on() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("first", "1", "1");
    workspace.case("second", "2", "2");

    let _watcher = Background::start(&workspace, "test --watch --json --case second");
    eventually("a run ended", || workspace.read("log").contains("watching"));
    let log = workspace.read("log");
    assert!(log.contains(r#""case":"second""#) && !log.contains("first"), "{log}");
}

/// All that `--watch` prints, and what is left of it on a terminal of 80 by 24, above the cursor.
fn log_and_screen(workspace: &Workspace) -> (String, String) {
    let _watcher = Background::start(workspace, "test --watch");
    eventually("it judged", || workspace.read("log").contains("watching for changes"));

    let log = workspace.read("log");
    let mut rows = 0;
    let screen = log.lines().rev().take_while(|line| {
        rows += line.chars().count().div_ceil(80).max(1);
        rows < 24
    });
    let screen = screen.collect::<Vec<_>>().join("\n");
    (log, screen)
}

#[test]
fn a_watched_report_has_every_verdict_and_leaves_the_first_failure_on_the_screen() {
    let source = program(
        r#"let (a, b) = (1, 2); eprintln!("{text}"); assert!(input != "panic"); print!("{text}")"#,
    );
    let workspace = Workspace::with(&source, "kind = 'special'");
    let long = "1 2 3\n".repeat(12);

    for (cases, first_failure) in [(4, 1), (12, 2), (18, 18), (60, 30)] {
        for number in 1..=cases {
            let input = if number == cases - 1 && number > first_failure { "panic" } else { &long };
            let answer = if number < first_failure { long.clone() } else { long.clone() + "more" };
            workspace.case(&format!("case-{number}"), input, answer);
        }

        let (log, screen) = log_and_screen(&workspace);
        assert_eq!(log.matches(" case-").count(), cases + 1, "{log}");
        assert!(screen.contains(&format!("boj1 case-{first_failure}, ")), "{log}");
        assert!(screen.contains("13 | more") && log.matches("13 | more").count() == 1, "{log}");
    }
}

#[test]
fn the_first_of_many_compile_errors_stays_on_the_screen() {
    let workspace = Workspace::new();
    for number in 1..=16 {
        let body = if number < 15 { String::new() } else { "oops;\n".repeat(30) };
        workspace.problem(&format!("boj{number}"), &format!("fn main() {{ {body} }}"), "");
        workspace.case_of(&format!("boj{number}"), "1", "", "");
    }

    let (log, screen) = log_and_screen(&workspace);
    assert!(screen.contains("boj15/src/main.rs:1:") && screen.contains("14 AC, 2 CE"), "{log}");
}

#[test]
fn a_new_case_of_the_other_solution_is_judged_at_once() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");
    let _watcher = Background::start(&workspace, "test boj1 --watch");
    eventually("it passed", || workspace.read("log").contains("passed"));

    workspace.case_of("boj1-fast", "2", "2", "3");
    eventually("it failed", || workspace.read("log").contains("WA boj1-fast/2"));
}

#[test]
fn the_source_holds_no_url_from_outside_and_a_files_path_is_stored_nowhere() {
    let workspace = Workspace::new();
    let _listener = Background::start(&workspace, "listen --port 0");
    let port = listening_port(&workspace);

    for url in [
        "file:///home/secret/1000.html",
        "https://a.example/secret/7",
        "https://secret.acmicpc.net/problem/5",
    ] {
        let body =
            format!(r#"{{"name":"A+B","url":"{url}","tests":[{{"input":"1","output":"1"}}]}}"#);
        assert_eq!(post(port, "", &body), "200");
    }

    assert_eq!(workspace.names("problems"), ["a-secret-7", "boj5", "problem-a-b"]);
    for id in workspace.names("problems") {
        assert!(!workspace.read(&format!("problems/{id}/src/main.rs")).contains("secret"));
    }
    assert!(workspace
        .read("problems/boj5/src/main.rs")
        .contains("<https://www.acmicpc.net/problem/5>"));
    assert!(!workspace.read("problems/problem-a-b/Cargo.toml").contains("secret"));
    workspace.judge("new file:///home/secret/1000.html").exits(2);
}
