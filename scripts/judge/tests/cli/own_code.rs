//! Templates of the user's own, old solutions, and second attempts.

use crate::support::*;

#[test]
fn a_template_comes_from_the_flag_or_else_the_workspace() {
    let workspace = Workspace::new();
    let manifest =
        workspace.read("Cargo.toml") + "[workspace.metadata.judge]\ntemplate = 'mine.rs'\n";
    workspace.write("Cargo.toml", manifest);
    workspace.judge("new 1").exits(2).complains("mine.rs: cannot read the template");
    workspace.judge("new 1 --template none.rs").exits(2).complains("none.rs");
    workspace.judge("new 1 --template none.rs --fast").exits(2).complains("only one of");
    assert_eq!([workspace.names("problems"), workspace.names("testcases")], [[""; 0]; 2]);

    workspace.write("mine.rs", ECHO);
    workspace.write("1753 - 최단경로.rs", "\u{feff}// old\r\n");
    for command in ["new 1", "new 2 --fast", "new pgs3"] {
        Run::of(workspace.command(command).current_dir(workspace.path("problems"))).exits(0);
    }
    Run::of(workspace.command("new 4 --template").arg("1753 - 최단경로.rs")).exits(0);
    let main = |id: &str| workspace.read(&format!("problems/{id}/src/main.rs"));
    assert_eq!([main("boj1"), main("boj4")], [ECHO, "\u{feff}// old\r\n"]);
    assert!(main("boj2").contains("mod stdio") && main("pgs3").contains("mod harness"));
}

#[test]
fn problems_without_cases_are_counted_in_one_line_and_compiled_when_named() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");
    for number in 2..=30 {
        workspace.problem(&format!("boj{number}"), "fn main() { oops }", "");
    }
    let run = workspace.judge("test");
    assert_eq!(run.exits(0).complains("29 problems have no cases").stderr.lines().count(), 1);
    workspace.judge("test 2").exits(2).prints("`oops`").complains("boj2 has no cases");
}

#[test]
fn a_second_attempt_starts_with_the_firsts_settings_helpers_and_cases() {
    let workspace = Workspace::with(ECHO, "time-limit-ms = 777 # mine");
    workspace.case("secret/1", "5", "5");
    workspace.write("problems/boj1/brute.py", "print(5)");
    workspace.judge("new 1 --fast").exits(2).complains("judge new boj1-2 --fast");
    workspace.judge("new boj1-2 --fast").exits(0).prints("cases of boj1");
    workspace.judge("test boj1-2").exits(0).prints("boj1-2 (777 ms").prints("AC boj1/secret/1");
    let manifest = workspace.read("problems/boj1/Cargo.toml").replace("boj1", "boj1-2");
    assert_eq!(workspace.read("problems/boj1-2/Cargo.toml"), manifest);
    assert_eq!(workspace.read("problems/boj1-2/brute.py"), "print(5)");
    workspace.judge("copy boj1-2 --stdout").exits(0).complains("acmicpc.net/submit/1\n");

    workspace.function("pub fn solution(mut words: Vec<String>) -> u8 { words.clear(); 0 }");
    workspace.judge("new pgs1-dp").exits(0);
    assert!(workspace.read("problems/pgs1-dp/src/main.rs").contains("(words: Vec<String>) -> u8"));
}

#[test]
fn the_workspace_can_name_a_built_in_template_unless_a_file_has_that_name() {
    let workspace = Workspace::new();
    let manifest = workspace.read("Cargo.toml") + "[workspace.metadata.judge]\ntemplate = ";
    let new = |id: &str, template: &str| {
        workspace.write("Cargo.toml", format!("{manifest}{template:?}"));
        workspace.judge(&format!("new {id}")).exits(0);
        workspace.read(&format!("problems/{id}/src/main.rs"))
    };

    assert!(new("a", "tiny").ends_with(TINY));
    assert!(new("b", "fast").ends_with(FAST));
    assert!(new("pgs1", "tiny").contains("mod harness"));

    workspace.write("tiny", ECHO);
    assert!(new("c", "tiny").ends_with(TINY));
    assert_eq!(new("d", "./tiny"), ECHO);
}

