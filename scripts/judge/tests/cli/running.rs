//! `judge run`.

use crate::support::*;

#[test]
fn stdout_is_the_programs_alone_and_the_last_line_has_the_figures() {
    let source = program(r#"(0..300).for_each(|n| eprint!("\n{n}")); print!("{text:?}");"#);
    let workspace = Workspace::with(&source, "");
    workspace.write("problems/boj1/checker.rs", "not needed");
    workspace.write("problems/boj1/in.txt", "\u{feff}가\r\n1");
    let inside =
        Run::of(workspace.command("run in.txt").current_dir(workspace.path("problems/boj1")));
    let piped = feed(&mut workspace.command("run 1"), "가\r\n1".as_bytes());
    for run in [inside, piped, workspace.judge("run 1 problems/boj1/in.txt")] {
        assert_eq!(run.exits(0).stdout, r#""가\n1\n""#);
        let lines: Vec<&str> = run.stderr.lines().collect();
        assert_eq!((lines.len(), lines[300]), (302, "299"));
        assert!(lines[301].contains(" ms, ") && lines[301].ends_with(" MB"));
    }
    workspace.judge("run 1 none.txt").exits(2).complains("none.txt");
}

#[test]
fn it_has_the_judges_stack_limits_and_arithmetic() {
    let source = program(
        r#"fn depth(n: u32) -> u32 { if n == 0 { 0 } else { std::hint::black_box(depth(n - 1)) + 1 } }
        match input {
            "deep" => print!("{}", depth(3_000_000)),
            "spin" => { println!("begun"); loop {} }
            _ => print!("{}", input.len() as u8 * 200),
        }"#,
    );
    let workspace = Workspace::with(&source, "time-limit-ms = 1000");
    let run =
        |arguments: &str, input: &str| feed(&mut workspace.command(arguments), input.as_bytes());
    assert_eq!(run("run 1", "deep").exits(0).stdout, "3000000");
    assert_eq!(
        run("run 1", "spin").exits(1).complains("TLE over the time limit").stdout,
        "begun\n"
    );
    assert_eq!(run("run 1", "aa").exits(0).stdout, "144");
    run("run 1 --debug", "aa").exits(1).complains("RE panicked at problems/boj1/src/main.rs:6");
    workspace.problem("boj1", "fn main() { oops }", "");
    assert_eq!(run("run 1", "").exits(1).complains("CE").stdout, "");
}

#[cfg(unix)]
#[test]
fn a_file_that_is_a_pipe_is_read_once() {
    let workspace = Workspace::new();
    workspace.function("pub fn solution(n: i64) -> i64 { 2 * n }");
    let mut command = workspace.command("run /dev/stdin");
    command.current_dir(workspace.path("problems/pgs1"));

    assert_eq!(feed(&mut command, b"5").exits(0).stdout, "10\n");
    feed(&mut command, b"true").exits(2).complains("/dev/stdin: argument 1");
    feed(&mut command, b"\xff\xfe5").exits(2).complains("/dev/stdin: it starts as UTF-16");
}

#[test]
fn in_an_interactive_problem_it_says_who_plays_the_judge() {
    let workspace = Workspace::with(ECHO, "kind = 'interactive'");
    let run = feed(&mut workspace.command("run 1"), b"7");
    assert_eq!(
        run.exits(0).complains("you play the judge").complains("judge test boj1").stdout,
        "7\n"
    );

    workspace.settings("boj1", "");
    workspace.judge("run 1").exits(0).omits("interact");
}
