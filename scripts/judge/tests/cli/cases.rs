//! Which files are cases, and that nothing harms them.

use crate::support::*;

#[test]
fn contest_data_is_judged_as_it_is_unpacked_and_other_files_are_named() {
    let workspace = Workspace::with(ECHO, "");
    let pairs = [
        ("secret/2.in", "secret/2.ans"),
        ("task.in.3a", "task.out.3a"),
        ("INPUT4.TXT", "output4.txt"),
        ("input/input05.txt", "output/output05.txt"),
    ];
    for (input, answer) in pairs {
        workspace.write(&format!("testcases/boj1/{input}"), "1");
        workspace.write(&format!("testcases/boj1/{answer}"), "2");
    }
    let strays = ["data.zip", "secret/notes.txt", "1.in.old"];
    for file in
        strays.iter().chain(&[".hidden", ".git/1.in", "1.in~", "1.in.bak", "#1.in#", "NOTES.md"])
    {
        workspace.write(&format!("testcases/boj1/{file}"), "");
    }
    let run = workspace.judge("test --json");
    assert_eq!(run.field("case"), ["input4", "input/input05", "secret/2", "task.3a"]);
    assert_eq!(run.exits(1).field("verdict"), ["WA"; 4]);
    assert_eq!(run.stderr.lines().count(), strays.len(), "{}", run.stderr);
    for file in strays {
        run.complains(&format!("{file} is not judged"));
    }
}

