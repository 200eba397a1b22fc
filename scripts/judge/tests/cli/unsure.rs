//! A verdict that the runner cannot support is `UNSURE`.

use crate::support::*;

const OWN: &str = "problems/boj1";
const SPECIAL: &str = "kind = 'special'";

/// The solution is right on the first case, and wrong on the second.
fn right_and_wrong(settings: &str) -> Workspace {
    let workspace = Workspace::with(ECHO, settings);
    workspace.case("1", "1", "1");
    workspace.case("2", "999", "2");
    workspace
}

#[test]
fn a_checker_that_accepts_nonsense_decides_nothing() {
    let workspace = right_and_wrong("");
    workspace.write("problems/boj1/generator.rs", "fn main() { print!(\"3\") }");
    workspace.write("problems/boj1/brute.rs", ECHO);

    for unsound in ["true", "answer.parse::<u8>().is_ok()"] {
        workspace.checker(OWN, unsound);
        assert_eq!(workspace.verdicts(), "UNSURE UNSURE");

        for command in ["test", "test --json", "copy 1 --stdout", "stress 1 --runs 3"] {
            let run = workspace.judge(command);
            run.exits(2).omits("fn main");
            assert_eq!((run.stdout + &run.stderr).matches("INPUT ANSWER OUTPUT").count(), 1);
        }
    }
    assert_eq!(workspace.judge("copy 1 --stdout --force").exits(0).stdout, ECHO);
}

#[test]
fn a_borrowed_checker_that_accepts_nonsense_is_dropped() {
    let workspace = right_and_wrong("");
    workspace.write("Cargo.toml", "[workspace.metadata.judge]\nshared-helpers = 'lent'\n");
    workspace.checker("lent/1", "true");

    assert_eq!(workspace.verdicts(), "AC UNSURE");
    workspace.judge("test").complains("nonsense").omits("checked by");
}

#[test]
fn a_checker_that_crashes_on_nonsense_must_accept_in_both_orders() {
    let workspace = right_and_wrong("");
    workspace
        .checker(OWN, "output.parse::<u32>().unwrap() > 0 && answer.parse::<u32>().unwrap() < 9");
    assert_eq!(workspace.verdicts(), "UNSURE UNSURE");

    let spins = "{ while output.parse::<u32>().is_err() {} output == answer }";
    for sound in ["output.parse::<u32>().unwrap() < 9", spins] {
        workspace.checker(OWN, sound);
        assert_eq!(workspace.verdicts(), "AC WA");
    }

    workspace.checker(OWN, "output.parse::<u32>().unwrap() < 9");
    workspace.case("1", "1", "any digit");
    assert_eq!(workspace.verdicts(), "AC WA");
}

#[test]
fn without_an_answer_only_a_checker_that_needs_none_gives_a_verdict() {
    let workspace = Workspace::with(ECHO, "");
    workspace.write("testcases/boj1/2.in", "2");
    workspace.write("testcases/boj1/3.in", "30");

    for (checker, verdicts) in [
        ("output.len() == 1", "AC WA"),
        ("output.parse::<u32>().unwrap() < 9", "AC WA"),
        ("output == answer", "RAN RAN"),
        ("output.parse::<u32>().unwrap() == answer.parse().unwrap()", "RAN RAN"),
        ("output.parse::<u32>().is_ok_and(|it| it >= answer.parse().unwrap_or(0))", "RAN RAN"),
    ] {
        workspace.checker(OWN, checker);
        assert_eq!(workspace.verdicts(), verdicts, "{checker}");
    }

    // Only a stored answer shows that this one reads ANSWER.
    workspace.case("1", "YES", "YES");
    workspace.checker(OWN, "if answer == \"YES\" { output == answer } else { output == \"2\" }");
    assert_eq!(workspace.verdicts(), "AC RAN RAN");
}

#[test]
fn a_special_judge_without_a_checker_rejects_only_what_is_sure() {
    let workspace =
        Workspace::with(&program("assert!(input != \"crash\"); println!(\"{input}\");"), SPECIAL);
    workspace.case("1", "1 2", "1 2");
    workspace.case("2", "2 1", "1 2");

    let run = workspace.judge("test");
    run.exits(2)
        .prints("1 AC, 1 UNSURE")
        .prints("1 | 1·2")
        .prints("1 | 2·1")
        .prints("copy --force");
    assert_eq!(workspace.judge("copy 1 --stdout").exits(2).stdout, "");

    workspace.case("3", "crash", "1 2");
    assert_eq!(workspace.verdicts(), "AC UNSURE RE");
}

#[test]
fn with_a_tolerance_numbers_that_are_too_far_apart_are_still_wrong() {
    let workspace = Workspace::with(ECHO, &format!("{SPECIAL}\nfloat-tolerance = 1e-3"));
    let cases = [
        ("1 70.25 b", "1 0.5 a", "WA"),
        ("5", "4", "WA"),
        ("NaN", "0.5", "WA"),
        ("2 0.5", "1 0.5", "UNSURE"),
        ("b 0.5", "a 0.5", "UNSURE"),
        ("1.562%", "1.563%", "AC"),
        ("1.662%", "1.563%", "WA"),
        ("1.563", "1.563%", "UNSURE"),
        ("(0.5001,-2.0).", "(0.5,-2).", "AC"),
        ("A07", "A7", "UNSURE"),
    ];
    for (number, (output, answer, _)) in cases.iter().enumerate() {
        workspace.case(&number.to_string(), output, answer);
    }
    assert_eq!(workspace.verdicts(), cases.map(|(.., verdict)| verdict).join(" "));
}

