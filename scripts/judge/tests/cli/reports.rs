use crate::support::*;
use std::process::Stdio;

#[test]
fn one_wrong_line_in_a_hundred_thousand_is_on_the_screen() {
    let workspace = Workspace::with(ECHO, "");
    let expected: String = (1..=100_000).map(|number| format!("{number}\n")).collect();
    workspace.case("1", expected.replace("\n50000\n", "\n50x00\n"), expected);
    let run = workspace.judge("test");
    run.exits(1).prints("line 50000, column 3").prints("50000 | 50000↵").prints("50000 | 50x00↵");
    assert!(run.stdout.lines().count() < 40, "{}", run.stdout);
}

#[test]
fn the_caret_stands_under_the_difference_after_hangul_and_in_long_lines() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "한글 각", "한글 가");
    workspace.judge("test").prints("column 4").prints("1 | 한글·각↵\n          |      ^");
    let long = |middle| format!("{}{middle}{}", "a".repeat(5000), "z".repeat(5000));
    workspace.case("1", long("X"), long("Y"));
    let run = workspace.judge("test");
    run.prints("column 5001").prints("aaaXzzz").prints("aaaYzzz");
    assert!(run.stdout.lines().all(|line| line.chars().count() < 120));
}

#[test]
fn bytes_that_are_not_utf8_or_are_controls_are_shown_and_not_sent() {
    let workspace =
        Workspace::with(&ECHO.replace("main() {", r#"main() { eprint!("\x1b]0;\u{9b}\x07");"#), "");
    workspace.case("1", b"\xff\x1b[2J\n", "\u{fffd}\x1b[2J");
    let run = workspace.judge("test");
    run.exits(1).prints("WA").prints("\\xff\\x1b[2J").prints("\\x1b]0;\\u{9b}\\x07");
    assert!(!run.stdout.contains(|letter: char| letter.is_control() && letter != '\n'));
}

#[test]
fn missing_and_extra_output_show_where_the_other_ends() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1\n", "1\n2\n");
    workspace.case("2", "1\n2\n", "1\n");
    let run = workspace.judge("test");
    assert_eq!(run.prints("2 WA").stdout.matches("2 | (end of output)").count(), 2);
}

#[test]
fn json_has_the_five_fields_and_nothing_else() {
    let workspace = Workspace::with("fn main() { oops }", "");
    workspace.case("1", "", "");
    let run = workspace.judge("test --json");
    let line = "{\"problem\":\"boj1\",\"case\":null,\"verdict\":\"CE\",\"time_ms\":null,\"memory_kb\":null}\n";
    assert_eq!(run.exits(1).complains("oops").stdout, line);
}

#[test]
fn a_closed_pipe_is_no_error_and_keeps_the_exit_status() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "2");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let run = Run::of(workspace.command("test").stdout(writer).stderr(Stdio::piped()));
    assert_eq!(run.exits(1).stderr, "");
}

