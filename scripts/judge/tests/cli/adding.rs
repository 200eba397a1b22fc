//! `judge add`.

use crate::support::*;

fn add(workspace: &Workspace, arguments: &str, input: &str) -> Run {
    feed(&mut workspace.command(&format!("add 1 {arguments}")), input.as_bytes())
}

#[test]
fn the_same_input_with_another_answer_is_refused() {
    let workspace = Workspace::with(ECHO, "");
    workspace.write("testcases/boj1/a.in", "1\r\n");
    workspace.write("testcases/boj1/a.ans", "2\r\n");

    add(&workspace, "--answer 3", "1").exits(2).complains("another answer").complains("a.ans");
    add(&workspace, "--answer 2", "1").exits(0).prints("already there");
    assert_eq!(workspace.names("testcases/boj1"), ["a.ans", "a.in"]);

    let run = feed(&mut workspace.command("import 1"), "예제 입력 1\n1\n예제 출력 1\n3".as_bytes());
    run.exits(0).prints("sample-1.in and .out").prints("a.ans has another answer");
}

#[test]
fn two_adds_at_once_save_one_case() {
    let workspace = Workspace::with(ECHO, "");
    add(&workspace, "--answer 1", "1").exits(0);
    let lock = std::fs::File::open(workspace.path("target/judge/change.lock")).unwrap();
    lock.lock().unwrap();

    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| add(&workspace, "--answer 2", "2").exits(0).code);
        }
        std::thread::sleep(std::time::Duration::from_millis(500));
        lock.unlock().unwrap();
    });
    assert_eq!(workspace.names("testcases/boj1").len(), 4);
}

#[test]
fn a_name_that_contest_data_has_in_another_form_is_taken() {
    let workspace = Workspace::with(ECHO, "");
    workspace.write("testcases/boj1/a.in.3a", "1");
    workspace.write("testcases/boj1/OUTPUT4.TXT", "1");

    for name in ["a.3a", "input4"] {
        add(&workspace, &format!("--name {name}"), "2").exits(2).complains("has that name");
    }
}
