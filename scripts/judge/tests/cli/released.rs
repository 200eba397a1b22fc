//! What users stored with an earlier release. tests/release-1 to -6 are as these commits wrote them:
//! 4aef74c, 03137f1, 10676df, 1986eef, 3eba29f and 3157199.

use crate::support::*;
use std::fs;
use std::path::Path;

fn copy_into(workspace: &Workspace, from: &Path, folder: &str) {
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let name = format!("{folder}/{}", entry.file_name().to_str().unwrap());
        match entry.path().is_dir() {
            true => copy_into(workspace, &entry.path(), &name),
            false => workspace.write(&name, fs::read(entry.path()).unwrap()),
        }
    }
}

fn release(number: u8) -> Workspace {
    let workspace = Workspace::bare();
    copy_into(&workspace, &repository().join(format!("scripts/judge/tests/release-{number}")), ".");
    workspace
}

#[test]
fn a_workspace_of_release_1_is_judged_whole() {
    let workspace = release(1);
    let run = workspace.judge("test");
    run.exits(0).prints("boj1 되풀이 (1000 ms, 64 MB)").prints("Echo (1500 ms, 128 MB)");
    run.prints("passed: 4 AC");
    workspace.judge("test https://judge.example/problem/T2?contestId=7").exits(0).prints("Echo");
    let copied = workspace.judge("copy 1 --stdout");
    assert_eq!(copied.exits(0).stdout, workspace.read("problems/boj1/src/main.rs"));
    workspace.judge("stress 1 --runs 5").exits(2).complains("write the brute");
}

#[test]
fn a_workspace_of_release_2_is_judged_whole() {
    let workspace = release(2);
    let run = workspace.judge("test");
    run.prints("boj1 되풀이 (1000 ms, 64 MB)").prints("inlined lib, answer");
    // boj1-2 always prints 7, and is judged on the other solution's case too.
    run.prints("UNSURE boj1/custom-1").prints("3 AC, 1 UNSURE");

    let copied = workspace.judge("copy boj1 --stdout");
    assert_eq!(copied.exits(0).stdout, workspace.read("problems/boj1/src/main.rs"));

    workspace.judge("new 3").exits(0);
    assert_eq!(
        workspace.read("problems/boj3/src/main.rs"),
        workspace.read("scripts/library/template.rs")
    );
}

#[test]
fn a_workspace_of_release_3_is_judged_whole() {
    let workspace = release(3);
    let run = workspace.judge("test");
    run.exits(0)
        .prints("boj1-fast 되풀이 (1000 ms, 64 MB)")
        .prints("custom-1")
        .prints("passed: 6 AC");

    for id in ["boj1", "boj1-fast", "boj1-tiny"] {
        workspace.judge(&format!("copy {id} --stdout")).exits(0).prints("fn solve(");
    }
    workspace.judge("stress 1 --runs 5").exits(2).complains("write the brute");

    workspace.judge("new 2").exits(0);
    assert!(workspace.read("problems/boj2/src/main.rs").ends_with(TINY));
}

#[test]
fn a_workspace_of_release_4_is_judged_whole() {
    let workspace = release(4);
    workspace.judge("test").exits(0).prints("boj1 되풀이 (1000 ms, 64 MB)").prints("passed: 3 AC");
    workspace.judge("test https://a.example/problem?id=7&key=x").exits(0).prints("a-id-7-key-x");

    feed(&mut workspace.command("add 1"), b"8").exits(0);
    assert_eq!(workspace.read("testcases/boj1/custom-1.out"), "8\n");
}

#[test]
fn a_workspace_of_release_5_is_judged_whole() {
    let workspace = release(5);
    assert_eq!(workspace.verdicts(), "UNSURE AC AC");
    workspace.judge("stress 1").exits(2).complains("has no generator");

    // Each of these is PE, but for the doubt that was stored about its case.
    workspace.problem("boj2", &program("println!(\"{input}  \");"), "kind = 'plain'");
    assert_eq!(workspace.judge("test 2 --json").field("verdict"), ["AC", "UNSURE"]);

    workspace.problem("boj2", "fn main() {}", "kind = 'plain'");
    workspace.write("problems/boj2/generator.rs", "fn main() { println!(\"9\") }");
    workspace.judge("stress 2 --seconds 1").exits(1);
    assert_eq!(workspace.read("testcases/boj2/stress-2.out"), "9\n");
}

#[test]
fn a_workspace_of_release_6_is_judged_whole() {
    let workspace = release(6);
    // Git does not keep the large failure that this release saved.
    workspace.case("stress-large-1", format!("9{}\n", " 1".repeat(600_000)), "9\n");

    // boj1-2 has a copy of the sample, which is judged once.
    let run = workspace.judge("test --json");
    assert_eq!(
        run.field("case"),
        ["sample-1", "stress-large-1", "sample-1", "boj1/stress-large-1", "sample-1"]
    );
    assert_eq!(run.field("verdict"), ["AC", "WA", "AC", "AC", "AC"]);

    // Its sample is from Competitive Companion, and an import has stored the kind.
    workspace.write("problems/boj2/src/main.rs", "fn main() { println!(\"6\") }");
    assert_eq!(workspace.judge("test 2 --json").field("verdict"), ["WA"]);
}

#[test]
fn a_starter_that_nobody_touched_does_not_count_whichever_release_wrote_it() {
    let stored = |number, file| release(number).read(&format!("problems/{file}"));

    for newline in ["\n", "\r\n"] {
        let workspace = Workspace::with(
            &program("assert!(input.len() == 4); print!(\"0.5\");"),
            "float-tolerance = 0.1",
        );
        workspace.case("1", "0.51", "0.51");
        workspace
            .write("problems/boj1/checker.rs", stored(4, "boj2/checker.rs").replace('\n', newline));
        assert_eq!(workspace.verdicts(), "AC");

        for number in 1..=4 {
            let generator = stored(number, "boj1/generator.rs").replace('\n', newline);
            workspace.write("problems/boj1/generator.rs", generator);
            workspace.judge("stress 1 --runs 3").exits(2).complains("has no generator");
        }
    }

    let workspace = release(3);
    let edited = stored(3, "boj1/generator.rs").replace("usize::MAX", "99");
    workspace.write("problems/boj1/generator.rs", edited);
    workspace.judge("stress boj1 --runs 3").prints("3 rounds");
}
