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
fn a_source_over_512_kb_gets_a_warning() {
    let workspace = Workspace::with(&format!("{SOURCE}\n// {}", "x".repeat(512 * 1024)), "");
    workspace.case("1", "", "1");
    workspace.judge("copy 1 --stdout").exits(0).complains("512 KB");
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
fn a_missing_wasm_target_gets_the_rustup_command() {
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
}
