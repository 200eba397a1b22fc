//! The user's own modules, inlined into the submission.

use crate::support::*;

const LIBRARY: &str = "#[path = \"../../../scripts/library/mod.rs\"]\nmod lib;\n";

fn with_library(main: &str) -> Workspace {
    let workspace = Workspace::with(&format!("{LIBRARY}{main}"), "");
    for (file, text) in [
        ("mod.rs", "#![allow(dead_code)]\n/// Unused.\npub mod unused;\npub mod math;\nmod traits;\n#[macro_use]\nmod macros;\n#[cfg(test)]\nmod tests;"),
        ("unused.rs", "pub fn never() {}\n"),
        ("math.rs", "\u{feff}//! Sums.\r\npub mod deep;\r\npub fn twice(n: u8) -> u8 {\r\n    [n, n].iter().sum()\r\n}\r\n// the end"),
        ("math/deep.rs", "pub fn pick(at: usize) -> u8 {\n    [7][at]\n}\n"),
        ("traits.rs", "impl crate::Unit { pub fn one(self) -> u8 { 1 } }\n"),
        ("macros.rs", "macro_rules! nothing { () => {} }\n"),
    ] {
        workspace.write(&format!("scripts/library/{file}"), text);
    }
    workspace
}

#[test]
fn only_the_modules_in_use_are_submitted_and_no_path_is() {
    let workspace =
        with_library("// unused\nfn main() { println!(\"{}\", lib::math::twice(2)) }\n");
    workspace.case("1", "", "4");
    workspace.judge("test").exits(0).prints("inlined lib, math; so submit with copy");
    assert_eq!(workspace.judge("test --json").field("verdict"), ["AC"]);
    let copied = workspace.judge("copy 1 --stdout");
    let submission = &copied.exits(0).stdout;
    for left_out in ["never", "Unused", "pick", "tests", "path", "library", "\u{feff}"] {
        assert!(!submission.contains(left_out), "{left_out}: {submission}");
    }
    workspace.problem("boj1", submission, "");
    workspace.judge("test").exits(0).omits("inlined");
}

#[test]
fn an_impl_stays_whichever_file_it_is_in() {
    let workspace = with_library("struct Unit;\nfn main() { println!(\"{}\", Unit.one()) }\n");
    workspace.case("1", "", "1");
    workspace.judge("copy 1 --stdout").exits(0).prints("pub fn one").omits("pub fn never");
    workspace
        .write("scripts/library/traits.rs", "impl crate::Unit { pub fn one(self) -> u8 { 2 } }");
    assert_eq!(workspace.verdicts(), "WA");
}

#[test]
fn errors_panics_and_hints_name_the_real_file_and_line() {
    let body = "match input {\n\"deep\" => print!(\"{}\", lib::math::deep::pick(input.len())),\n\
                \"main\" => panic!(\"here\"),\n_ => print!(\"{}\", lib::math::twice(input.parse().unwrap())),\n}";
    let workspace = with_library(&format!("struct Unit;\n{}", program(body)));
    for name in ["deep", "main", "200"] {
        workspace.case(name, name, "400");
    }
    let run = workspace.judge("test");
    run.prints("panicked at scripts/library/math/deep.rs:2: index");
    run.prints("panicked at problems/boj1/src/main.rs:7: here");
    run.prints("overflow at scripts/library/math.rs:4\n");
    workspace.judge("test --debug --case deep").prints("math/deep.rs:2:").prints("main.rs:6:");
    feed(&mut workspace.command("run 1"), b"deep").exits(1).complains("math/deep.rs:2:5");

    workspace
        .write("scripts/library/math/deep.rs", "\n\npub fn pick(at: bool) -> u8 {\n    at\n}\n");
    let run = workspace.judge("test");
    run.exits(1).prints("--> scripts/library/math/deep.rs:4:5").prints(" 4 |     at\n");
    run.prints("--> problems/boj1/src/main.rs:6:").prints(" 6 | \"deep\" =>");
}

#[test]
fn a_missing_file_a_cycle_and_a_huge_library_are_named() {
    let workspace = Workspace::with("\nmod a;\nfn main() {}", "");
    workspace.case("1", "", "");
    let fails = |cause: &str| {
        workspace.judge("test").exits(1).prints("CE").prints(cause);
    };
    fails("main.rs:2: the module a has no file; create problems/boj1/src/a.rs or");
    workspace.write("problems/boj1/src/a.rs", "#[path = \"../src/a.rs\"] mod again;");
    fails("cycle");
    workspace.write("problems/boj1/src/a.rs", " ".repeat(16 << 20));
    fails("16 MiB");
    workspace.write("problems/boj1/src/b.rs", "");
    let many: String = (0..1000).map(|n| format!("#[path = \"b.rs\"] mod b{n};")).collect();
    workspace.write("problems/boj1/src/a.rs", many);
    fails("1,000 files");
    workspace.write("problems/boj1/src/a/mod.rs", "");
    fails("two files");
}

