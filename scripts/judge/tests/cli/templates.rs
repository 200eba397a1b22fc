//! One conformance suite for the stdin templates.

use crate::support::*;
use std::process::Command;

const MANUAL: &str = include_str!("../../../docs/templates.md");
const CHECKS: &str = include_str!("template_checks.rs");

fn compile(folder: &Workspace, source: &str, flags: &[&str]) -> Run {
    folder.write("main.rs", source);
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2021", "-Coverflow-checks", "main.rs"]).args(flags);
    Run::of(rustc.current_dir(&folder.root))
}

/// Built with overflow checks, as `cargo run` would.
fn build(folder: &Workspace, source: &str, flags: &[&str]) -> Command {
    compile(folder, source, flags).exits(0);
    Command::new(folder.path("main"))
}

#[test]
fn new_writes_the_template_that_was_asked_for() {
    let workspace = Workspace::new();
    workspace.judge("new 1").exits(0);
    workspace.judge("new 2 --fast").exits(0);
    workspace.judge("new 3 --tiny").exits(0);
    workspace.judge("new pgs4 --tiny").exits(2).complains("is a function");
    assert!(workspace.read("problems/boj3/src/main.rs").ends_with(TINY));

    assert!(workspace.read("problems/boj1/src/main.rs").ends_with(DEFAULT));
    assert!(workspace.read("problems/boj2/src/main.rs").ends_with(FAST));
}

#[test]
fn both_readers_pass_the_same_checks() {
    for template in [DEFAULT, FAST] {
        // A template reads only stdin, so here it gets the checks' stand-in.
        let source = format!("{template}{CHECKS}").replace("io::stdin()", "crate::checks::Source");
        let folder = Workspace::bare();
        let run = Run::of(&mut build(
            &folder,
            &with_solve(&source, "fn solve(_: &mut Input, _: &mut Output) {}"),
            &["--test", "-Copt-level=1"],
        ));
        run.exits(0).prints(&format!("{} passed", CHECKS.matches("#[test]").count()));
    }
}

#[test]
fn the_whole_vocabulary_works_beside_the_usual_imports() {
    let solve = r#"use std::io::{self, BufRead, Read, Write};
        fn solve(input: &mut Input, out: &mut Output) {
            let (n, m): (usize, usize) = input.read();
            let grid: Vec<Vec<char>> = input.vec(n);
            let edges: Vec<(usize, usize, i64)> = input.vec(m);
            writeln!(out, "{}", edges.len());
            out.list(grid.iter().map(|row| row.len()));
            out.list([""; 0]);
            out.flush();
            io::copy(&mut (&b"ab\n"[..]).take(2).lines().next().unwrap().unwrap().as_bytes(), out).unwrap();
            out.write_all(&[b'!'; 300_000]).unwrap();
            assert_eq!(out.write(&[b'\n', b'?'].repeat(300_000)).unwrap(), 600_000);
            write!(out, "{:.2}", 0.5);
            write!(out, "a").unwrap();
            write!(out, "b").expect("it writes");
            writeln!(out).ok();
            out.flush().unwrap();
            out.int(-7).bytes(" ").int(u128::MAX).bytes(b"\n");
        }"#;
    for template in [DEFAULT, FAST] {
        let folder = Workspace::bare();
        let mut program = build(&folder, &with_solve(template, solve), &["-Dwarnings"]);
        let printed = feed(&mut program, b"2 1\n#.#\n.\n1 2 -3").stdout;
        let large = "!".repeat(300_000) + &"\n?".repeat(300_000);
        assert!(printed == format!("1\n3 1\n\nab{large}0.50ab\n-7 {}\n", u128::MAX));
    }
}

#[test]
fn a_bad_value_ends_the_program_with_the_users_line_and_never_a_number() {
    let solve = r#"fn solve(input: &mut Input, out: &mut Output) {
        let n = match input.token() {
            "u8" => input.read::<(u8,)>().0.into(),
            "f32" => input.vec::<(f32,)>(1)[0].0 as i64,
            "char" => input.read::<char>() as i64,
            "i64" => input.read::<i64>(),
            _ => input.read::<Vec<char>>().len() as i64,
        };
        writeln!(out, "{n}");
    }"#;
    let mut bad: Vec<(&str, usize, String)> = Vec::new();
    let mut add = |kind, line, tokens: &str| {
        bad.extend(tokens.split(' ').map(|token| (kind, line, token.into())));
    };
    add("u8", 3, "256 -1 -0");
    add("f32", 4, "1e x");
    add("char", 5, "ab");
    add("i64", 6, "- --1 9223372036854775808 -9223372036854775809 18446744073709551617");
    // The neighbours of the digits, and others, at every place of a number.
    for place in 1..19 {
        for odd in ["/", ":", "-", ".", "°"] {
            add("i64", 6, &format!("{}{odd}1", "1".repeat(place)));
        }
    }
    for template in [DEFAULT, FAST] {
        let folder = Workspace::bare();
        let mut program = build(&folder, &with_solve(template, solve), &[]);
        for (kind, line, token) in &bad {
            let run = feed(&mut program, format!("{kind} {token}").as_bytes());
            run.exits(101).complains(&format!("main.rs:{line}:"));
            assert_eq!(run.complains(&format!("expected {kind}, found {token}\n")).stdout, "");
        }
        feed(&mut program, b"row").exits(101).complains("main.rs:7:").complains("input ran out");
        feed(&mut program, b"f32 \n").exits(101).complains("main.rs:4:").complains("input ran out");
    }
}