#[test]
fn a_problem_that_lacks_only_its_interactor_is_not_left_out() {
    let workspace = right_and_wrong("kind = 'interactive'");
    workspace.problem("boj2", ECHO, "kind = 'interactive'");
    workspace.problem("boj3", ECHO, "");
    workspace.case_of("boj3", "1", "1", "1");

    let run = workspace.judge("test --json");
    assert_eq!(run.exits(2).field("verdict"), ["UNSURE", "UNSURE", "AC"]);
    assert_eq!(run.field("case"), ["1", "2", "1"]);
    assert_eq!(run.field("time_ms")[0], "null");

    std::fs::remove_dir_all(workspace.path("testcases/boj1")).unwrap();
    workspace.judge("test").exits(0).complains("2 problems have no cases");
}

#[test]
fn a_tolerance_is_offered_only_for_decimals_that_differ_by_rounding() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("f32", "499825920.0", "499900000.0");
    workspace.case("zero", "1 -0.000", "1 0.000");
    workspace.case("near", "1234.567", "1234.568");

    workspace.judge("test --case f32").exits(1).omits("hint");
    workspace.judge("test --case zero").exits(1).prints("sign").omits("tolerance");
    workspace.judge("test --case near").exits(1).prints("float-tolerance");
}

#[test]
fn a_checker_in_baekjoons_order_that_rejects_nonsense_passes_no_wrong_output() {
    let workspace = right_and_wrong("");
    // It takes OUTPUT for the jury's number, and checks that ANSWER is a small one.
    workspace.checker(OWN, "output.parse::<u32>().is_ok() && answer.len() == 1");

    assert_eq!(workspace.verdicts(), "AC UNSURE");
    assert_eq!(workspace.judge("copy 1 --stdout").exits(2).stdout, "");
}

#[test]
fn a_borrowed_checker_that_rejects_everything_blames_nobody() {
    let workspace = right_and_wrong("");
    workspace.write("Cargo.toml", "[workspace.metadata.judge]\nshared-helpers = 'lent'\n");
    workspace.checker("lent/1", "false");
    assert_eq!(workspace.verdicts(), "AC UNSURE");

    workspace.write("lent/1/generator.rs", "fn main() { print!(\"3\") }");
    workspace.judge("stress 1 --runs 3").exits(2);
    assert_eq!(workspace.names("testcases/boj1").len(), 4);

    workspace.checker("lent/1", "output == answer");
    assert_eq!(workspace.verdicts(), "AC WA");
}

#[test]
fn an_overflow_where_there_is_no_answer_is_unsure_unless_a_passing_case_has_it_too() {
    let source = program("let n: i32 = input.parse().unwrap(); println!(\"{}\", n * n % 1009);");
    let workspace = Workspace::with(&source, "");
    workspace.case("1", "3", "9");
    workspace.write("testcases/boj1/2.in", "4");
    workspace.write("testcases/boj1/3.in", "100000");

    assert_eq!(workspace.verdicts(), "AC RAN UNSURE");
    workspace
        .judge("test")
        .exits(2)
        .prints("multiply with overflow at problems/boj1/src/main.rs:2");
    assert_eq!(workspace.judge("copy 1 --stdout").exits(2).stdout, "");

    workspace.case("4", "70000", (70000_i32.wrapping_mul(70000) % 1009).to_string());
    assert_eq!(workspace.verdicts(), "AC RAN RAN AC");
}

#[test]
fn a_checker_that_accepts_no_output_or_never_says_no_passes_nothing() {
    let workspace = right_and_wrong("");
    let zipped = "output.split_whitespace().zip(answer.split_whitespace()).all(|(a, b)| a.parse::<u32>().unwrap() == b.parse().unwrap())";
    let only_prints = "{ if output.parse::<u32>().unwrap() != answer.parse().unwrap() { println!(\"WA\") } true }";

    for unsound in [zipped, only_prints] {
        workspace.checker(OWN, unsound);
        assert_eq!(workspace.verdicts(), "UNSURE UNSURE", "{unsound}");
        assert_eq!(workspace.judge("copy 1 --stdout").exits(2).stdout, "");
    }

    workspace.checker(OWN, "output.parse::<u32>().unwrap() == answer.parse().unwrap()");
    assert_eq!(workspace.verdicts(), "AC WA");
}

#[test]
fn an_interactor_that_accepts_silence_passes_nothing() {
    let workspace = Workspace::new();
    workspace.write("testcases/boj1/1.in", "");
    let interactor = "fn main() { for line in std::io::stdin().lines() { std::process::exit((line.unwrap() != \"1\").into()) } }";

    for (says, verdict) in [("", "UNSURE"), ("1", "UNSURE"), ("2", "WA")] {
        workspace.problem("boj1", &format!("fn main() {{ print!({says:?}) }}"), "");
        workspace.write("problems/boj1/interactor.rs", interactor);
        assert_eq!(workspace.verdicts(), verdict, "{says}");
    }
}

#[test]
fn an_answer_that_notepad_saved_in_cp949_blames_no_output_in_hangul() {
    let workspace = Workspace::with(ECHO, "");
    let answer = b"\xb0\xa1\n";

    for (output, verdict, names_encoding) in [
        ("가".as_bytes(), "UNSURE", true),
        (b"a", "WA", true),
        (b"\xb0\xa2", "WA", false),
        (answer, "AC", false),
    ] {
        workspace.case("1", output, answer);
        assert_eq!(
            workspace.judge("test").prints(&format!("1 {verdict}")).stdout.contains("UTF-8"),
            names_encoding
        );
    }
}
