//! The submission holds only what the solution uses, and does what the whole program does.

use crate::support::*;

const MOUNT: &str =
    "#[macro_use]\n#[allow(unused)]\n#[path = \"../../../scripts/library/mod.rs\"]\nmod lib;\n";

/// A piece of a library in two files, and the statement that uses it. `@` is its number, and
/// FIRST is the path of its first file.
struct Feature {
    first_file: &'static str,
    second_file: &'static str,
    usage: &'static str,
}

const FEATURES: [Feature; 18] = [
    Feature {
        first_file: "pub struct Nested@<A, B>(pub A, pub B);",
        second_file: "macro_rules! each@ { ($([$($T:ident)*])*) => {$(\n\
            impl<$($T),*> Drop for FIRST::Nested@<$($T),*> { fn drop(&mut self) { println!(\"mark@\") } } )*} }\n\
            each@!([A B]);",
        usage: "drop(Nested@(1, 2));",
    },
    Feature {
        first_file: "pub struct Guard@;",
        second_file: "impl Drop for FIRST::Guard@ { fn drop(&mut self) { println!(\"mark@\") } }",
        usage: "let _guard@ = Guard@;",
    },
    Feature {
        first_file: "pub struct List@(pub Vec<u8>);\n\
            impl std::ops::Deref for List@ { type Target = Vec<u8>; fn deref(&self) -> &Vec<u8> { &self.0 } }",
        second_file: "impl FIRST::List@ { pub fn len(&self) -> &'static str { \"mark@\" } }",
        usage: "println!(\"{}\", List@(Vec::new()).len());",
    },
    Feature {
        first_file: "pub trait Ext@ { fn show@(&self) { println!(\"default\") } }",
        second_file: "impl FIRST::Ext@ for u8 { fn show@(&self) { println!(\"mark@\") } }",
        usage: "1_u8.show@();",
    },
    Feature {
        first_file: "pub const TEXT@: &str = \"mark@\";",
        second_file: "use FIRST::{TEXT@ as ALIAS@};\npub fn print@() { println!(\"{ALIAS@}\") }",
        usage: "print@();",
    },
    Feature {
        first_file: "pub struct Made@;",
        second_file: "macro_rules! drops@ { ($kind:ty) => { impl Drop for $kind { fn drop(&mut self) { println!(\"mark@\") } } } }\n\
            drops@!(FIRST::Made@);",
        usage: "drop(Made@);",
    },
    Feature {
        first_file: "macro_rules! define@ { ($name:ident) => { pub const $name: u8 = 2; } }\ndefine@!(TWO@);",
        second_file: "pub fn matched@() -> &'static str { use FIRST::*; match 1 { TWO@ => \"bound\", _ => \"mark@\" } }",
        usage: "println!(\"{}\", matched@());",
    },
    Feature {
        first_file: "pub fn helper@() { println!(\"mark@\") }",
        second_file: "macro_rules! say@ { () => { $FIRST::helper@() } }",
        usage: "say@!();",
    },
    Feature {
        first_file: "pub struct Sink@;",
        second_file: "impl FIRST::Sink@ { pub fn write_fmt(&self, text: std::fmt::Arguments) { println!(\"mark@ {text}\") } }",
        usage: "write!(Sink@, \"{}\", 1);",
    },
    Feature {
        first_file: "#[derive(Clone, Copy)] pub struct Number@(pub u8);",
        second_file: "mod add@ { use std::ops::Add; use FIRST::Number@;\n\
            impl Add for Number@ { type Output = &'static str; fn add(self, _: Self) -> &'static str { \"mark@\" } } }",
        usage: "println!(\"{}\", Number@(1) + Number@(2));",
    },
    // The library's own Range is not the one that the impl means.
    Feature {
        first_file: "pub mod own@ { pub struct Range<T>(pub T); }\n\
            pub mod scope@ { pub trait Has: Sized { fn contains(self, _: &u8) -> &'static str { \"mark@\" } } }",
        second_file: "mod std@ { use std::ops::*; impl FIRST::scope@::Has for Range<u8> {} }",
        usage: "{ use scope@::Has; println!(\"{}\", (0..3_u8).contains(&7)); }",
    },
    // Only the impl tells that the argument is Unit.
    Feature {
        first_file: "pub mod scope@ { pub trait First<T> { fn first(&self) -> &'static str { \"mark@\" } } }",
        second_file: "pub struct Unit@;\nimpl FIRST::scope@::First<Unit@> for Vec<u8> {}",
        usage: "{ use scope@::*; println!(\"{:?}\", vec![1_u8].first()); }",
    },
    Feature {
        first_file: "pub mod scope@ { pub trait Last { fn last(&self) -> &'static str { \"mark@\" } } }",
        second_file: "pub struct Item@;\nmacro_rules! lasts@ { ($($kind:ty),*) => { $(impl $FIRST::scope@::Last for Vec<$kind> {})* } }\nlasts@!(Item@);",
        usage: "{ use scope@::Last as _; println!(\"{:?}\", Vec::new().last()); }",
    },
    Feature {
        first_file: "pub mod twin@ { pub fn run() { println!(\"mark@\") } pub struct Shared; }",
        second_file: "pub mod other@ { pub fn run() { println!(\"spare\") } pub struct Shared;\n\
            impl Drop for Shared { fn drop(&mut self) { println!(\"spare\") } } }",
        usage: "twin@::run(); let _ = twin@::Shared;",
    },
    Feature {
        first_file: "pub mod deep@ { pub mod deeper { pub fn min(_: u8, _: u8) -> &'static str { \"mark@\" } } }",
        second_file: "pub mod prelude@ { pub use self::step::*; mod step { pub use FIRST::deep@::deeper::{self as d, *}; } }",
        usage: "println!(\"{}\", prelude@::d::min(1, 2)); { use prelude@::*; println!(\"{}\", min(1, 2)); }",
    },
    Feature {
        first_file: "pub mod shadowed@ { pub fn max(_: u8, _: u8) -> &'static str { \"spare\" } }",
        second_file: "pub mod user@ { use FIRST::shadowed@::*; use std::cmp::max; pub fn run() { println!(\"mark@ {}\", max(1, 2)) } }",
        usage: "user@::run();",
    },
    Feature {
        first_file: "macro_rules! make@ { ($name:ident) => { pub struct $name; } }\nmake@!(Used@);\nmake@!(Unused@);",
        second_file: "impl Drop for FIRST::Used@ { fn drop(&mut self) { println!(\"mark@\") } }\n\
            impl Drop for FIRST::Unused@ { fn drop(&mut self) { println!(\"spare\") } }",
        usage: "drop(Used@);",
    },
    Feature {
        first_file: "pub struct Outer@;",
        second_file: "pub fn never@() { impl Drop for FIRST::Outer@ { fn drop(&mut self) { println!(\"mark@\") } } }\n\
            pub fn spare@() { struct Outer@; impl Drop for Outer@ { fn drop(&mut self) {} } }",
        usage: "drop(Outer@);",
    },
];