#[test]
fn a_type_that_cannot_be_read_gets_advice_from_the_compiler() {
    for (line, advice) in [
        ("let _: Vec<i64> = input.read();", "use input.vec(n)"),
        ("let _: Vec<Vec<i32>> = input.vec(2);", "use input.grid(rows, columns)"),
    ] {
        let solve = format!("fn solve(input: &mut Input, _: &mut Output) {{ {line} }}");
        for template in [DEFAULT, FAST] {
            compile(&Workspace::bare(), &with_solve(template, &solve), &["--emit=metadata"])
                .exits(1)
                .complains(advice);
        }
    }
}

#[test]
fn the_same_solve_does_the_same_in_both_templates() {
    // With no output, it must not compile.
    let bodies = [
        ("out.line(input.grid::<i8>(2, 3)[1][2]);", "1 2 3\n4 5 -6", Some("-6\n")),
        ("out.list(input.vec::<bool>(4));", "0 1 false true", Some("false true false true\n")),
        (
            "for x in &[1, -2] { out.int(x); } out.int(3).int(&u64::MAX);",
            "",
            Some("1-2318446744073709551615"),
        ),
        ("let () = writeln!(out, \"a\").ok();", "", Some("a\n")),
        ("out.int(1 < 2);", "", None),
        ("out.int(\"a\");", "", None),
        ("out.int(0.5);", "", None),
    ];

    for (body, input, output) in bodies {
        let solve = format!("fn solve(input: &mut Input, out: &mut Output) {{ {body} }}");
        for template in [DEFAULT, FAST] {
            let (folder, source) = (Workspace::bare(), with_solve(template, &solve));
            match output {
                Some(output) => {
                    let run = feed(&mut build(&folder, &source, &[]), input.as_bytes());
                    assert_eq!(run.exits(0).stdout, output);
                }
                None => {
                    _ = compile(&folder, &source, &["--emit=metadata"])
                        .exits(1)
                        .complains("Integer")
                }
            }
        }
    }
}

#[test]
fn the_cheat_sheet_works_and_is_not_pasted() {
    for template in [DEFAULT, FAST] {
        let module = template.split_once("mod stdio {\n").unwrap().1;
        let lines: Vec<_> = module.lines().map_while(|line| line.strip_prefix("    // ")).collect();
        assert!(lines.len() <= 12);

        let solve =
            format!("fn solve(input: &mut Input, out: &mut Output) {{\n{}\n}}", lines.join("\n"));
        let workspace = Workspace::with(&with_solve(template, &solve), "");
        workspace.case("1", "2 2\n1 2\n3 4\n#.\n.#\na b\na b\n0.5 1\n", "true\n1.50\n1 2\n2\n");
        workspace.judge("copy 1 --stdout").exits(0).omits(&format!("// {}", lines[0]));
    }
}

#[test]
fn the_writers_agree_with_format_and_bytes_need_not_be_text() {
    let solve = r#"fn solve(input: &mut Input, out: &mut Output) {
        assert_eq!(input.token(), "a");
        assert_eq!(input.bytes(), b"\xff");
        while !input.at_end() {
            out.int(input.read::<i128>()).bytes(" ").bytes(input.token());
            out.bytes(b"\n");
        }
    }"#;
    let mut numbers = vec![i128::MIN, i64::MIN.into(), i64::MAX.into(), u64::MAX.into()];
    for power in (0..39).map(|exponent| 10_i128.pow(exponent)) {
        numbers.extend([power - 1, power, -power, power / 7, -power / 81]);
    }
    let lines: String = numbers.iter().map(|number| format!("{number} 한\n")).collect();
    let lines = lines.repeat(100);
    let input = [b"a \xff ", lines.as_bytes()].concat();

    for template in [DEFAULT, FAST] {
        let folder = Workspace::bare();
        let mut program = build(&folder, &with_solve(template, solve), &[]);
        assert!(feed(&mut program, &input).exits(0).stdout == lines);
    }
}