#[test]
fn what_only_looks_like_a_module_leaves_the_file_as_it_is() {
    let source = "\u{feff}// mod a;\r\n/* /* */ mod b; */ #[cfg(any())] mod absent;\n\
        fn main() { let _: (char, &'static str, _, _) = ('\"', \"\\\" mod c;\", r#\"\" mod d;\"#, b'\\''); }";
    let workspace = Workspace::with(source, "");
    workspace.case("1", "", "");
    assert_eq!(workspace.judge("copy 1 --stdout").exits(0).omits("inlined").stdout, source);
}

#[test]
fn a_helper_may_have_modules_too() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "", "");
    workspace.write(
        "problems/boj1/checker.rs",
        "mod rules;\nfn main() { std::process::exit(rules::CODE) }",
    );
    for (code, verdict) in [(1, "WA"), (2, "PE")] {
        workspace.write("problems/boj1/rules.rs", format!("pub const CODE: i32 = {code};"));
        assert_eq!(workspace.verdicts(), verdict);
    }
}

/// Writes random modules. Each has a `run` that prints its own path and calls some of its children.
struct Tree<'a> {
    workspace: &'a Workspace,
    random: Random,
    count: usize,
}

impl Tree<'_> {
    fn below(&mut self, bound: usize) -> usize {
        self.random.below(bound)
    }

    /// `#[path]` starts from `for_path`, and a plain `mod` from `for_name`.
    fn module(&mut self, for_path: &str, for_name: &str, depth: usize) -> String {
        let noise = [
            "",
            "//! mod x;\n",
            "#![allow(unused)]\n",
            "/* mod x; */",
            "const _: &str = r#\"\"\nmod x;\"#;",
        ];
        let mut text = noise[self.below(noise.len())].to_owned();
        let mut calls = String::new();
        for _ in 0..if depth < 3 { 1 + self.below(3) } else { 0 } {
            self.count += 1;
            let name = format!("m{}", self.count);
            let own = format!("{for_name}/{name}");
            let other = format!("{for_path}/p{name}");
            let path = format!("#[path = r\"p{name}/file.rs\"]");
            text += ["", "\n/// Doc.\n", " #[allow(unused)] "][self.below(3)];
            text += &match self.below(5) {
                0 => format!("pub mod {name} {{\n{}\n}}", self.module(&own, &own, depth + 1)),
                1 => format!(
                    "#[path = \"p{name}\"] mod {name} {{ {}\n}}",
                    self.module(&other, &other, depth + 1)
                ),
                2 => self.file(&format!("{own}.rs"), for_name, &own, depth, format!("mod {name};")),
                3 => self.file(
                    &format!("{own}/mod.rs"),
                    &own,
                    &own,
                    depth,
                    format!("pub(crate) mod r#{name} ;"),
                ),
                _ => self.file(
                    &format!("{other}/file.rs"),
                    &other,
                    &other,
                    depth,
                    format!("{path}\nmod {name};"),
                ),
            };
            if self.below(4) > 0 {
                calls += &format!("{name}::run();");
            }
        }
        format!(
            "{text}\npub fn run() {{ println!(\"{{}}\n {}\", module_path!()); {calls} }} // end",
            self.count
        )
    }

    fn file(
        &mut self,
        path: &str,
        for_path: &str,
        for_name: &str,
        depth: usize,
        declaration: String,
    ) -> String {
        let text = self.module(for_path, for_name, depth + 1);
        let saved = [text.clone(), format!("\u{feff}{}", text.replace('\n', "\r\n"))];
        self.workspace.write(path, &saved[self.below(2)]);
        declaration
    }
}

#[test]
fn a_program_prints_the_same_from_its_files_and_from_its_bundle() {
    for seed in 1..=6 {
        let workspace = Workspace::new();
        let folder = "problems/boj1/src";
        let root = Tree { workspace: &workspace, random: Random(seed), count: 0 }
            .module(folder, folder, 0);
        workspace.problem("boj1", &format!("{root}\nfn main() {{ run() }}"), "");
        workspace.case("1", "", workspace.output_without_bundling());
        assert_eq!(workspace.verdicts(), "AC", "seed {seed}");
    }
}

