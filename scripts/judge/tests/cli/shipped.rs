//! The problems in this repository.

use crate::support::*;
use std::process::Command;

#[test]
fn every_problem_passes_its_cases() {
    Run::of(Workspace::bare().command("test").current_dir(repository())).exits(0).prints("passed");
}

#[test]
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
