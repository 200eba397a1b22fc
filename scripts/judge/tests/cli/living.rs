//! A workspace that is kept for long: in git, and in an editor.

use crate::support::*;

/// From `judge init`, with boj1 and one case.
fn started() -> Workspace {
    let workspace = Workspace::bare();
    workspace.judge("init").exits(0);
    workspace.judge("new 1 --tiny").exits(0);
    workspace.case("1", "1", "1");
    workspace
}

#[test]
fn a_folder_that_is_no_problem_stops_neither_cargo_nor_judge() {
    let workspace = started();
    for file in ["boj2/in.txt", "Gold 5/notes.md", "README.md"] {
        workspace.write(&format!("problems/{file}"), "mine");
    }

    workspace.judge("test").exits(0).omits("boj2").omits("warning");
    workspace.judge("test 2").exits(2).complains("no problem \"boj2\"");
    let mut inside = workspace.cargo("run -q");
    assert_eq!(
        feed(inside.current_dir(workspace.path("problems/boj1")), b"7").exits(0).stdout,
        "7\n"
    );

    workspace.judge("new 2 --tiny").exits(0);
    assert_eq!(workspace.read("problems/boj2/in.txt"), "mine");
    assert_eq!(feed(&mut workspace.cargo("run -q -p boj2"), b"7").exits(0).stdout, "7\n");
}

#[test]
fn a_solution_that_has_lost_its_manifest_is_reported_and_never_overwritten() {
    let workspace = started();
    workspace.write("problems/boj2/src/main.rs", "mine");

    workspace.judge("test").exits(2).complains("Cargo.toml");
    workspace.judge("new 2").exits(2).complains("already exists");
}

#[test]
fn the_editors_tasks_name_a_problem_by_any_of_its_files() {
    let workspace = started();
    workspace.problem("boj2", "oops", "");
    let tasks = workspace.read(".vscode/tasks.json");

    for (command, flags, said) in [("test", "", "1 AC"), ("copy", "--stdout", "fn solve")] {
        assert!(tasks.contains(&format!(r#"["{command}", "${{file}}"]"#)));
        for file in ["problems/boj1/src/main.rs", "testcases/boj1/1.in"] {
            let mut task = workspace.command(&format!("{command} {flags}"));
            Run::of(task.arg(workspace.path(file))).exits(0).prints(said);
        }
    }
}

#[test]
#[ignore = "needs node"]
fn the_editors_problem_matchers_find_a_compile_error() {
    let workspace = started();
    workspace.problem("boj2", "fn main() {\n    missing();\n}", "");
    workspace.write("output", &workspace.judge("test 2").stdout);

    // The editor's patterns are JavaScript's, and match lines that follow each other.
    let script = r#"const lines = fs.readFileSync("output", "utf8").split("\n");
        for (const { problemMatcher: { pattern } } of require("./.vscode/tasks.json").tasks) {
            if (!pattern) continue;
            const [what, where] = pattern;
            const at = lines.findIndex(line => line.match(what.regexp));
            const place = lines[at + 1].match(where.regexp);
            console.log(lines[at].match(what.regexp)[what.code], place[where.file], place[where.line]);
        }"#;
    let mut node = std::process::Command::new("node");
    let run = Run::of(node.args(["-e", script]).current_dir(&workspace.root));
    assert_eq!(run.exits(0).stdout, "E0425 problems/boj2/src/main.rs 2\n".repeat(4));
}

#[test]
fn init_keeps_the_editors_settings_that_are_there() {
    let workspace = Workspace::bare();
    workspace.write(".vscode/settings.json", "mine");
    workspace.judge("init").exits(0);

    assert_eq!(workspace.read(".vscode/settings.json"), "mine");
    assert_eq!(workspace.names(".vscode"), ["settings.json", "tasks.json"]);
}

#[test]
#[ignore = "needs this repository's own settings"]
fn init_gives_what_this_repository_has() {
    let workspace = started();

    for file in [
        "Cargo.toml",
        ".gitignore",
        ".gitattributes",
        ".vscode/settings.json",
        ".vscode/tasks.json",
    ] {
        let ours = std::fs::read_to_string(repository().join(file)).unwrap();
        let as_installed = ours
            .replace(", \"scripts/judge\"", "")
            .replace("\"cargo\",\n      \"args\": [\"judge\", ", "\"judge\",\n      \"args\": [");
        assert!(as_installed.starts_with(&workspace.read(file)), "{file}");
    }
}

#[test]
fn cargo_keeps_the_variables_for_a_debugger_and_no_incremental_files() {
    let workspace = started();
    let mut build = workspace.cargo("build --verbose");
    build.env_remove("CARGO_INCREMENTAL");

    Run::of(&mut build).exits(0).complains("debuginfo=2").omits("incremental=");
}

#[test]
fn a_bracket_in_the_path_gets_a_warning() {
    let outer = Workspace::bare();
    Run::of(outer.command("init").arg("[백준] 풀이/rust")).exits(0).complains("\"[백준] 풀이\"");

    let workspace = Workspace { root: outer.path("[백준] 풀이/rust") };
    workspace.judge("new 1").exits(0).complains("cargo finds no problem");
    workspace.judge("test").complains("cargo finds no problem");
}

#[test]
fn a_member_that_is_gone_gets_a_warning() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");
    workspace.write(
        "Cargo.toml",
        "[workspace]\nmembers = [\"problems/*/src/..\", \"problems/boj1\", \"problems/x\"]\n",
    );
    workspace
        .judge("test")
        .exits(0)
        .complains("Cargo.toml:2: members lists \"problems/x\", which is gone");

    workspace.problem("x", ECHO, "");
    assert_eq!(workspace.judge("test 1").exits(0).stderr, "");
}

#[test]
fn a_binary_that_is_not_main_is_an_error() {
    let workspace = Workspace::with(ECHO, "[[bin]]\nname = \"boj1\"\npath = \"src/other.rs\"");
    workspace.case("1", "1", "1");
    workspace
        .judge("test")
        .exits(2)
        .complains("cargo runs src/other.rs, but only src/main.rs is judged");

    workspace.settings("boj1", "[[bin]]\npath = \"./src/main.rs\"\n[[bin]]\npath = \"brute.rs\"");
    assert_eq!(workspace.judge("test").exits(0).stderr, "");
}

#[test]
fn a_second_solution_has_binaries_that_cargo_can_run() {
    let workspace = Workspace::with(ECHO, "");
    let manifest =
        "[package]\nname = 'boj1'\nedition = '2021'\ndefault-run = 'boj1'\n[[bin]]\nname = 'alt'";
    workspace.write("problems/boj1/Cargo.toml", manifest);
    workspace.write("problems/boj1/src/bin/alt.rs", "fn main() {}");

    workspace.judge("new boj1-2 --tiny").exits(0);
    assert_eq!(feed(&mut workspace.cargo("run -q -p boj1-2"), b"7").exits(0).stdout, "7\n");
}
