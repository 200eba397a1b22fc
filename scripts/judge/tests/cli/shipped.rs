//! The problems in this repository. Users may change or delete them, so only CI runs these tests.

use crate::support::*;
use std::fs;
use std::process::Command;

fn judge_in_repository(arguments: &str) -> Run {
    Run::of(Workspace::bare().command(arguments).current_dir(repository()))
}

#[test]
#[ignore = "needs the shipped problems"]
fn every_shipped_problem_passes_its_cases() {
    judge_in_repository("test boj1193 boj10993 boj15552 pgs42842").exits(0).prints("passed");
}

#[test]
#[ignore = "needs the shipped problems"]
fn boj15552_has_the_fast_template() {
    let source = fs::read_to_string(repository().join("problems/boj15552/src/main.rs")).unwrap();
    assert!(source.ends_with(FAST));
}

#[test]
#[ignore = "needs the shipped problems"]
fn the_shipped_generators_and_brutes_agree_with_their_solutions() {
    for id in ["boj1193", "pgs42842"] {
        let run = judge_in_repository(&format!("stress {id} --runs 200 --seed 1"));
        run.exits(0).prints("no failure in 200 rounds").omits("warning");
    }
}

#[test]
#[ignore = "needs the shipped problems, the wasm32 target and node"]
fn the_carpet_submission_opens_with_its_source_and_is_small() {
    let run = judge_in_repository("copy pgs42842 --stdout");
    run.exits(0).complains("passes every case on Node");

    assert!(run.stdout.starts_with("// //! Programmers 42842"));
    // About twice its size: a new rustc may add a little, while a lost flag adds far more.
    assert!(run.stdout.len() < 96_000, "{}", run.stdout.len());
}

#[test]
#[ignore = "needs the shipped problems"]
fn the_first_solutions_take_untidy_input_and_refuse_bad_input_in_one_line() {
    let folder = Workspace::bare();
    for (id, untidy, answer, out_of_range) in [
        ("boj1193", &["14"][..], "2/4\n", &["0", "10000001", "1 2"][..]),
        ("boj10993", &["1"], "*\n", &["0", "11"]),
        (
            "pgs42842",
            &["10 2", "10, 2", "10\r\n2"],
            "[4, 3]\n",
            &["24 10", "10 100", "10", "10 2 3", "5002 2498"],
        ),
    ] {
        let source = repository().join(format!("problems/{id}/src/main.rs"));
        let mut rustc = Command::new("rustc");
        Run::of(
            rustc
                .args(["--edition", "2021", "-Dwarnings", "--out-dir"])
                .arg(&folder.root)
                .arg(source),
        )
        .exits(0);
        let run = |input: &[u8]| feed(&mut Command::new(folder.path("main")), input);
        for input in untidy {
            assert_eq!(
                run(format!("\u{feff}\r\n  {input} \r\n\r\n").as_bytes()).exits(0).stdout,
                answer
            );
        }
        let malformed: [&[u8]; 5] = [b"", b"x", b"\xff", b"-1", b"99999999999999999999"];
        for input in out_of_range.iter().map(|text| text.as_bytes()).chain(malformed) {
            let refused = run(input);
            refused.exits(1).complains("expected");
            assert_eq!((refused.stdout.as_str(), refused.stderr.lines().count()), ("", 1));
        }
    }
}
