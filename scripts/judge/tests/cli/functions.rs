//! Programmers problems, natively and as JavaScript.

use crate::support::*;
use std::process::Command;

const EVERY_TYPE: &str = r#"pub fn solution(a: i32, b: i64, c: usize, d: f64, e: bool, f: String, g: Vec<Vec<Vec<i64>>>) -> Vec<Vec<String>> {
    vec![vec![format!("{a} {b} {c} {d} {e} {g:?}"), f], vec![]]
}"#;

fn every_type() -> Workspace {
    let workspace = Workspace::new();
    workspace.function(EVERY_TYPE);
    let text = r#""한 🚀\ud83d\ude80 \"\\\/\n\t\r\b\f\u0000, ] \u2028""#;
    let input =
        format!("-2147483648, -9007199254740991\n4294967295 0.5 true {text} [[[1, -2], []], []]");
    let answer = format!(
        r#"[["-2147483648 -9007199254740991 4294967295 0.5 true [[[1, -2], []], []]",{text}],[]]"#
    );
    workspace.case_of("pgs1", "1", input, answer);
    workspace
}

/// Runs `script` after the submission of pgs1.
fn node(workspace: &Workspace, script: &str) -> Run {
    let submission = workspace.judge("copy pgs1 --stdout");
    let prelude = "const assert = require('assert');";
    workspace.write("run.js", format!("{}\n{prelude}\n{script}", submission.exits(0).stdout));
    Run::of(Command::new("node").arg(workspace.path("run.js")))
}

#[test]
fn the_template_follows_any_signature() {
    assert_eq!(every_type().verdicts(), "AC");
    assert_eq!(narrow_types().verdicts(), "AC");
}

