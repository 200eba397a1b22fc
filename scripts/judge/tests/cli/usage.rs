use crate::support::*;

#[test]
fn every_command_has_help_and_mistakes_get_a_suggestion() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("sample-1", "1", "1");
    let overview = workspace.judge("--help");
    let listed =
        overview.exits(0).prints("  test ").stdout.lines().filter(|line| line.starts_with("  "));
    for command in listed.map(|line| line.split_whitespace().next().unwrap()) {
        workspace
            .judge(&format!("{command} --help"))
            .exits(0)
            .prints(&format!("Usage: judge {command}"));
    }
    workspace.judge("--version").exits(0).prints(env!("CARGO_PKG_VERSION"));
    for (typed, advice) in [
        ("tset", "did you mean test?"),
        ("test --jsno", "did you mean --json?"),
        ("test bjo1", "did you mean boj1? Create it with: judge new bjo1"),
        ("test --case sample1", "did you mean sample-1?"),
        ("test --case", "--case needs a value"),
    ] {
        assert_eq!(workspace.judge(typed).exits(2).complains(advice).stdout, "");
    }
    Workspace::bare().judge("test").exits(2).complains("judge init");
}

#[test]
fn a_problem_is_found_by_number_url_path_or_the_current_folder() {
    let workspace = Workspace::new();
    for id in ["boj7", "pgs8", "boj9", "pgs9"] {
        workspace.problem(id, ECHO, "");
        workspace.case_of(id, "1", "1", "1");
    }
    for (name, id) in [
        ("BOJ7", "boj7"),
        ("8", "pgs8"),
        ("https://acmicpc.net/problem/7/", "boj7"),
        ("./problems/boj7/", "boj7"),
    ] {
        assert_eq!(workspace.judge(&format!("test {name} --json")).field("problem"), [id]);
    }
    let inside =
        Run::of(workspace.command("test --json").current_dir(workspace.path("problems/boj7/src")));
    assert_eq!(inside.field("problem"), ["boj7"]);
    workspace.judge("test 9").exits(2).complains("boj9 or pgs9");
    workspace.problem("cf954g", ECHO, "");
    workspace.judge("test 0").exits(2).omits("cf954g");
    let copied =
        Run::of(workspace.command("copy --stdout").current_dir(workspace.path("testcases/boj7")));
    assert_eq!(copied.exits(0).stdout, ECHO);
}

#[test]
fn a_bad_setting_gives_the_file_the_line_and_the_choices() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");
    for (settings, message) in [
        (
            "time-limit = 1",
            "Cargo.toml:6: unknown setting \"time-limit\". The settings are: url, time-limit-ms,",
        ),
        (
            "\ncompare = \"line\"",
            "Cargo.toml:7: compare must be \"lines\", \"tokens\", \"exact\" or \"json\"",
        ),
        ("time-limit-ms = 0", "Cargo.toml:6: time-limit-ms must be a whole number"),
        ("float-tolerance = nan", "Cargo.toml:6: float-tolerance must be a number"),
        ("url = 'a'\nurl = 'b'", "Cargo.toml:7: url is set twice"),
        (
            "[package.metadata.jugde]\ntime-limit-ms = 5",
            "Cargo.toml:7: time-limit-ms has no effect here",
        ),
    ] {
        workspace.settings("boj1", settings);
        workspace.judge("test").exits(2).complains(message);
    }
}

#[test]
fn settings_are_read_however_the_toml_is_written() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");
    let manifest = "\u{feff}[package]\r\ndescription = '제목' # note\r\nmetadata.judge = { \"time-limit-ms\" = 1_500 }";
    workspace.write("problems/boj1/Cargo.toml", manifest);
    workspace.judge("test").exits(0).prints("boj1 제목 (1500 ms, 256 MB assumed)");
}

#[test]
fn a_setting_without_effect_is_an_error_and_another_tools_key_is_no_setting() {
    let others = "[features]\ncompare = []\n[package.metadata.other]\nkind = 'special'\ntime-limit = 1\n\
        [package.metadata]\nkind = 'dp'\ntime-limit = '1 s'\ncompare = 'with 1001'\ntemplate = 'segtree'";
    let workspace = Workspace::with(ECHO, others);
    workspace.case("1", "1", "1");
    assert_eq!(workspace.judge("test").exits(0).stderr, "");

    for (line, error) in [
        ("time_limit_ms = 5", "Cargo.toml:2: time_limit_ms has no effect"),
        ("memoryLimit = 5", "put memory-limit-mb under [package.metadata.judge]"),
        ("metadata.boj.time-limit-ms = 5", "has no effect"),
        ("metadata.kind = 'special'", "has no effect"),
        ("metadata.template = 'fast'", "has no effect"),
        ("judge-rustc = '1.80'", "under [workspace.metadata.judge]"),
        ("metadata.judge.float-tolerance = 1e-18", "Cargo.toml:2: float-tolerance is too small"),
        ("default-run = 'other'", "cargo runs other"),
        ("[[bin]]\npath = 'src/other.rs'", "cargo runs src/other.rs"),
    ] {
        workspace.write("problems/boj1/Cargo.toml", format!("[package]\n{line}"));
        workspace.judge("test").exits(2).complains(error).omits("AC");
    }

    workspace.settings("boj1", "");
    for (line, error) in [
        ("time-limit-ms = 5", "Cargo.toml:2: time-limit-ms has no effect here"),
        ("judge_rustc = '1.80'", "did you mean judge-rustc?"),
        ("judge-rustc = 'new'", "Cargo.toml:2: judge-rustc must be a version"),
        ("shared-helpers = 1", "must be a folder's path"),
        ("[workspace.metadata.jugde]\njudge-rustc = '1.80'", "has no effect"),
    ] {
        workspace.write("Cargo.toml", format!("[workspace.metadata.judge]\n{line}"));
        workspace.judge("test").exits(2).complains(error).omits("AC");
    }
}
