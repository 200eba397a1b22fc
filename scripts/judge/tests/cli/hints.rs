//! Hints for the usual mistakes with input and output.

use crate::support::*;

fn solving(template: &str, body: &str, settings: &str) -> Workspace {
    let solve = format!("fn solve(input: &mut Input, out: &mut Output) {{ {body} }}");
    Workspace::with(&with_solve(template, &solve), settings)
}

#[test]
fn output_lost_to_exit_gets_a_hint() {
    let workspace = solving(DEFAULT, r#"writeln!(out, "1"); std::process::exit(0)"#, "");
    workspace.case("1", "", "1");
    workspace.judge("test").exits(1).prints("out.flush() before it");

    workspace.write("problems/boj1/checker.rs", "fn main() { std::process::exit(2) }");
    workspace.judge("test").prints("1 PE").prints("out.flush() before it");
}

#[test]
fn an_exit_that_loses_nothing_gets_no_hint() {
    for body in [
        r#"writeln!(out, "1"); out.flush(); std::process::exit(0)"#,
        r#"println!("1"); std::process::exit(0)"#,
        r#"writeln!(out, "3"); if !input.at_end() { std::process::exit(0) }"#,
    ] {
        let workspace = solving(DEFAULT, body, "");
        workspace.case("1", "", "1\n2");
        workspace.judge("test").prints("1 WA").omits("hint");
    }

    let body = r#"use std::process::exit; out.int(1); out.flush(); out.bytes("\n2"); exit(0)"#;
    let workspace = solving(FAST, body, "");
    workspace.case("1", "", "1\n2");
    workspace.judge("test").prints("out.flush() before it");
}

#[test]
fn mixed_printing_gets_a_hint() {
    let workspace = solving(FAST, r#"out.int(1).bytes("\n"); println!("2");"#, "");
    workspace.case("1", "", "1\n2");
    workspace.judge("test").exits(1).prints("do not keep their order").omits("exit");

    workspace.case("1", "", "2\n3");
    workspace.judge("test").exits(1).omits("hint");

    for (body, answer) in [
        (r#"for n in [1, 2] { out.int(n); println!(); }"#, "1\n2"),
        (r#"out.int(1); println!();"#, "1"),
        (r##"print!("#"); out.list([1]); print!("#"); out.list([2]);"##, "#1\n#2"),
    ] {
        let workspace = solving(DEFAULT, body, "");
        workspace.case("1", "", answer);
        workspace.judge("test").exits(1).prints("do not keep their order");
    }
}

#[test]
fn the_templates_own_code_and_comments_get_no_hint() {
    for template in [TINY, DEFAULT, FAST] {
        let body = "writeln!(out, \"1\").unwrap(); // println!(); std::process::exit(0)\n";
        let workspace = solving(template, body, "");
        workspace.case("1", "", "2");
        workspace.judge("test").exits(1).omits("hint");
    }
}

#[test]
fn a_kept_input_that_breaks_the_memory_limit_gets_a_hint() {
    let settings = format!("{UNHURRIED}\nmemory-limit-mb = 8");
    let body = "for _ in 0..2_000_000 { input.token(); }";

    let workspace = solving(TINY, body, &settings);
    workspace.case("1", "12345\n".repeat(2_000_000), "");
    workspace.judge("test").prints("1 MLE").prints("hint: the input is 11.4 MB");

    for (template, own_mb) in [(TINY, 20), (DEFAULT, 9), (FAST, 9)] {
        let workspace = solving(
            template,
            &format!("std::hint::black_box(vec![1_u8; {own_mb} << 20]);"),
            &settings,
        );
        workspace.case("1", "12345\n".repeat(1_000_000), "");
        workspace.judge("test").prints("1 MLE").omits("hint");
    }
}

#[test]
fn a_debug_panic_that_is_no_overflow_gets_no_advice_about_types() {
    let workspace = Workspace::with(
        &program(r#"debug_assert!(input.is_empty(), "an overflow of ideas");"#),
        "",
    );
    workspace.case("1", "1", "1");

    let run = workspace.judge("test");
    run.prints("the debug build panics at problems/boj1/src/main.rs:2: an overflow of ideas");
    run.omits("wrapping").omits("wider");
}

#[test]
fn a_tolerance_is_offered_only_for_an_answer_with_a_decimal() {
    for settings in ["", "kind = 'special'"] {
        let workspace = Workspace::with(ECHO, settings);
        workspace.case("1", "3.0001", "3");
        workspace.judge("test").prints("first difference").omits("float-tolerance");

        workspace.case("1", "3.0001", "3.0");
        workspace.judge("test").prints("float-tolerance");
    }
}

#[test]
fn very_many_lines_by_println_get_a_hint() {
    // One call prints them all, so that a slow machine gets as far.
    let lines = r#""1\n".repeat(input.read())"#;

    for (print, count, has_hint) in
        [("println!(", 200_000, true), ("println!(", 9, false), ("writeln!(out,", 200_000, false)]
    {
        let body = format!("{print} \"{{}}\", {lines}); out.flush(); loop {{}}");
        let workspace = solving(DEFAULT, &body, "time-limit-ms = 100");
        workspace.case("1", count.to_string(), "");
        assert_eq!(workspace.judge("test").prints("1 TLE").stdout.contains("println!"), has_hint);
    }
}

#[test]
fn equal_numbers_get_their_format_and_a_plain_problem_gets_no_tolerance() {
    let workspace = Workspace::with(ECHO, "");

    for (output, answer, format) in
        [("100", "100.0", "{:.1}"), ("7 0.5", "7 0.500", "{:.3}"), ("2.0", "2", "{:.0}")]
    {
        workspace.case("1", output, answer);
        workspace.judge("test").exits(1).prints(format).omits("tolerance");
    }
    for (output, answer) in [("007", "7"), ("1 2", "1.0 2.00")] {
        workspace.case("1", output, answer);
        workspace.judge("test").exits(1).omits("hint");
    }

    let page = "2번\n둘\n시간 제한\n1 초 64 MB\n예제 입력 1\n0.3334\n예제 출력 1\n0.3333\n";
    feed(&mut workspace.command("new --from -"), page.as_bytes()).exits(0);
    workspace.write("problems/boj2/src/main.rs", ECHO);
    workspace.judge("test 2").exits(1).omits("tolerance");
}
