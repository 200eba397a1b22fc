use crate::support::*;

const SOURCE: &str = "\u{feff}// 한글 주석\r\nfn main() { println!(\"1\") }";

#[test]
fn stdout_is_the_source_byte_for_byte_and_only_after_a_pass() {
    let workspace = Workspace::with(SOURCE, "");
    assert_eq!(workspace.judge("copy 1 --stdout").exits(2).complains("has no cases").stdout, "");
    workspace.case("1", "", "1");
    let run = workspace.judge("copy 1 --stdout");
    assert_eq!(
        run.exits(0).complains("Rust 2021").complains("acmicpc.net/submit/1").stdout,
        SOURCE
    );
    workspace.case("2", "", "2");
    assert_eq!(workspace.judge("copy 1 --stdout").exits(1).complains("--force").stdout, "");
    assert_eq!(workspace.judge("copy 1 --stdout --force").exits(0).stdout, SOURCE);
}

#[test]
fn a_source_over_512_kb_is_refused() {
    let workspace = Workspace::with(&format!("{SOURCE}\n// {}", "x".repeat(512 * 1024)), "");
    workspace.case("1", "", "1");
    assert_eq!(workspace.judge("copy 1 --stdout").exits(2).complains("512 KB").stdout, "");
    workspace.judge("copy 1 --stdout --force").exits(0).prints("fn main");
}

#[test]
fn cases_that_only_ran_are_not_enough() {
    let workspace = Workspace::with(SOURCE, "");
    workspace.write("testcases/boj1/1.in", "");
    assert_eq!(workspace.judge("copy 1 --stdout").exits(2).stdout, "");

    workspace.case("2", "", "1");
    workspace.judge("copy 1 --stdout").exits(0);
}

#[cfg(unix)]
#[test]
fn hangul_reaches_whichever_clipboard_program_works() {
    let workspace = Workspace::with(SOURCE, "");
    workspace.case("1", "", "1");
    let tools = ["pbcopy", "wl-copy", "xclip", "xsel", "powershell.exe", "clip.exe"];
    let break_all =
        || tools.iter().for_each(|tool| workspace.script(&format!("bin/{tool}"), "exit 1"));
    let copy = || Run::of(workspace.command("copy 1").env("PATH", workspace.path_with_bin()));
    break_all();
    copy().exits(2).complains("no clipboard").complains("judge copy boj1 --stdout");
    for tool in tools {
        break_all();
        workspace.script(&format!("bin/{tool}"), "cat >\"$0.got\"");
        copy().exits(0).prints("Copied");
        let expected: Vec<u8> = match tool {
            "clip.exe" => SOURCE.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => SOURCE.into(),
        };
        assert_eq!(std::fs::read(workspace.path(&format!("bin/{tool}.got"))).unwrap(), expected);
    }
}

#[cfg(unix)]
#[test]
fn only_a_missing_wasm_target_gets_the_rustup_command() {
    let workspace = Workspace::new();
    workspace.function("pub fn solution(n: i32) -> i32 { n }");
    workspace.case_of("pgs1", "1", "1", "1");
    // An empty sysroot is how a compiler without the target looks.
    workspace.script(
        "bin/bare",
        r#"case "$*" in *wasm32*) exec rustc --sysroot . "$@";; esac; exec rustc "$@""#,
    );
    let run = Run::of(workspace.command("copy pgs1 --stdout").env("RUSTC", "bin/bare"));
    run.exits(2).complains("rustup target add wasm32-unknown-unknown");

    workspace.script(
        "bin/full",
        r#"case "$*" in *target-libdir*) exec echo .;; *wasm32*) echo no space >&2; exit 1;; esac; exec rustc "$@""#,
    );
    let run = Run::of(workspace.command("copy pgs1 --stdout").env("RUSTC", "bin/full"));
    run.exits(2).complains("no space").omits("rustup");
}

#[test]
fn a_forgotten_eprintln_gets_a_warning() {
    for (source, warns) in
        [(SOURCE.into(), false), (SOURCE.replace("{ p", "{ eprintln!(); p"), true)]
    {
        let workspace = Workspace::with(&source, "");
        workspace.case("1", "", "1");
        assert_eq!(workspace.judge("copy 1 --stdout").exits(0).stderr.contains("eprintln!"), warns);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs clippy"]
fn an_item_newer_than_the_judges_rust_is_refused() {
    let source = "#![allow(clippy::all)]\nmod math;\nfn main() { let unused = 1; println!(\"{}\", math::root()) }";
    let workspace = Workspace::with(source, "");
    workspace.write("problems/boj1/src/math.rs", "\npub fn root() -> u32 { 4u32.isqrt() }");
    workspace.case("1", "", "2");
    let root = workspace.read("Cargo.toml") + "[workspace.metadata.judge]\njudge-rustc = ";
    let copy = |flags: &str| {
        let mut command = workspace.command(&format!("copy 1 --stdout {flags}"));
        Run::of(command.env_remove("RUSTC").env("PATH", workspace.path_with_bin()))
    };
    workspace.write("Cargo.toml", format!("{root}'1.84'"));
    copy("").exits(0).omits("1.84");
    workspace.write("Cargo.toml", format!("{root}'1.83'"));
    let run = copy("");
    assert_eq!(
        run.exits(1).complains("isqrt").complains("src/math.rs:2:").complains("1.84").stdout,
        ""
    );
    copy("--force").exits(0).prints("isqrt");
    workspace.script("bin/clippy-driver", "exit 1");
    copy("").exits(0).complains("last seen on 1.83").complains("not checked");
}

#[test]
fn a_source_that_does_not_compile_is_not_blamed_on_clippy() {
    let workspace = Workspace::with("fn main() { oops }", "");
    workspace
        .write("Cargo.toml", workspace.read("Cargo.toml") + "metadata.judge.judge-rustc = '1.60'");
    workspace.case("1", "", "");

    workspace.judge("copy 1 --stdout --force").exits(0).prints("oops").omits("clippy");
}
