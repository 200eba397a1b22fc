use crate::support::*;

#[test]
fn crlf_no_final_newline_and_one_trailing_space_are_accepted() {
    let workspace = Workspace::with(
        &program(r#"print!("{}", input.replace('R', "\r").replace('_', " "));"#),
        "",
    );
    for (name, output) in ["1 2R\n3R\n_", "1 2\n3", "1 2_\n3_"].iter().enumerate() {
        workspace.case(&name.to_string(), output, "1 2\n3\n");
    }
    assert_eq!(workspace.verdicts(), "AC AC AC");
}

#[test]
fn padded_star_rows_and_extra_blank_lines_are_presentation_errors() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "  *  \n *** \n*****\n", "  *\n ***\n*****\n");
    workspace.case("2", "1\n\n2\n", "1 2\n");
    assert_eq!(workspace.verdicts(), "PE PE");
    workspace.judge("test").exits(1).prints("··*··↵");
    workspace.settings("boj1", "compare = \"tokens\"");
    assert_eq!(workspace.verdicts(), "AC AC");
}

#[test]
fn exact_forgives_crlf_only_and_letter_case_always_counts() {
    let workspace = Workspace::with(ECHO, "compare = 'exact'");
    workspace.case("1", "a\n", "a\r\n");
    workspace.case("2", "a \n", "a\n");
    workspace.case("3", "A\n", "a\n");
    assert_eq!(workspace.verdicts(), "AC PE WA");
}

#[test]
fn even_a_hundred_megabytes_of_stderr_do_not_fail_a_right_answer() {
    let source = program(
        r#"for _ in 0..100 { eprintln!("{}", "x".repeat(1 << 20)); } println!("{input}");"#,
    );
    let workspace = Workspace::with(&source, UNHURRIED);
    workspace.case("1", "1", "1");
    assert_eq!(workspace.verdicts(), "AC");
}

#[test]
fn case_files_as_people_save_them_reach_the_program_clean() {
    let workspace = Workspace::with(&program(r#"println!("{text:?}");"#), "");
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    workspace.case("1", "\u{feff}가\r\n1", "\u{feff}\"가\\n1\\n\"");
    workspace.write("testcases/boj1/2.IN", utf16("\u{feff}가\r\n"));
    workspace.write("testcases/boj1/2.ANS", utf16("\u{feff}\"가\\n\"\r\n"));
    workspace.write("testcases/boj1/._2.out", "left by macOS");
    assert_eq!(workspace.verdicts(), "AC AC");
}

#[test]
fn a_crash_is_a_runtime_error_with_its_cause_even_after_the_right_output() {
    let source = program(
        r#"println!("ok");
        fn endless(depth: u64) -> u64 { std::hint::black_box(endless(std::hint::black_box(depth + 1))) }
        match input {
            "panic" => panic!("no luck"),
            "exit" => std::process::exit(3),
            "abort" => std::process::abort(),
            _ => println!("{}", endless(0)),
        }"#,
    );
    let workspace = Workspace::with(&source, "memory-limit-mb = 64");
    for name in ["panic", "exit", "abort"] {
        workspace.case(name, name, "ok");
    }
    assert_eq!(workspace.verdicts(), "RE RE RE");
    let run = workspace.judge("test");
    run.exits(1)
        .prints("panicked at problems/boj1/src/main.rs:5: no luck")
        .prints("exited with code 3");
    run.prints("output so far\n        ok").omits("WA");
    run.prints(if cfg!(unix) { "SIGABRT" } else { "abort" });

    // Only on Linux does the stack end at the memory limit.
    workspace.case("stack", "stack", "ok");
    let ending = if cfg!(target_os = "linux") { "stack overflow" } else { "over the memory limit" };
    workspace.judge("test --case stack").exits(1).prints(ending);
}

#[test]
fn cases_run_in_natural_order_and_one_without_an_answer_is_never_accepted() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("10", "1", "1");
    workspace.case("1", "1", "1");
    workspace.write("testcases/boj1/2.in", "shown output");
    assert_eq!(workspace.judge("test --json").field("case"), ["1", "2", "10"]);
    assert_eq!(workspace.verdicts(), "AC RAN AC");
    workspace.judge("test").exits(0).prints("shown output");
    workspace.judge("test --case 2").exits(0).prints("unchecked: 1 RAN");
}

#[test]
fn no_case_is_an_error_and_half_a_case_or_a_doubled_one_is_unsure() {
    Workspace::new().judge("test").exits(2).complains("nothing to judge");
    let workspace = Workspace::with(ECHO, "");
    workspace.judge("test").exits(2).complains("boj1 has no cases");
    workspace.case("1", "1", "1");
    for (file, cause) in
        [("2.out", "has no input"), ("1.ans", "keep one"), ("1.in.txt", "keep one")]
    {
        let path = format!("testcases/boj1/{file}");
        workspace.write(&path, "1");
        workspace.judge("test").exits(2).prints(file).prints(cause).prints("1 AC, 1 UNSURE");
        std::fs::remove_file(workspace.path(&path)).unwrap();
    }
}

#[test]
fn one_broken_problem_does_not_hide_the_others() {
    let workspace = Workspace::with(ECHO, "compare = 1");
    workspace.problem("boj2", ECHO, "");
    workspace.case_of("boj2", "1", "1", "1");
    workspace.problem("boj3", ECHO, "");
    workspace
        .judge("test")
        .exits(2)
        .prints("incomplete: 1 AC, 1 not judged")
        .complains("boj3 has no cases");
}