#[test]
fn a_generated_library_prints_the_same_from_its_files_and_trimmed() {
    for seed in 1..=6 {
        let mut random = Random(seed);
        let mut files = vec![String::new(); 5];
        let mut body = String::new();
        let mut unused = Vec::new();

        for number in 100..160 {
            let feature = &FEATURES[random.below(FEATURES.len())];
            let (first, second) = (random.below(files.len()), random.below(files.len()));
            let filled = |text: &str| {
                let text = text.replace('@', &number.to_string());
                text.replace("FIRST", &format!("crate::lib::m{first}")) + "\n"
            };

            files[first] += &filled(feature.first_file);
            files[second] += &filled(feature.second_file);
            match random.below(2) {
                0 => body += &filled(feature.usage),
                _ => unused.push(format!("mark{number}")),
            }
        }

        let workspace =
            Workspace::with(&format!("{MOUNT}use lib::*;\nfn main() {{\n{body}}}\n"), "");
        let mut root = String::new();
        for (number, text) in files.iter().enumerate() {
            root += &format!("#[macro_use]\npub mod m{number};\npub use m{number}::*;\n");
            workspace.write(&format!("scripts/library/m{number}.rs"), text);
        }
        workspace.write("scripts/library/mod.rs", root);

        workspace.case("1", "", workspace.output_without_bundling());
        let run = workspace.judge("copy 1 --stdout");
        run.exits(0).prints("mark").omits("spare");
        for mark in unused {
            run.omits(&mark);
        }
    }
}

