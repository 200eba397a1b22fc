//! A problem is built, checked and submitted in its package's edition.

use crate::support::*;

const LET_CHAIN: &str = "fn main() { if let Some(n) = Some(1) && n > 0 { println!(\"{n}\") } }";

fn set_edition(workspace: &Workspace, id: &str, line: &str) {
    let manifest = format!("[package]\nname = '{id}'\n{line}\n");
    workspace.write(&format!("problems/{id}/Cargo.toml"), manifest);
}

#[test]
fn the_solution_and_its_helpers_follow_the_edition() {
    let workspace = Workspace::with(LET_CHAIN, "");
    workspace.write("Cargo.toml", workspace.read("Cargo.toml") + "package.edition = '2024'");
    workspace.checker("problems/boj1", "let Ok(1) = output.parse() && output == answer");
    workspace.case("1", "", "1");

    for (line, verdict) in [
        ("edition = '2024'", "AC"),
        ("edition = '2021'", "CE"),
        ("edition.workspace = true", "AC"),
        ("", "CE"),
        ("edition = { workspace = true }", "AC"),
    ] {
        set_edition(&workspace, "boj1", line);
        assert_eq!(workspace.verdicts(), verdict, "{line}");
    }
}

#[test]
fn copy_names_the_edition_and_refuses_one_that_the_judge_lacks() {
    let workspace = Workspace::with(LET_CHAIN, "");
    set_edition(&workspace, "boj1", "edition = '2024'");
    workspace.case("1", "", "1");
    workspace.judge("copy 1 --stdout").exits(0).complains("Pick Rust 2024");

    workspace
        .write("Cargo.toml", workspace.read("Cargo.toml") + "metadata.judge.judge-rustc = '1.84'");
    workspace.judge("copy 1 --stdout").exits(1).complains("has no Rust 2024");
}

#[test]
fn every_template_is_submitted_in_rust_2024_without_a_warning() {
    for flag in ["--tiny", "", "--fast"] {
        let workspace = Workspace::new();
        workspace.judge(&format!("new 1 {flag}")).exits(0);
        set_edition(&workspace, "boj1", "edition = '2024'");
        workspace.case("1", "7", "7");

        workspace.judge("copy 1 --stdout").exits(0).omits("warning");
    }
}

#[test]
#[ignore = "needs clippy"]
fn the_check_for_newer_rust_reads_rust_2024() {
    let workspace = Workspace::with(&LET_CHAIN.replace("Some(1)", "vec![1].pop_if(|_| true)"), "");
    workspace
        .write("Cargo.toml", workspace.read("Cargo.toml") + "metadata.judge.judge-rustc = '1.85'");
    set_edition(&workspace, "boj1", "edition = '2024'");
    workspace.case("1", "", "1");

    let run = Run::of(workspace.command("copy 1 --stdout").env_remove("RUSTC"));
    assert_eq!(run.exits(1).complains("1 AC").complains("stable since `1.86.0`").stdout, "");
}

#[test]
#[ignore = "needs the wasm target and node"]
fn a_function_in_rust_2024_becomes_javascript() {
    let workspace = Workspace::new();
    workspace.function(
        "pub fn solution(n: i64) -> bool { if let 1 = n && n > 0 { true } else { false } }",
    );
    set_edition(&workspace, "pgs1", "edition = '2024'");
    workspace.case_of("pgs1", "1", "1", "true");

    workspace.judge("copy pgs1 --stdout").exits(0).complains("passes every case on Node");
}

#[cfg(unix)]
#[test]
fn a_nightly_compiler_takes_no_unstable_feature() {
    let workspace = Workspace::with(&format!("#![feature(never_type)] {ECHO}"), "");
    workspace.case("1", "1", "1");
    // As a nightly one does, it allows features unless the variable says otherwise.
    workspace.script("bin/nightly", "RUSTC_BOOTSTRAP=${RUSTC_BOOTSTRAP:-1} exec rustc \"$@\"");

    let run =
        Run::of(workspace.command("copy 1 --stdout").env("RUSTC", workspace.path("bin/nightly")));
    assert_eq!(run.exits(1).complains("CE").stdout, "");
}

#[test]
fn an_older_edition_is_built_as_it_is_stated() {
    let workspace =
        Workspace::with("fn main() { for n in [1].into_iter() { println!(\"{}\", *n) } }", "");
    workspace.case("1", "", "1");

    for year in ["2015", "2018"] {
        set_edition(&workspace, "boj1", &format!("edition = '{year}'"));
        workspace.judge("copy 1 --stdout").exits(0).complains(&format!("Pick Rust {year}"));
    }

    set_edition(&workspace, "boj1", "edition = '2012'");
    workspace.judge("test").exits(2).complains("Cargo.toml:3").complains("2024");
}
