//! Which of the compiler's errors and warnings are shown.

use crate::support::*;

fn with_library(main: &str, files: &[(&str, &str)]) -> Workspace {
    let workspace = Workspace::with(main, "");
    workspace.case("1", "", "");
    for (name, text) in files {
        workspace.write(&format!("problems/boj1/src/{name}"), text);
    }
    workspace
}

#[test]
fn a_typo_comes_first_and_unused_modules_say_nothing() {
    let broken: String = (0..30).map(|n| format!("pub fn f{n}() {{ absent() }}\n")).collect();
    let used = "pub struct Set;\nimpl Set { pub fn merge(self) {} }\npub fn size() -> u8 { true }";
    let main = "mod broken;\nmod used;\nfn main() { used::size(); used::Set.merje() }";
    let workspace = with_library(main, &[("broken.rs", &broken), ("used.rs", used)]);

    let run = workspace.judge("test");
    run.exits(1).prints("used.rs:3").omits("absent");
    assert!(run.stdout.split_once("--> ").unwrap().1.starts_with("problems/boj1/src/main.rs:3"));

    workspace.write("problems/boj1/src/broken.rs", "");
    workspace.judge("test").prints("merje").prints("`merge`");
}

#[test]
fn a_missing_brace_is_blamed_on_its_own_file() {
    for (text, place) in
        [("\npub fn a() {\n", "a.rs:2: this `{`"), ("pub fn a() {}\n\n}", "a.rs:3: this `}`")]
    {
        let workspace = with_library("mod a;\nfn main() { a::a() }", &[("a.rs", text)]);
        workspace.judge("test").exits(1).prints("CE").prints(place);
    }
}

#[test]
fn warnings_about_the_users_own_code_are_brief_and_outlive_the_build() {
    let library = "pub struct Pair { pub a: u8, pub b: u8 }\nuse std::io::Read;\n\
        pub fn pair() -> Pair { let forgotten = 1; Pair { a: 1, b: 2 } }";
    let main = "mod a;\nfn main() {\n    \"x\".parse::<u8>();\n    assert_eq!(a::pair().a, 1);\n}";
    let workspace = with_library(main, &[("a.rs", library)]);

    for command in ["test", "test boj1 --json"] {
        let run = workspace.judge(command);
        run.exits(0).complains("warning: problems/boj1/src/main.rs:3: unused `Result`");
        run.complains("warning: problems/boj1/src/a.rs:3: unused variable: `forgotten`");
        assert_eq!(run.stderr.matches("warning: ").count(), 2, "{}", run.stderr);
    }

    // The trimmed text is the same, so this build comes from the cache.
    workspace.write("problems/boj1/src/a.rs", format!("// New.\n{library}"));
    workspace.judge("test").complains("a.rs:4: unused variable");

    workspace.problem("boj2", ECHO, "");
    workspace.case_of("boj2", "1", "", "");
    assert_eq!(workspace.judge("test").exits(0).stderr, "");
}

#[test]
fn a_library_that_is_written_as_a_crate_gets_a_hint() {
    let main = "#[macro_use]\nmod acl;\nfn main() { acl::a(); }";
    for library in [
        "pub fn a() { crate::b() }\npub fn b() {}",
        "fn trimmed() {\n}\npub fn a() { crate::b() }\npub fn b() {}",
        "use crate::inner::b;\npub fn a() { b() }\nmod inner { pub fn b() {} }",
        "macro_rules! call { () => { $crate::b() } }\npub fn a() { call!() }\npub fn b() {}",
    ] {
        let workspace = with_library(main, &[("acl.rs", library)]);
        workspace.judge("test").exits(1).prints("`crate::` path").prints("library.md");

        workspace.write("problems/boj1/src/acl.rs", library.replace("crate::", "crate::acl::"));
        workspace.judge("test").exits(0);
    }
}

#[test]
fn the_hint_about_crate_paths_needs_one_that_leaves_the_library_out() {
    let files = [("a.rs", "pub fn a() {}"), ("b.rs", "pub fn b() { crate::c() }\npub fn c() {}")];
    let workspace = with_library("mod a; mod b; fn main() { a::a(); b::b() }", &files);
    workspace.judge("test").prints("`crate::` path");

    workspace.write("problems/boj1/src/b.rs", "pub fn b() { crate::b::typo() }");
    workspace.judge("test").exits(1).omits("hint");
    let workspace = with_library("mod a; fn main() { a::a(); let _: crate::Foo; }", &files);
    workspace.judge("test").exits(1).omits("hint");
}

#[test]
fn a_lib_file_and_a_dependency_each_get_a_hint() {
    let workspace = with_library("fn main() { boj1::a() }", &[]);
    workspace.judge("test").exits(1).omits("hint");

    workspace.write("problems/boj1/src/lib.rs", "pub fn a() {}");
    workspace.judge("test").prints("src/lib.rs is a crate of its own").omits("[dependencies]");

    workspace.settings("boj1", "[dependencies]\nitertools = '0.14'");
    workspace.judge("test").prints("[dependencies] has no effect");
}

#[test]
fn a_library_that_is_not_mounted_gets_a_hint() {
    let source = "use lib::dsu::N;\nfn main() { print!(\"{N}\") }";
    let workspace = Workspace::with(source, "");
    workspace.case("1", "", "1");
    workspace.judge("test").exits(1).omits("hint");

    workspace.write("scripts/library/mod.rs", "pub mod dsu { pub const N: u8 = 1; }");
    workspace.judge("test").exits(1).prints("not mounted").prints("library.md");
}

#[test]
fn a_typing_error_gets_no_hint_about_crates() {
    let workspace = Workspace::with("fn main() { oops }", "[dependencies]\nrand = \"1\"");
    workspace.write("problems/boj1/src/lib.rs", "");
    workspace.judge("test").prints("oops").omits("hint");
}

#[test]
fn a_path_with_the_wrong_number_of_levels_gets_the_right_one() {
    let mounting = |up: &str| format!("#[path = \"{up}scripts/library/mod.rs\"]");
    let workspace = Workspace::with(&format!("{} mod lib; fn main() {{}}", mounting("../../")), "");
    workspace.write(
        "problems/boj1/brute.rs",
        format!("{} mod lib; fn main() {{}}", mounting("../../../")),
    );
    workspace.write("scripts/library/mod.rs", "");
    workspace.write("in.txt", "1");

    workspace.judge("run 1").complains(&mounting("../../../")).omits("create");
    workspace.judge("add 1 in.txt").complains(&mounting("../../")).omits("create");
}

#[test]
fn a_fault_in_a_macro_of_std_has_the_line_of_its_call() {
    let workspace = Workspace::with(
        "fn main() {\n\n    assert_eq!(1, 1) as ();\n    format!(\"a\") == \"\";\n}",
        "",
    );
    workspace.case("1", "", "");
    workspace.judge("test").exits(0).complains("problems/boj1/src/main.rs:4: ");
}