#[test]
fn one_case_is_shown_up_to_200_lines_and_then_by_its_file() {
    let source = program(r#"input.lines().for_each(|line| eprintln!("e{line}"));"#);
    let workspace = Workspace::with(&source, "");
    let lines = |count: usize| (1..=count).map(|number| format!("{number}\n")).collect::<String>();
    workspace.case("short", lines(200), "x");
    workspace.case("long", lines(201), "x");
    workspace.judge("test").omits("e100\n");
    workspace
        .judge("test --case short")
        .prints(" 100\n")
        .prints("e100\n")
        .omits("…")
        .omits("all in");
    let run = workspace.judge("test --case long");
    run.omits("e101\n").prints("long.in)");
    let kept = run.stdout.split_once("stderr (all in ").unwrap().1.split_once(')').unwrap().0;
    assert_eq!(workspace.read(kept).lines().count(), 201);
}

#[test]
fn only_extra_spaces_at_the_ends_of_lines_get_that_hint() {
    let workspace = Workspace::with(ECHO, "");
    for (output, answer, has_hint) in
        [("1 2  \n3", "1 2\n3", true), ("1 2\n3", "1 2  \n3", false), ("1  2\n3", "1 2\n3", false)]
    {
        workspace.case("1", output, answer);
        assert_eq!(workspace.judge("test").prints("1 PE").stdout.contains("hint"), has_hint);
    }
}

#[test]
fn only_the_first_three_failures_are_shown_in_detail() {
    let workspace = Workspace::with(ECHO, "");
    for name in ["1", "2", "3", "4", "5"] {
        workspace.case(name, name, "other");
    }

    let run = workspace.judge("test");
    run.prints("WA 5").prints("5 WA (--case NAME shows any one in full)");
    assert_eq!(run.stdout.matches("first difference").count(), 3);
}

#[test]
fn a_case_without_an_answer_shows_two_lines_unless_it_is_named() {
    let workspace = Workspace::with(ECHO, "");
    let lines: String = (1..=50).map(|number| format!("line {number}\n")).collect();
    workspace.write("testcases/boj1/long.in", lines);

    assert_eq!(workspace.judge("test").prints("line 2\n").stdout.matches("line ").count(), 2);
    assert_eq!(workspace.judge("test --case long").stdout.matches("line ").count(), 2 * 50);
}

#[test]
fn a_named_case_that_passes_is_shown_too() {
    let workspace = Workspace::with(&program(r#"eprintln!("saw {input}"); print!("out")"#), "");
    workspace.case("1", "in", "out");

    workspace.judge("test").exits(0).omits("saw");
    let texts = "input\n        in\n      output\n        out\n      stderr\n        saw in\n";
    workspace.judge("test --case 1").exits(0).prints(texts);
}

#[test]
fn a_counter_example_that_fits_on_a_screen_is_shown_whole() {
    let workspace = Workspace::with(&program(r#"print!("{}", input.replace('i', "o"))"#), "");
    let numbered =
        |letter: char| (1..=9).map(|number| format!("{letter}{number} 7\n")).collect::<String>();
    workspace.case("1", numbered('i'), numbered('e'));

    let run = workspace.judge("test");
    for letter in ['i', 'e', 'o'] {
        run.prints(&numbered(letter).replace(letter, &format!("        {letter}"))).omits("…");
    }

    workspace.case("1", "i ".repeat(150) + "end", "x");
    workspace.judge("test").prints("i i end").prints("o o end");
}

#[test]
fn a_panic_is_printed_once_and_the_users_own_stderr_stays() {
    let source = program(r#"eprint!("{input}"); assert_eq!(1, 2, "my message");"#);
    let workspace = Workspace::with(&source, "");
    workspace.case("1", "mine", "");

    for command in ["test", "test --debug", "test --case 1", "run 1 testcases/boj1/1.in"] {
        let run = workspace.judge(command);
        run.exits(1).omits("thread").omits("RUST_BACKTRACE");

        let all = run.stdout.clone() + &run.stderr;
        assert_eq!(all.matches("my message").count(), 1, "{all}");
        assert!(all.replace(' ', "").contains("mine\n") && all.contains("right: 2"), "{all}");
    }

    workspace.problem("boj1", "fn main() { panic!() }", "");
    workspace.judge("test").prints("explicit panic").omits("stderr");
}

#[test]
fn many_inlined_modules_are_counted() {
    let workspace = Workspace::with(
        "mod a; mod b; mod c; mod d; fn main() { a::f(); b::f(); c::f(); d::f() }",
        "",
    );
    workspace.case("1", "", "");
    for name in ["a", "b", "c", "d"] {
        workspace.write(&format!("problems/boj1/src/{name}.rs"), "pub fn f() {}");
    }
    workspace.judge("test").prints("inlined a and 3 more modules; so submit");
}

#[test]
fn the_summary_says_when_it_counts_several_problems() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");
    workspace.problem("boj9", ECHO, "");
    workspace.case_of("boj9", "1", "1", "2");

    workspace.judge("test").prints("failed boj9. All 2 problems together: 1 AC, 1 WA\n");
    workspace.judge("test 9").prints("failed boj9: 1 WA\n");
}

#[test]
fn a_failure_without_details_keeps_its_hint() {
    let workspace = Workspace::with(ECHO, "");
    for name in ["1", "2", "3"] {
        workspace.case(name, name, "other");
    }
    workspace.case("4", "1  \n2", "1\n2");

    workspace.judge("test").prints("PE 4").prints("hint");
}