#[test]
fn an_interactive_problem_never_starts_from_the_tiny_template() {
    let workspace = Workspace::new();
    workspace.write("page.json", r#"{"url":"https://acmicpc.net/problem/1","interactive":true}"#);
    workspace.judge("new --tiny --from page.json").exits(0).prints("used the default template");

    workspace
        .write("Cargo.toml", workspace.read("Cargo.toml") + "metadata.judge.template = 'tiny'");
    workspace.judge("new boj1-2").exits(0);

    for id in ["boj1", "boj1-2"] {
        assert!(workspace.read(&format!("problems/{id}/src/main.rs")).ends_with(DEFAULT));
    }
}

#[test]
fn a_problem_inherits_nothing_from_one_that_only_shares_the_start_of_its_name() {
    let workspace = Workspace::new();
    workspace.problem("sum", ECHO, "url = 'https://a.example/sum'\ntime-limit-ms = 777");
    workspace.case_of("sum", "old", "1", "1");
    workspace.write(
        "page.json",
        r#"{"url":"https://b.example/x","tests":[{"input":"2","output":"2"}]}"#,
    );

    workspace.judge("new sum-digits").exits(0);
    workspace.judge("import sum-digits page.json").exits(0);
    workspace.judge("new sum-2 --from page.json").exits(0);
    for id in ["sum-digits", "sum-2"] {
        assert_eq!(workspace.names(&format!("testcases/{id}")), ["sample-1.in", "sample-1.out"]);
        assert!(!workspace.read(&format!("problems/{id}/Cargo.toml")).contains("777"));
    }

    for id in ["sum-3", "sum-fast"] {
        workspace.judge(&format!("new {id}")).exits(0).prints("cases of sum\n");
    }
}

#[test]
fn a_second_solution_gets_its_helpers_modules_and_not_the_first_solutions() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "2");
    for (file, text) in [
        ("checker.rs", "mod rules;\n#[path = \"src/shared.rs\"] mod shared;\nfn main() { rules::deep::a(); shared::b() }"),
        ("rules/mod.rs", "pub mod deep;"),
        ("rules/deep.rs", "pub fn a() {}"),
        ("src/shared.rs", "pub fn b() { std::process::exit(2) }"),
        ("src/lib.rs", ""),
        ("tools/graphs.py", ""),
    ] {
        workspace.write(&format!("problems/boj1/{file}"), text);
    }

    workspace.judge("new boj1-greedy").exits(0);
    workspace.judge("test boj1-greedy").exits(1).prints("1 PE");
    assert_eq!(workspace.names("problems/boj1-greedy/src"), ["main.rs", "shared.rs"]);
    assert_eq!(workspace.names("problems/boj1-greedy/tools"), ["graphs.py"]);
}

#[test]
fn the_header_of_an_own_template_is_filled_in() {
    let workspace = Workspace::new();
    let code = "// {id}\r\nconst A: &str = \"\r\n//! {id}\";\r\nfn main() { let id = 1; print!(\"{id}\") }";
    let template =
        |header: &str| format!("\u{feff}// {{id}}\r\n#![allow(unused)]\r\n//! {header}\r\n{code}");
    workspace.write("mine.rs", template("{id} {title} <{url}> {other}"));
    workspace.write("page.txt", "7번\n{url} 셈\n시간 제한\n1 초\n예제 입력\n1\n예제 출력\n1");

    workspace.judge("new --from page.txt --template mine.rs").exits(0);
    workspace.judge("new 7-dp --template mine.rs").exits(0);
    for id in ["boj7", "boj7-dp"] {
        let header = format!("{id} {{url}} 셈 <https://www.acmicpc.net/problem/7> {{other}}");
        assert_eq!(workspace.read(&format!("problems/{id}/src/main.rs")), template(&header));
    }
}
