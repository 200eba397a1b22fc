use crate::support::*;

#[test]
fn a_file_that_leans_on_anything_else_is_a_compile_error() {
    let workspace = Workspace::with("", "");
    workspace.write("problems/boj1/src/other.rs", "pub fn run() {}");
    workspace.case("1", "", "");
    let absolute = workspace.path("problems/boj1/src/other.rs");
    for (source, cause) in [
        (
            format!("include!({absolute:?}); fn main() {{ run() }}"),
            "other.rs, which the judge will not have",
        ),
        ("include!(\"other.rs\"); fn main() { run() }".into(), "hint: include!"),
        ("fn main() { env!(\"CARGO_PKG_NAME\"); }".into(), "not defined at compile time"),
        ("fn main() { env!(\"PATH\"); }".into(), "the variable PATH"),
    ] {
        workspace.problem("boj1", &source, "");
        workspace.judge("test").exits(1).prints("CE").prints(cause);
    }
}

#[test]
fn a_file_beside_the_workspace_cannot_be_read_at_run_time() {
    let workspace = Workspace::with("fn main() { std::fs::read(\"Cargo.toml\").unwrap(); }", "");
    workspace.case("1", "", "");
    assert_eq!(workspace.verdicts(), "RE");
}

#[test]
fn an_edit_that_keeps_the_size_and_the_time_is_still_noticed() {
    let workspace = Workspace::with("fn main() { println!(\"1\") }", "");
    workspace.case("1", "", "1");
    assert_eq!(workspace.verdicts(), "AC");
    let main = workspace.path("problems/boj1/src/main.rs");
    let before = main.metadata().unwrap().modified().unwrap();
    workspace.problem("boj1", "fn main() { println!(\"2\") }", "");
    std::fs::File::options().write(true).open(main).unwrap().set_modified(before).unwrap();
    assert_eq!(workspace.verdicts(), "WA");
    assert_eq!(workspace.names("target/judge/bin/boj1/solution").len(), 1);
}

#[cfg(unix)]
#[test]
fn only_a_new_source_or_compiler_is_compiled() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");
    let wrapper = r#"if [ "$1" = -vV ]; then cat "${0%/*}/release"; else echo "$*" >>"${0%/*}/log"; fi; exec rustc "$@""#;
    workspace.script("tools/rustc", wrapper);
    workspace.write("tools/release", "one\n");
    let compiles = || {
        Run::of(workspace.command("test").env("RUSTC", "tools/rustc")).exits(0);
        workspace.read("tools/log").lines().count()
    };
    assert_eq!(compiles(), 1);
    assert!(workspace.read("tools/log").starts_with("--edition 2021 -O "));
    workspace.problem("boj1", ECHO, "memory-limit-mb = 99");
    assert_eq!(compiles(), 1);
    workspace.write("tools/release", "two\n");
    assert_eq!(compiles(), 2);
}

#[test]
fn a_missing_compiler_is_the_runners_trouble() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");
    Run::of(workspace.command("test").env("RUSTC", "no-such-rustc"))
        .exits(2)
        .complains("no-such-rustc");
}

#[test]
fn several_runs_at_once_all_work() {
    let workspace = Workspace::with(ECHO, "");
    (0..10).for_each(|number| {
        workspace.case(&number.to_string(), number.to_string(), number.to_string())
    });
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| {
                assert!(workspace.judge("test").exits(0).stdout.ends_with("passed: 10 AC\n"))
            });
        }
    });
}

