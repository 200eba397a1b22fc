//! `judge run`.

use crate::support::*;

#[test]
fn stdout_is_the_programs_alone_and_the_last_line_has_the_figures() {
    let source = program(r#"(0..300).for_each(|n| eprint!("\n{n}")); print!("{text:?}");"#);
    let workspace = Workspace::with(&source, "");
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
            _ => print!("{}", input.len() as u8 * 200),
        }"#,
    );
    let workspace = Workspace::with(&source, "time-limit-ms = 1000");
    let run =
        |arguments: &str, input: &str| feed(&mut workspace.command(arguments), input.as_bytes());
    assert_eq!(run("run 1", "deep").exits(0).stdout, "3000000");
    assert_eq!(run("run 1", "aa").exits(2).complains("multiply with overflow").stdout, "144");
    run("run 1 --debug", "aa").exits(1).complains("RE panicked at problems/boj1/src/main.rs:5");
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

#[test]
fn a_checker_judges_the_output_as_it_does_in_test() {
    let workspace = Workspace::with(ECHO, "");
    workspace.checker("problems/boj1", "output == \"1\"");
    let run = |input: &[u8]| feed(&mut workspace.command("run 1"), input);

    assert_eq!(run(b"1").exits(0).complains("AC").stdout, "1\n");
    assert_eq!(run(b"2").exits(1).complains("WA").stdout, "2\n");

    workspace.write("problems/boj1/checker.rs", "oops");
    assert_eq!(run(b"1").exits(2).complains("does not compile").stdout, "1\n");
}

#[test]
#[ignore = "needs the wasm32 target and node"]
fn a_function_gives_the_result_and_the_figures_of_its_submission() {
    let workspace = Workspace::new();
    workspace.function(
        "pub fn solution(n: i32) -> i64 { eprintln!(\"n is {n}\"); (n as usize * 100000) as i64 }",
    );
    let run = |arguments: &str, input: &[u8]| feed(&mut workspace.command(arguments), input);

    assert_eq!(run("run pgs1", b"2").exits(0).complains("n is 2").stdout, "200000\n");
    assert_eq!(run("run pgs1", b"100000").exits(1).complains("32 bits").stdout, "1410065408\n");
    assert_eq!(run("run pgs1 --debug", b"100000").exits(0).stdout, "10000000000\n");

    workspace.case_of("pgs1", "1", "2", "200000");
    let memory_kb = |flag: &str| {
        workspace.judge(&format!("test --json {flag}")).field("memory_kb")[0]
            .parse::<u64>()
            .unwrap()
    };
    assert!(memory_kb("") > 20_000 && memory_kb("--debug") < 20_000);
    workspace.judge("test --case 1").exits(0).prints("n is 2");

    workspace.function("pub fn solution(n: i32) -> i32 { println!(\"n is {n}\"); n }");
    run("run pgs1", b"2").exits(2).complains("eprintln!");
}

#[test]
fn it_goes_on_to_ten_times_the_limit_and_a_stopped_time_is_a_lower_bound() {
    let source = program(
        "let started = std::time::Instant::now(); println!(\"begun\");
         while started.elapsed().as_millis() < input.parse().unwrap() {} println!(\"done\");",
    );
    let workspace = Workspace::with(&source, "time-limit-ms = 50");
    let run = |input: &[u8]| feed(&mut workspace.command("run 1"), input);

    assert_eq!(run(b"400").exits(1).complains("TLE").omits(">").stdout, "begun\ndone\n");
    assert_eq!(run(b"99999").exits(1).complains("TLE").complains(">500 ms").stdout, "begun\n");

    workspace.case("1", "99999", "");
    workspace.judge("test").exits(1).prints("TLE 1 >50 ms");
}
