//! The solutions of one problem share their cases.

use crate::support::*;

fn two_solutions() -> Workspace {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("sample-1", "5", "5");
    workspace.judge("new boj1-fast --template problems/boj1/src/main.rs").exits(0);
    workspace
}

#[test]
fn a_later_counter_example_for_one_solution_stops_the_other() {
    let workspace = two_solutions();
    assert_eq!(workspace.names("testcases/boj1-fast"), [""; 0]);
    workspace.judge("copy boj1-fast --stdout").exits(0);

    feed(&mut workspace.command("add boj1-fast --answer 2"), b"1").exits(0);
    workspace.judge("copy boj1 --stdout").exits(1).complains("WA boj1-fast/custom-1");
    assert_eq!(
        workspace.judge("test boj1 --json --case custom").field("case"),
        ["boj1-fast/custom-1"]
    );

    for other in ["boj10", "boj1x", "pgs1"] {
        workspace.problem(other, ECHO, "");
        workspace.judge(&format!("test {other}")).exits(2).complains("no cases");
    }
    workspace.problem("boj1-2", ECHO, "url = 'https://www.acmicpc.net/problem/2'");
    workspace.judge("test boj1-2").exits(2).complains("no cases");
}

#[test]
fn an_input_is_judged_once_and_the_own_copy_wins_unless_it_has_no_answer() {
    let workspace = two_solutions();
    workspace.case_of("boj1-fast", "edited", "5\r\n", "6");
    workspace.write("testcases/boj1-fast/open.in", "7");
    workspace.case("answered", "7", "8");

    let judged = |id: &str| {
        let run = workspace.judge(&format!("test {id} --json"));
        [run.field("case"), run.field("verdict")].concat().join(" ")
    };
    assert_eq!(judged("boj1"), "answered sample-1 WA AC");
    assert_eq!(judged("boj1-fast"), "edited boj1/answered WA WA");
}

#[test]
fn no_command_stores_an_input_that_the_other_solution_has() {
    let workspace = two_solutions();
    let page = "예제 입력 1\n5\n예제 출력 1\n5\n";
    feed(&mut workspace.command("import boj1-fast"), page.as_bytes()).exits(0).prints("already");
    feed(&mut workspace.command("add boj1-fast"), b"5").exits(0).prints("already");

    workspace.problem("boj1-fast", "fn main() { panic!() }", "");
    workspace.write("problems/boj1-fast/generator.rs", "fn main() { println!(\"5\") }");
    workspace.judge("stress boj1-fast --seconds 1").exits(1).prints("already");
    assert_eq!(workspace.names("testcases/boj1-fast"), [""; 0]);
}

#[test]
fn a_doubt_goes_with_the_folder_of_its_case() {
    let workspace = two_solutions();
    let page = r#"{"tests": [{"input": "1", "output": "2"}]}"#;
    feed(&mut workspace.command("import boj1"), page.as_bytes()).exits(0);
    assert_eq!(workspace.judge("test boj1-fast --json").field("verdict"), ["AC", "UNSURE"]);

    workspace.case_of("boj1-fast", "exact", "1", "2");
    assert_eq!(workspace.judge("test boj1-fast --json").field("verdict"), ["WA", "AC"]);
}

#[test]
fn a_name_of_the_users_own_gets_a_copy() {
    let workspace = Workspace::new();
    workspace.problem("sum", ECHO, "");
    workspace.case_of("sum", "1", "1", "1");
    workspace.judge("new sum-2").exits(0);
    workspace.case_of("sum", "2", "1 2", "3");

    assert_eq!(workspace.judge("test sum-2 --json").field("case"), ["1"]);
}