#[test]
fn the_whole_library_is_used_when_the_trimmed_one_does_not_compile() {
    let main = "mod lib;\nfn main() { println!(\"{}\", lib::One + Default::default()) }";
    let workspace = Workspace::with(main, "");
    // Only inference finds the type, so nothing mentions it.
    let library = "pub struct One;\n#[derive(Default)] pub struct Hidden;\n/// A secret.\npub fn never() {} // Another secret.\n\
        impl std::ops::Add<Hidden> for One { type Output = u8; fn add(self, _: Hidden) -> u8 { 2 } }";
    workspace.write("problems/boj1/src/lib.rs", library);

    workspace.case("1", "", "2");
    workspace
        .judge("copy 1 --stdout")
        .exits(0)
        .prints("pub fn never")
        .complains("untrimmed")
        .omits("secret");
}

#[test]
fn a_plus_b_is_small_in_every_template() {
    let solve = "//! boj1000, A+B: <https://www.acmicpc.net/problem/1000>\n\n\
        fn solve(input: &mut Input, out: &mut Output) {\n    \
            let (a, b): (i64, i64) = (input.read(), input.read());\n    \
            writeln!(out, \"{}\", a + b).unwrap();\n\
        }\n";

    for (template, most_bytes) in [(TINY, 1200), (DEFAULT, 5400), (FAST, 11_000)] {
        let source = with_solve(template, solve);
        let workspace = Workspace::with(&source, "");
        workspace.case("1", "1 2", "3");

        let run = workspace.judge("copy 1 --stdout");
        let size = run.exits(0).stdout.len();
        assert!(run.stdout.starts_with(solve) && size <= most_bytes, "{size}");
        run.complains(&format!("{size} bytes, made from {} bytes", source.len())).omits("warning");
    }
}

#[test]
fn every_way_to_read_needs_no_untrimmed_text() {
    let solve = "fn solve(input: &mut Input, out: &mut Output) {
        let (a, [b, c], word): (u8, [f64; 2], Vec<char>) = input.read();
        let pairs: Vec<(bool, String)> = input.vec(1);
        out.list([format!(\"{a} {b} {c} {word:?} {pairs:?}\")]);
    }";

    for template in [DEFAULT, FAST] {
        let workspace = Workspace::with(&with_solve(template, solve), "");
        workspace.case("1", "1 2 3 a true b", "1 2 3 ['a'] [(true, \"b\")]");
        workspace.judge("copy 1 --stdout").exits(0).omits("untrimmed");
    }
}

#[test]
fn copy_judges_the_trimmed_text_and_test_the_file() {
    let main =
        "#[allow(unused)]\nmod io {\n    fn spare() {}\n}\nfn main() { println!(\"{}\", line!()) }";
    let workspace = Workspace::with(main, "");
    workspace.case("1", "", "5");

    workspace.judge("test").exits(0);
    assert_eq!(workspace.judge("copy 1 --stdout").exits(1).complains("WA").stdout, "");
}

#[test]
fn the_manuals_mounting_lines_give_no_warning_under_cargo() {
    assert!(include_str!("../../../docs/library.md").contains(MOUNT));
    let workspace = Workspace::with(&format!("{MOUNT}fn main() {{ one!() }}"), "");
    let library = "pub use std::cmp::max;\nmacro_rules! one { () => { $crate::lib::a() } }\n\
        macro_rules! two { () => {} }\npub fn a() {}\npub fn b() {}";
    workspace.write("scripts/library/mod.rs", library);

    Run::of(&mut workspace.cargo("check")).exits(0).omits("warning");
}