#[test]
fn a_case_is_found_by_any_path_and_either_form_of_hangul() {
    let workspace = Workspace::with(ECHO, "");
    let decomposed = "\u{1107}\u{1161}\u{11ab}\u{1105}\u{1168}";
    workspace.case("1", "", "");
    workspace.case(decomposed, "", "");
    for (wanted, name) in [
        ("./testcases/boj1/1.in", "1"),
        ("problems/../testcases/boj1/1.out", "1"),
        ("반례", decomposed),
        ("반례.in", decomposed),
    ] {
        assert_eq!(workspace.judge(&format!("test --json --case {wanted}")).field("case"), [name]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_solution_cannot_overwrite_its_case_or_its_checkers_input() {
    let workspace =
        Workspace::with(r#"fn main() { std::fs::write("/dev/stdin", "0").unwrap() }"#, "");
    workspace.case("1", "1\n", "");
    assert_eq!(workspace.verdicts(), "AC");
    let checker =
        "fn main() { let input = std::fs::read(std::env::args().nth(1).unwrap()).unwrap(); \
                   std::process::exit(i32::from(input[0] - b'0')) }";
    workspace.write("problems/boj1/checker.rs", checker);
    assert_eq!(workspace.verdicts(), "WA");
    assert_eq!(workspace.read("testcases/boj1/1.in"), "1\n");
}

#[test]
fn every_case_starts_in_an_empty_folder() {
    let workspace = Workspace::with(r#"fn main() { std::fs::create_dir("left").unwrap() }"#, "");
    (0..6).for_each(|number| workspace.case(&number.to_string(), "", ""));
    assert_eq!(workspace.verdicts(), "AC AC AC AC AC AC");
}

#[test]
fn add_saves_a_case_once_and_overwrites_nothing() {
    let workspace = Workspace::with(ECHO, "");
    let add = |arguments: &str, input: &str| {
        let mut command = workspace.command(&format!("add {arguments}"));
        feed(command.current_dir(workspace.path("problems/boj1")), input.as_bytes())
    };
    add("--answer -1", "\u{feff}1\r\n").exits(0).prints("custom-1.in and .out");
    add("--answer -1", "1").exits(0).prints("custom-1.in is already there");
    add("", "1").exits(0).prints("already there");
    add("--name 반례", "2").exits(0).prints("write its expected output in").prints("반례.out");
    add("--name 반례", "3").exits(2).complains("has that name");
    add("--name ../x", "3").exits(2).complains("--name");
    add("", "").exits(2).complains("empty");
    add("--answer 2", "2").exits(0).prints("반례.in and .out");

    workspace.write(
        "problems/boj1/brute.rs",
        program(
            "let n: i8 = input.parse().unwrap(); println!(\"{}\", if n == 1 { -1 } else { n });",
        ),
    );
    add("", "07").exits(0).prints("custom-2.in and .out");
    add("", "x").exits(2).prints("custom-3.out").complains("the brute");
    let files = workspace.names("testcases/boj1");
    let texts: Vec<String> =
        files.iter().map(|it| workspace.read(&format!("testcases/boj1/{it}"))).collect();
    assert_eq!(texts, ["1\n", "-1\n", "07\n", "7\n", "x\n", "2\n", "2\n"], "{files:?}");
}

#[test]
fn add_refuses_what_a_function_could_not_be_judged_on() {
    let workspace = Workspace::new();
    workspace.function("pub fn solution(word: String) -> String { word }");
    feed(&mut workspace.command("add pgs1"), b"1").exits(2).complains("argument 1");
    feed(&mut workspace.command("add pgs1 --answer a"), b"\"a\"").exits(2).complains("not JSON");
    assert_eq!(workspace.names("testcases/pgs1"), [""; 0]);
}

#[test]
fn inputs_and_answers_in_folders_of_their_own_are_compared() {
    let workspace = Workspace::with(ECHO, "");
    for (input, answer) in [
        ("in/1.in", "out/1.out"),
        ("day/Input/easy/2.in", "day/Output/easy/2.ans"),
        ("in/3.txt", "out/3.txt"),
        ("inputs/input4.txt", "answers/output4.txt"),
        ("in/5.in", "in/5.out"),
    ] {
        workspace.write(&format!("testcases/boj1/{input}"), "1");
        workspace.write(&format!("testcases/boj1/{answer}"), "2");
    }
    for stray in ["in/notes.txt", "out/notes2.txt", "out/5.out", "other/out/1.out"] {
        workspace.write(&format!("testcases/boj1/{stray}"), "1");
    }

    let run = workspace.judge("test --json");
    assert_eq!(run.exits(2).field("verdict"), [&["WA"; 5][..], &["UNSURE"; 2]].concat());
    assert_eq!(run.stderr.matches("is not judged").count(), 4, "{}", run.stderr);
}

#[test]
fn a_part_of_a_case_is_unsure_wherever_it_lies_and_a_dot_folder_parks_a_case() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");
    workspace.case(".parked/2", "1", "2");
    for (file, text) in [("a.out", ""), ("raw/b.in", "1"), ("raw/b.ans", "1"), ("raw/b.out", "2")] {
        workspace.write(&format!("testcases/boj1/{file}"), text);
    }

    let run = workspace.judge("test");
    run.exits(2).prints("2 AC, 2 UNSURE").omits("parked");
    run.prints("a.out is not judged: it has no input; add a.in");
    run.prints("b.out is not judged: raw/b.ans is there too");
    assert_eq!(workspace.judge("copy 1 --stdout").exits(2).stdout, "");
}

#[cfg(target_os = "linux")]
#[test]
fn what_cannot_be_read_is_unsure_and_stops_no_other_case() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("raw/1", "1", "1");
    let make_odd_files = r"mkfifo a.in && ln -s absent b.in && touch $(printf '\260\241').in";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", make_odd_files]);

    Run::of(shell.current_dir(workspace.path("testcases/boj1/raw"))).exits(0);
    assert_eq!(workspace.verdicts(), "AC UNSURE UNSURE UNSURE");

    Run::of(shell.current_dir(workspace.path("testcases/boj1"))).exits(0);
    workspace.judge("test").exits(2).prints("1 AC, 6 UNSURE");
}

#[test]
fn a_misnamed_answer_makes_its_case_unsure_and_gets_the_right_name() {
    for (input, misnamed) in [
        ("2.in", "2.log"),
        ("2.in", "2.txt"),
        ("data/2.in", "data/2.a"),
        ("in/2.in", "out/2.txt"),
        ("in/2.in", "out/2.sol"),
    ] {
        let workspace = Workspace::with(ECHO, "");
        workspace.write(&format!("testcases/boj1/{input}"), "1");
        workspace.write("testcases/boj1/2.py", "print(1)");
        workspace.write("testcases/boj1/20.txt", "a note");
        workspace.write("testcases/boj1/2.png", b"\x89PNG\r\n\x1a\n");
        workspace.write("testcases/boj1/a.out", b"\x7fELF\x02\0");
        workspace.case("z", "1", "1");
        assert_eq!(workspace.verdicts(), "RAN AC");

        workspace.write(&format!("testcases/boj1/{misnamed}"), "2");
        workspace.judge("test").exits(2).prints("rename it to 2.out").prints("1 AC, 1 UNSURE");
    }
}

#[test]
fn a_pair_as_another_tool_writes_it_stops_a_wrong_solution() {
    for (input, answer) in
        [("main_input0.txt", "main_output0.txt"), ("in1", "out1"), ("2.in.txt", "2.out.txt")]
    {
        let workspace = Workspace::with(ECHO, "");
        workspace.case("sample", "1", "1");
        workspace.write(&format!("testcases/boj1/{input}"), "1");
        workspace.write(&format!("testcases/boj1/{answer}"), "2");

        workspace.judge("copy 1 --stdout").exits(1).complains("1 AC, 1 WA").omits("warning");
    }
}