#[test]
#[ignore = "needs the wasm32 target and node"]
fn modules_reach_the_javascript_file() {
    let workspace = Workspace::new();
    workspace.function("mod math;\npub fn solution(n: i64) -> i64 { math::twice(n) }");
    workspace.write("problems/pgs1/src/math.rs", "pub fn twice(n: i64) -> i64 { 2 * n }");
    workspace.case_of("pgs1", "1", "2", "4");
    let run = workspace.judge("copy pgs1 --stdout");
    run.exits(0).complains("passes every case on Node").prints("// pub fn twice").omits("harness");
}

#[test]
fn a_path_inside_a_function_is_followed_as_rustc_does() {
    let workspace = Workspace::with("mod a; fn main() { a::run() }", "");
    let a = "pub fn run() { mod inner { #[path = \"x.rs\"] pub mod x; } println!(\"{}\", inner::x::N) }";
    workspace.write("problems/boj1/src/a.rs", a);
    workspace.write("problems/boj1/src/inner/x.rs", "pub const N: u8 = 1;");
    workspace.write("problems/boj1/src/a/inner/x.rs", "pub const N: u8 = 2;");

    workspace.case("1", "", workspace.output_without_bundling());
    assert_eq!(workspace.verdicts(), "AC");
}

#[test]
fn a_path_that_is_not_followed_is_refused_by_name() {
    for (main, cause) in [
        ("#[cfg_attr(all(), path = \"b.rs\")] mod a;", "cfg_attr"),
        ("#[cfg_attr(all(), path = \"b\")] mod inner { mod a; }", "cfg_attr"),
        ("mod inner { #![path = \"b\"] mod a; }", "an inner #![path]"),
    ] {
        let workspace = Workspace::with(&format!("{main} fn main() {{}}"), "");
        for file in ["a.rs", "b.rs", "b/a.rs", "inner/a.rs"] {
            workspace.write(&format!("problems/boj1/src/{file}"), "");
        }
        workspace.case("1", "", "");
        workspace.judge("test").exits(1).prints("main.rs:1: the module a").prints(cause);
    }
}

#[test]
fn a_backtrace_with_backslashes_leads_to_the_users_line() {
    let report = r"thread 'main' panicked at library\core\src\a.rs:9:1:\nboom\n  at .\problems\boj1\src\main.rs:2";
    let report = report.replace(r"\n", "\n");
    let main =
        format!("mod a;\nfn main() {{ a::a(); eprintln!({report:?}); std::process::exit(101) }}");
    let workspace = Workspace::with(&main, "");
    workspace.write("problems/boj1/src/a.rs", "\n\npub fn a() {}");
    workspace.case("1", "", "");

    let run = workspace.judge("test");
    run.exits(1).prints("panicked at problems/boj1/src/a.rs:3: boom").omits("main.rs:2");
}

#[test]
fn a_file_may_start_with_a_shebang() {
    let workspace = Workspace::with("#!/bin/run\nmod a; fn main() { a::run() }", "");
    workspace.write(
        "problems/boj1/src/a.rs",
        "#!/bin/run it's \"\npub fn run() { panic!() }\nfn spare() {}",
    );
    workspace.case("1", "", "");

    workspace.judge("test").exits(1).prints("panicked at problems/boj1/src/a.rs:2");
    workspace.judge("copy 1 --stdout --force").prints("pub fn run() {").omits("spare");
}

#[test]
fn very_deep_nesting_is_refused() {
    let nested = |depth: usize| format!("{}{}", "pub mod a {".repeat(depth), "}".repeat(depth));
    let workspace = Workspace::with("mod deep; fn main() {}", "");
    workspace.case("1", "", "");

    workspace.write("problems/boj1/src/deep.rs", nested(255));
    workspace.judge("test").exits(0);
    workspace.write("problems/boj1/src/deep.rs", nested(30_000));
    workspace
        .judge("test")
        .exits(1)
        .prints("deep.rs:1: modules and blocks are nested deeper than 256");
}

#[test]
fn a_module_that_a_macro_declares_is_refused_by_name() {
    let main =
        "macro_rules! mount { ($name:ident) => { mod $name; } } mount!(a); fn main() { a::a() }";
    let workspace = Workspace::with(main, "");
    workspace.write("problems/boj1/src/a.rs", "pub fn a() {}");
    workspace.case("1", "", "");

    workspace.judge("test").exits(1).prints("a `mod $name;` that a macro writes is not inlined");
}
