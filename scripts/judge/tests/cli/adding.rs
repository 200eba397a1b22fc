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
        let while_locked = workspace.names("testcases/boj1");
        drop(lock);
        assert_eq!(while_locked, ["custom-1.in", "custom-1.out"]);
    });
    assert_eq!(workspace.names("testcases/boj1").len(), 4);
}

#[test]
fn a_name_that_differs_only_by_letter_case_is_taken() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("Edge", "1", "1");
    workspace.case("CUSTOM-1", "2", "2");

    add(&workspace, "--name eDGE", "3").exits(2).complains("has that name");
    add(&workspace, "", "3").exits(0).prints("custom-2.in");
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

#[test]
fn a_file_is_saved_as_its_clean_text() {
    let workspace = Workspace::with(ECHO, "");
    let long_line = "가 ".repeat(50_000);
    let saved_by_powershell = format!("\u{feff}{long_line}\r\n");
    let utf16: Vec<u8> = saved_by_powershell.encode_utf16().flat_map(u16::to_le_bytes).collect();
    workspace.write("problems/boj1/in.txt", utf16);

    workspace.judge("add 1 problems/boj1/in.txt --answer 1").exits(0);
    assert!(workspace.read("testcases/boj1/custom-1.in") == long_line + "\n");

    let inside =
        Run::of(workspace.command("add in.txt").current_dir(workspace.path("problems/boj1")));
    inside.exits(0).prints("already there");
    workspace.judge("add 1 none.txt").exits(2).complains("none.txt");
}

#[cfg(target_os = "linux")]
#[test]
fn a_large_input_is_never_held_in_memory() {
    let workspace = Workspace::with(ECHO, "");
    workspace.write("in.txt", "1234567\n".repeat(5 << 20));

    for said in ["40.0 MB of input", "already there"] {
        let mut shell = std::process::Command::new("sh");
        shell.args([
            "-c",
            "ulimit -d 20000 && exec \"$0\" add 1 in.txt",
            env!("CARGO_BIN_EXE_judge"),
        ]);
        Run::of(shell.current_dir(&workspace.root).env_remove("JUDGE_WORKSPACE"))
            .exits(0)
            .prints(said);
    }
}

#[test]
fn an_unwritten_brute_is_no_error_and_an_interactor_needs_no_answer() {
    let workspace = Workspace::with(ECHO, "");
    workspace.judge("stress 1").exits(2);
    add(&workspace, "", "1").exits(0).prints("write its expected output").omits("error");

    workspace.write("problems/boj1/brute.rs", ECHO);
    workspace.write("problems/boj1/interactor.rs", ECHO);
    add(&workspace, "", "2").exits(0).prints("custom-2.in").omits(".out");
}

#[test]
#[cfg(target_os = "linux")]
fn cases_are_saved_through_a_link_to_another_disk() {
    let workspace = Workspace::with(ECHO, "");
    let other_disk = Workspace { root: format!("/dev/shm/judge-{}", std::process::id()).into() };
    other_disk.write("boj1/.gitignore", "mine\n");
    std::os::unix::fs::symlink(&other_disk.root, workspace.path("testcases")).unwrap();

    feed(&mut workspace.command("add 1 --answer 7"), b"7").exits(0);
    assert_eq!(other_disk.names("boj1"), [".gitignore", "custom-1.in", "custom-1.out"]);
    workspace.judge("new boj1-3").exits(0);
    feed(&mut workspace.command("add boj1-3 --answer 9"), b"9").exits(0);
    assert_eq!(other_disk.read("boj1-3/custom-1.out"), "9\n");
}

#[test]
fn an_answer_that_may_have_lost_its_quotes_names_powershell() {
    let workspace = Workspace::new();
    workspace.function("pub fn solution(s: String) -> String { s }");

    workspace.judge("add pgs1 --answer abc").exits(2).complains("PowerShell 5.1");
    workspace.judge("add pgs1 --answer \"abc").exits(2).omits("PowerShell");
}

#[test]
fn a_no_break_space_is_stored_as_a_space_and_other_bytes_stay() {
    let workspace = Workspace::with(ECHO, "");
    feed(
        workspace.command("add 1").args(["--answer", "3\u{a0}4"]),
        b"1\xc2\xa02\r\n\xb0\xc2\xa0\xa1",
    )
    .exits(0);
    assert_eq!(
        std::fs::read(workspace.path("testcases/boj1/custom-1.in")).unwrap(),
        b"1 2\n\xb0\xc2\xa0\xa1\n"
    );
    assert_eq!(workspace.read("testcases/boj1/custom-1.out"), "3 4\n");

    let page = "<pre id=sample-input-1>5&nbsp;6</pre><pre id=sample-output-1>\u{a0}7</pre>";
    feed(&mut workspace.command("import 1"), page.as_bytes()).exits(0);
    assert_eq!(
        ["in", "out"].map(|side| workspace.read(&format!("testcases/boj1/sample-1.{side}"))),
        ["5 6\n", " 7\n"]
    );
}