#[test]
fn a_type_of_the_users_own_is_read() {
    let solve = r#"struct Point(i8, i8);
    impl Readable for Point {
        fn read(input: &mut Input) -> Self { Point(input.read(), input.read()) }
    }
    fn solve(input: &mut Input, out: &mut Output) {
        out.list(input.vec(2).iter().map(|Point(x, y)| x * y));
    }"#;

    for template in [DEFAULT, FAST] {
        let folder = Workspace::bare();
        let mut program = build(&folder, &with_solve(template, solve), &["-Dwarnings"]);
        assert_eq!(feed(&mut program, b"1 2 3 -4").exits(0).stdout, "2 -12\n");
    }
}

#[test]
fn a_tiny_solve_works_in_every_template_even_in_a_thread_with_a_big_stack() {
    let solve = r#"use std::io::Write;
    fn solve(input: &mut Input, out: &mut Output) {
        std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().stack_size(64 << 20);
            thread.spawn_scoped(scope, || {
                let n: usize = input.read();
                let numbers: Vec<f64> = input.vec(n);
                writeln!(out, "{numbers:?} {}", input.token()).unwrap();
                input.read::<u8>();
            }).unwrap();
        });
    }"#;

    for template in [TINY, DEFAULT, FAST] {
        let folder = Workspace::bare();
        let mut program = build(&folder, &with_solve(template, solve), &[]);

        // What was written before a bad read still comes out.
        for (last, code) in [("7", 0), ("x", 101), ("", 101)] {
            let run = feed(&mut program, format!("\u{feff}2\r\n1 inf\r\n끝 {last}").as_bytes());
            assert_eq!(run.exits(code).stdout, "[1.0, inf] 끝\n");
        }
    }
}

#[test]
fn tokens_and_lines_take_constant_memory() {
    let solve = r#"fn solve(input: &mut Input, out: &mut Output) {
        let mut letters = 0;
        while !input.at_end() {
            letters += input.token().len() + input.line().unwrap().len();
        }
        writeln!(out, "{letters}");
    }"#;

    for template in [DEFAULT, FAST] {
        let settings = format!("{UNHURRIED}\nmemory-limit-mb = 8");
        let workspace = Workspace::with(&with_solve(template, solve), &settings);
        workspace.case("1", "abcdefghij klmnopqrst\n".repeat(600_000), "12000000");
        assert_eq!(workspace.verdicts(), "AC");
    }
}

#[test]
fn the_manuals_recipes_work_in_both_templates() {
    let (_, recipes) = MANUAL.split_once("## Recipes").unwrap();
    let body = recipes.split_once("```rust\n").unwrap().1.split_once("```").unwrap().0;
    let solve = format!(
        "fn solve(input: &mut Input, out: &mut Output) {{ let rows = 2;\n{body}\n\
        writeln!(out, \"{{digits:?}}\"); }}"
    );

    for template in [DEFAULT, FAST] {
        let folder = Workspace::bare();
        let mut program = build(&folder, &with_solve(template, &solve), &[]);

        let run = feed(&mut program, b"01\n10\n#.\n5\n");
        assert_eq!(run.stdout, "#.\n[[0, 1], [1, 0]]\n");
        assert_eq!(feed(&mut program, b"01\n10\n#.\n").stdout, "#.\n-1\n");
    }
}

#[test]
fn every_template_reads_to_the_end() {
    let solve = r#"fn solve(input: &mut Input, out: &mut Output) {
        while !input.at_end() { writeln!(out, "{}", input.read::<u8>()).unwrap(); }
    }"#;
    for template in [TINY, DEFAULT, FAST] {
        let folder = Workspace::bare();
        let mut program = build(&folder, &with_solve(template, solve), &["-Dwarnings"]);
        assert_eq!(feed(&mut program, b"1 2\r\n \n").exits(0).stdout, "1\n2\n");
        assert_eq!(feed(&mut program, b"").exits(0).stdout, "");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_error_in_reading_or_writing_is_a_failure() {
    use std::fs::File;

    let solve = r#"fn solve(input: &mut Input, out: &mut Output) {
        writeln!(out, "{}", input.at_end()).unwrap();
    }"#;
    for template in [TINY, DEFAULT, FAST] {
        let folder = Workspace::bare();
        let mut program = build(&folder, &with_solve(template, solve), &[]);
        let mut succeeds = |stdin: &str, stdout: &str| {
            program.stdin(File::open(stdin).unwrap()).stdout(File::create(stdout).unwrap());
            program.output().unwrap().status.success()
        };

        assert!(succeeds("/dev/null", "/dev/null"));
        assert!(!succeeds("/dev/null", "/dev/full"));
        assert!(!succeeds("/", "/dev/null"), "a folder cannot be read");
    }
}
