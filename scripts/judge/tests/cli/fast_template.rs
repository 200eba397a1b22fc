use crate::support::*;
use std::process::Command;

const TEMPLATE: &str = include_str!("../../templates/fast.rs");
const BOJ15552: &str = include_str!("../../../../problems/boj15552/src/main.rs");

/// Built with overflow checks, as `cargo run` would.
fn build(folder: &Workspace, source: &str, flags: &[&str]) -> Command {
    folder.write("main.rs", source);
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2021", "-Copt-level=1", "-Coverflow-checks", "main.rs"]).args(flags);
    Run::of(rustc.current_dir(&folder.root)).exits(0);
    Command::new(folder.path("main"))
}

#[test]
fn boj15552_and_a_new_fast_problem_have_the_templates_io() {
    let io = &TEMPLATE[TEMPLATE.find("mod io {").unwrap()..];
    let workspace = Workspace::new();
    workspace.judge("new 1 --fast").exits(0);
    assert!(BOJ15552.ends_with(io) && workspace.read("problems/boj1/src/main.rs").ends_with(io));
}

#[test]
fn its_reader_and_writer_agree_with_the_standard_library() {
    let (folder, checks) = (Workspace::bare(), include_str!("fast_template_checks.rs"));
    let run = Run::of(&mut build(&folder, &format!("{TEMPLATE}{checks}"), &["--test"]));
    run.exits(0).prints(&format!("{} passed", checks.matches("#[test]").count()));
}

#[test]
fn a_bad_token_ends_the_program_with_a_message_and_never_a_number() {
    let folder = Workspace::bare();
    let reads = r#"let n = match input.token() {
        "u8" => input.int::<u8>().into(),
        "f64" => input.float() as i64,
        _ => input.int::<i64>(),
    };"#;
    let mut program = build(&folder, &TEMPLATE.replace("let n: i64 = input.int();", reads), &[]);
    let mut bad: Vec<String> =
        ["u8 256", "u8 -1", "f64 1e999", "f64 NaN", "i64 -", "i64 --1", "i64 9223372036854775808"]
            .map(Into::into)
            .into();
    bad.extend(
        ["i64 -9223372036854775809", "i64 18446744073709551617", "i64 99999999999999999999999"]
            .map(Into::into),
    );
    // The neighbours of the digits, and others, at every place of a number.
    for place in 1..19 {
        bad.extend(["/", ":", "-", ".", "°"].map(|odd| format!("i64 {}{odd}1", "1".repeat(place))));
    }
    for input in bad {
        // With room after it a token takes the quick path, and without, the slow one.
        for padding in [0, 40] {
            let run = feed(&mut program, format!("{input}{}", " ".repeat(padding)).as_bytes());
            assert_eq!(
                run.exits(1)
                    .complains("expected")
                    .complains(input.split(' ').nth(1).unwrap())
                    .stdout,
                ""
            );
        }
    }
    feed(&mut program, b"i64 \n").exits(1).complains("main.rs:7:").complains("the input ran out");
}