fn narrow_types() -> Workspace {
    let workspace = Workspace::new();
    workspace.function(
        "pub fn solution(a: u8, b: u32, c: Vec<u64>, d: char) -> Vec<char> {
             format!(\"{a}{}{d}\", u64::from(b) - c[0]).chars().collect()
         }",
    );
    workspace.case_of("pgs1", "1", r#"7 4294967295 [4294967290] "🚀""#, r#"["7", "5", "🚀"]"#);
    workspace
}

#[test]
fn an_unsupported_type_an_unfit_case_and_a_stray_print_are_explained() {
    let workspace = narrow_types();
    for (input, cause) in [(r#"256 0 [0] "a""#, "takes u8"), (r#"0 0 [0] "ab""#, "takes char")] {
        workspace.write("testcases/pgs1/1.in", input);
        workspace.judge("test").exits(2).complains(cause);
    }
    workspace.case_of("pgs1", "1", "1", "1");
    workspace.function("pub fn solution(n: i16) -> i16 { n }");
    workspace.judge("test").exits(1).prints("i32 i64 u8 u32 u64 usize f64 bool char String");
    for print in ["n is {n}", "{n}", "[{n}]"] {
        workspace.function(&format!("pub fn solution(n: i32) -> i32 {{ println!({print:?}); n }}"));
        workspace.judge("test").exits(1).prints("eprintln!");
    }
    workspace.function("pub fn solution(n: i32) -> i32 { n + 1 }");
    workspace.judge("test").exits(1).omits("eprintln!");
}

#[test]
#[ignore = "needs the wasm32 target and node"]
fn an_argument_that_does_not_fit_is_named_with_its_type() {
    let script = r"
        assert.throws(() => solution(256, 0, [0], 'a'), /argument 1 is not a valid u8$/);
        assert.throws(() => solution(0, -1, [0], 'a'), /argument 2 is not a valid u32$/);
        assert.throws(() => solution(0, 2 ** 60, [0], 'a'), /argument 2 is not a valid u32$/);
        assert.throws(() => solution(0, 0, [2 ** 60], 'a'), /argument 3 is not a valid Vec<u64>: .*2\^53/);
        assert.throws(() => solution(0, 0, [0], 'ab'), /argument 4 is not a valid char$/);";
    node(&narrow_types(), script).exits(0);
}

#[test]
fn sixty_four_bit_integers_are_exact_and_a_mismatch_names_its_place() {
    let workspace = Workspace::new();
    workspace
        .function("pub fn solution(n: i64) -> Vec<Vec<i64>> { vec![vec![], vec![], vec![n]] }");
    workspace.case_of("pgs1", "1", "9223372036854775807", "[[],[],[9223372036854775807]]");
    workspace.case_of("pgs1", "2", "9223372036854775807", "[[],[],[9223372036854775806]]");
    workspace.judge("test --debug").exits(1).prints("at [2][0]").prints("1 AC, 1 WA");
    workspace.case_of("pgs1", "2", "\"1\"", "[]");
    workspace.judge("test").exits(2).complains("2.in: argument 1 (n: i64)");
}

#[test]
#[ignore = "needs the wasm32 target and node"]
fn every_type_crosses_into_javascript_and_back() {
    every_type()
        .judge("copy pgs1 --stdout")
        .exits(0)
        .complains("passes every case on Node")
        .complains("JavaScript");
    for (kind, value) in
        [("Vec<f64>", "[0.1, -1e300, 3]"), ("Vec<bool>", "[true, false]"), ("usize", "4294967295")]
    {
        let workspace = Workspace::new();
        workspace.function(&format!("pub fn solution(value: {kind}) -> {kind} {{ value }}"));
        workspace.case_of("pgs1", "1", value, value);
        workspace.judge("copy pgs1 --stdout").exits(0).complains("passes every case on Node");
    }
}

#[test]
#[ignore = "needs the wasm32 target and node"]
fn calls_are_fresh_panics_are_errors_and_nothing_is_rounded() {
    let workspace = Workspace::new();
    workspace.function(
        "/* */ // \u{2028}throw 1;\n\
         static CALLS: std::sync::atomic::AtomicI64 = std::sync::atomic::AtomicI64::new(0);
         pub fn solution(items: Vec<i64>) -> Vec<i64> {
             assert!(items.len() != 2, \"두 개\");
             let earlier = CALLS.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
             items.iter().map(|item| item * 3 + earlier).collect()
         }",
    );
    workspace.case_of("pgs1", "1", "[]", "[]");
    let script = r"
        for (let call = 0; call < 300; call++) assert.deepStrictEqual(solution([-1]), [-3]);
        assert.throws(() => solution([1, 2]), error => error instanceof Error && /main.rs:4:\d+:\s두 개/.test(error.message));
        assert.deepStrictEqual(solution([2 ** 52 + 1, 1, -(2 ** 52)]), [13510798882111491n, 3, -13510798882111488n]);
        for (const bad of [[2 ** 53], [1.5], ['1'], 1]) assert.throws(() => solution(bad), /argument 1/);
        assert.throws(() => solution([], 1), /argument 2/);
        const million = Array.from({ length: 1e6 }, (_, index) => index);
        assert(solution(million).filter((item, index) => item === 3 * index).length === 1e6);";
    node(&workspace, script).exits(0);
}

#[test]
#[ignore = "needs the wasm32 target and node"]
fn a_result_that_differs_on_node_is_refused_even_without_an_expected_output() {
    let workspace = Workspace::new();
    workspace.function(
        "pub fn solution(n: usize, depth: i32) -> i64 {
             match depth { 0 => (n * n) as i64, _ => std::hint::black_box(solution(n, depth - 1)) }
         }",
    );
    workspace.case_of("pgs1", "0", "1 0", "1");

    for (input, cause) in [("100000 0", "1410065408"), ("1 1000000", "call stack")] {
        workspace.write("testcases/pgs1/1.in", input);
        assert_eq!(workspace.judge("copy pgs1 --stdout").exits(1).complains(cause).stdout, "");
    }
    workspace.judge("copy pgs1 --stdout --force").exits(0).prints("function solution(");
}

#[cfg(unix)]
#[test]
#[ignore = "needs the wasm32 target and node"]
fn without_node_the_file_is_not_handed_over() {
    let workspace = every_type();
    workspace.script("bin/node", "exit 127");
    let run =
        Run::of(workspace.command("copy pgs1 --stdout").env("PATH", workspace.path_with_bin()));
    assert_eq!(run.exits(2).complains("nodejs.org").stdout, "");
}

#[test]
fn a_result_that_differs_only_in_quotes_gets_a_hint() {
    let workspace = Workspace::new();
    workspace.function("pub fn solution(n: i64) -> Vec<String> { vec![n.to_string(); 2] }");
    workspace.case_of("pgs1", "1", "10", "[10,10]");
    workspace.judge("test").exits(1).prints("only quotes differ");
    workspace.case_of("pgs1", "1", "10", "[10,11]");
    workspace.judge("test").exits(1).omits("hint");

    workspace.function("pub fn solution(n: i64) -> i64 { n }");
    workspace.case_of("pgs1", "1", "6210", "\"6210\"");
    workspace.judge("test").exits(1).prints("has a string, and solution returns i64");
}

#[test]
fn an_argument_that_is_a_reference_is_told_its_owned_type() {
    let workspace = Workspace::new();
    workspace.case_of("pgs1", "1", "[]", "0");

    for written in ["Vec<&str>", "&[String]", "&mut Vec<String>", "&[&'static str]"] {
        workspace
            .function(&format!("pub fn solution(words: {written}) -> usize {{ words.len() }}"));
        workspace.judge("test").exits(1).prints("write words: Vec<String>\n");
    }
}

#[test]
#[ignore = "needs the wasm32 target and node"]
fn nodes_own_memory_is_not_the_solutions() {
    let workspace = narrow_types();
    workspace.settings("pgs1", "memory-limit-mb = 16\ntime-limit-ms = 20");
    workspace
        .judge("copy pgs1 --stdout")
        .exits(0)
        .complains("solution(a: u8, b: u32, c: Vec<u64>, d: char)");
}

#[test]
#[ignore = "needs the wasm32 target and node"]
fn a_broken_limit_on_node_gets_no_hint_about_numbers() {
    let workspace = Workspace::new();
    workspace.function("pub fn solution(n: usize) -> usize { while usize::BITS == 32 {} n }");
    workspace.settings("pgs1", "time-limit-ms = 100");
    workspace.case_of("pgs1", "1", "1", "1");

    workspace.judge("test").exits(1).prints("1 TLE").prints("Node").omits("usize");
}

/// It can fail only where rust-src is installed, as it is in CI.
#[test]
#[ignore = "needs the wasm32 target and node"]
fn the_file_names_no_folder_of_this_machine() {
    let rustc = std::env::var("RUSTC").unwrap_or("rustc".into());
    let sysroot = Run::of(Command::new(rustc).args(["--print", "sysroot"])).stdout;
    let workspace = every_type();

    let run = node(&workspace, "console.log(compiledRust().toString('utf8'))");
    run.exits(0).prints("src/main.rs").omits(sysroot.trim()).omits("judge 문제");
}

#[cfg(unix)]
#[test]
#[ignore = "needs the wasm32 target and node"]
fn test_and_stress_try_the_javascript_file_too() {
    let workspace = Workspace::new();
    workspace.function("pub fn solution(n: i32) -> i64 { (n as usize * n as usize) as i64 }");
    workspace.judge("stress pgs1 --size 1e5").exits(2);
    workspace.fill_in("problems/pgs1/generator.rs");

    workspace.judge("stress pgs1 --size 1000 --runs 2").exits(0).omits("native");
    workspace.judge("stress pgs1 --size 1e5").exits(1).prints("JavaScript").prints("10000000000");
    workspace.case_of("pgs1", "1", "2", "4");
    workspace.judge("copy pgs1 --stdout").exits(1);
    assert_eq!(workspace.verdicts(), "AC WA");
    workspace.judge("test").prints("usize");
    workspace.judge("test --debug").exits(0).omits("native");

    workspace.script("bin/node", "exit 127");
    let mut without_node = workspace.command("stress pgs1 --size 1e5 --runs 2");
    Run::of(without_node.env("PATH", workspace.path_with_bin()))
        .exits(0)
        .complains("only the native build");
    Run::of(workspace.command("test").env("PATH", workspace.path_with_bin()))
        .exits(0)
        .complains("only the native build");
}

#[test]
#[ignore = "needs the wasm32 target and node"]
fn the_memory_grows_in_few_steps_and_an_allocator_of_the_users_own_stays() {
    let workspace = Workspace::new();
    let solution = "pub fn solution(megabytes: usize) -> bool {
        let (mut blocks, mut sizes) = (Vec::new(), std::collections::BTreeSet::from([0]));
        for _ in 0..megabytes * 100 {
            blocks.push(std::hint::black_box(Vec::<u8>::with_capacity(10_000)));
            #[cfg(target_arch = \"wasm32\")]
            sizes.insert(std::arch::wasm32::memory_size(0));
        }
        sizes.len() < 10
    }";
    workspace.function(solution);
    workspace.case_of("pgs1", "1", "200", "true");
    workspace.judge("copy pgs1 --stdout").exits(0);

    let allocator = "#[global_allocator] static OWN: std::alloc::System = std::alloc::System;";
    workspace.function(&format!("{allocator}\n{solution}"));
    workspace.case_of("pgs1", "1", "0", "true");
    workspace.judge("copy pgs1 --stdout").exits(0);
}

#[test]
fn a_wrong_array_is_printed_once_with_the_place_of_its_difference() {
    let workspace = Workspace::new();
    workspace
        .function("pub fn solution(n: usize) -> Vec<usize> { (1..=n).map(|it| it * 7).collect() }");

    for n in [2, 20, 2000] {
        let answer = Vec::from_iter((1..=n).map(|it| if it == 2 { 555 } else { it * 7 }));
        workspace.case_of("pgs1", "1", n.to_string(), format!("{answer:?}"));

        let run = workspace.judge("test");
        run.exits(1).prints("at [1]").omits("column");
        assert_eq!(run.stdout.matches("555").count(), 1, "{}", run.stdout);
    }
}

#[test]
#[ignore = "needs the wasm32 target and node"]
fn nodes_own_spacing_does_not_count_whatever_compare_is() {
    let workspace = Workspace::new();
    workspace.function("pub fn solution(n: i32) -> Vec<i32> { vec![n, n] }");
    workspace.settings("pgs1", "compare = 'exact'");
    workspace.case_of("pgs1", "1", "1", "[1, 1]");

    workspace.judge("copy pgs1 --stdout").exits(0);
}

#[test]
#[ignore = "needs the wasm32 target and node"]
fn what_does_not_compile_for_webassembly_is_a_compile_error() {
    let workspace = Workspace::new();
    workspace.case_of("pgs1", "1", "1", "1");

    for high in ["1_000_000_000_000_000_000", "1 << 40"] {
        workspace.function(&format!(
            "pub fn solution(n: usize) -> usize {{ let high: usize = {high}; n.min(high) }}"
        ));
        assert_eq!(workspace.verdicts(), "CE", "{high}");
        assert_eq!(workspace.judge("copy pgs1 --stdout").exits(1).complains("32 bits").stdout, "");
    }

    workspace.function(
        "#![deny(warnings)] #![forbid(unsafe_code)] pub fn solution(n: usize) -> usize { n }",
    );
    workspace.judge("test").exits(0).omits("32 bits").omits("warning");
    workspace.function("pub fn solution(n: usize) -> usize { oops }");
    workspace.judge("test").exits(1).omits("32 bits");
}

#[test]
#[ignore = "needs the wasm32 target and node"]
fn a_result_that_no_javascript_number_holds_is_compared_exactly() {
    let workspace = Workspace::new();
    workspace.function(
        "pub fn solution(n: u64, less: usize) -> Vec<Vec<u64>> { vec![vec![1, u64::MAX - n - (less * less == 0) as u64], vec![]] }",
    );
    workspace.case_of("pgs1", "1", "0 1", "[[1, 18446744073709551615], []]");
    workspace.case_of("pgs1", "2", "5 65536", "[[1, 18446744073709551610], []]");

    assert_eq!(workspace.verdicts(), "AC WA");
}

#[test]
#[ignore = "needs the wasm32 target and node"]
fn the_file_runs_where_there_is_no_require() {
    let workspace = narrow_types();
    workspace.write("submission.js", &workspace.judge("copy pgs1 --stdout").exits(0).stdout);
    let script = "const text = require('fs').readFileSync('submission.js', 'utf8'); \
        console.log(require('vm').runInNewContext(text + `solution(7, 1, [0], 'a').join()`, { Buffer }))";

    let run = Run::of(Command::new("node").args(["-e", script]).current_dir(&workspace.root));
    assert_eq!(run.exits(0).stdout, "7,1,a\n");
}