#[cfg(unix)]
#[test]
fn a_missing_linker_is_the_runners_trouble_and_a_missing_symbol_is_not() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");
    workspace.script("bin/unlinked", r#"exec rustc -Clinker=no-such-linker "$@""#);
    let run = Run::of(workspace.command("test").env("RUSTC", "bin/unlinked"));
    run.exits(2).complains("no-such-linker").omits("CE");
    workspace.problem(
        "boj1",
        "extern \"C\" { fn absent(); } fn main() { unsafe { absent() } }",
        "",
    );
    assert_eq!(workspace.verdicts(), "CE");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_the_runners_trouble() {
    let source = r#"fn main() { println!("{}", "x".repeat(100_000)) }"#;
    let workspace = Workspace::with(source, "");
    workspace.write("problems/boj1/generator.rs", source);
    workspace.write("problems/boj1/brute.rs", source);
    workspace.case("1", "", "x".repeat(100_000));
    workspace.judge("stress 1 --runs 1").omits("the disk is full");
    workspace.case("1", "", "");

    // All is built by now. A limit on the size of files stands in for the disk.
    for command in ["test", "stress 1 --runs 1"] {
        let script = format!("trap '' XFSZ; ulimit -f 8; exec \"$0\" {command}");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_judge")]).current_dir(&workspace.root);

        let run = Run::of(&mut shell);
        run.exits(2).complains("the disk is full").omits("RE").omits("the generator");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_disk_with_room_for_only_an_empty_program_gives_no_compile_error() {
    let large = "static A: [u8; 4 << 20] = [1; 4 << 20]; fn main() { std::hint::black_box(&A); }";
    let workspace = Workspace::with(large, "");
    workspace.case("1", "", "");
    workspace.script("bin/cramped", r#"trap '' XFSZ; ulimit -f 3000; exec rustc "$@""#);

    let run = Run::of(workspace.command("test").env("RUSTC", "bin/cramped"));
    run.exits(2).complains("cannot build even an empty program").omits("CE");
}

#[cfg(unix)]
#[test]
fn the_compiler_runs_in_the_workspace_wherever_target_and_the_user_are() {
    let elsewhere = Workspace::bare();
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");
    std::os::unix::fs::symlink(&elsewhere.root, workspace.path("target")).unwrap();
    workspace.write("rust-toolchain.marker", "");
    workspace.script("bin/pinned", r#"[ -f rust-toolchain.marker ] && exec rustc "$@""#);
    let mut command = workspace.command("test");
    command.env("RUSTC", workspace.path("bin/pinned")).env("JUDGE_WORKSPACE", &workspace.root);
    Run::of(command.current_dir(&elsewhere.root)).exits(0);
}

#[cfg(unix)]
#[test]
fn the_test_script_asks_for_the_workspaces_toolchain() {
    let folder = Workspace::bare();
    folder.script("bin/rustup", r#"[ -d scripts/judge ] && echo "1.90 (directory override)""#);
    folder.script("bin/cargo", r#"echo "<$RUSTUP_TOOLCHAIN> $*""#);
    let mut script = std::process::Command::new(repository().join("scripts/test.sh"));
    script.arg("1").current_dir(&folder.root).env("PATH", folder.path_with_bin());
    Run::of(&mut script).exits(0).prints("<1.90> run").prints("-- test 1\n");
}

#[cfg(target_os = "linux")]
#[test]
fn the_judges_build_is_small_and_the_debug_build_keeps_the_files_beside_it() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "2");
    let wrapper =
        r#"for word; do case $word in */Main) touch "$word.pdb";; esac; done; exec rustc "$@""#;
    workspace.script("bin/msvc", wrapper);
    let test = || Run::of(workspace.command("test").env("RUSTC", "bin/msvc"));
    let build = |slot: &str| {
        let slot = format!("target/judge/bin/boj1/{slot}");
        workspace.names(&slot).pop().map(|hash| workspace.path(&format!("{slot}/{hash}")))
    };
    test().exits(1);
    assert!(build("debug").unwrap().join("Main.pdb").exists());
    assert!(!build("solution").unwrap().join("Main.pdb").exists());
    assert!(build("solution").unwrap().join("Main").metadata().unwrap().len() < 600_000);
    workspace.problem("boj1", "fn main() { println!(\"2\") }", "");
    test().exits(0);
    assert_eq!(build("debug"), None);
}
