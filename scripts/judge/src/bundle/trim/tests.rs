use super::without_harness;
use crate::bundle::{make, Bundle, Purpose};
use crate::util::random::Random;

fn bundles(main: &str, library: &str, purpose: Purpose) -> Result<Vec<Bundle>, String> {
    make("main.rs", main.as_bytes(), purpose, &mut |file| {
        Ok(file.ends_with("lib.rs").then(|| library.into()))
    })
}

/// What stays of the library for a `main` with this body.
fn trimmed(body: &str, library: &str) -> String {
    let main = format!("mod lib;\nfn main() {{ {body} }}\n");
    let text = String::from_utf8(bundles(&main, library, Purpose::Testing).unwrap().remove(0).text)
        .unwrap();

    let before_main = &text[..text.rfind("fn main").unwrap()];
    before_main.trim_start_matches("mod lib {\n").strip_suffix("}\n").unwrap_or("").into()
}

#[test]
fn what_stays_is_the_users_own_text_with_no_holes() {
    let library = "\
// Copyright 2026 Someone.
// All rights reserved.

//! Docs.
use std::collections::{BTreeMap, HashMap, HashSet};
use std::{cmp::{max, min}, io::Read, mem};

/// Goes.
pub fn unused() {}

/// Stays.
pub fn used<T /* any */>(_: HashMap<u8, T>) -> &'static str { // why
    // How.

    max(1, 2);


    \"a

// b\"
}

#[cfg(test)]
mod tests {
    fn used() {}
}
";
    let expected = "\
// Copyright 2026 Someone.
// All rights reserved.

use std::collections::{HashMap};
use std::{cmp::{max}, io::Read};

pub fn used<T>(_: HashMap<u8, T>) -> &'static str {
    max(1, 2);

    \"a

// b\"
}
";
    assert_eq!(trimmed("lib::used()", library), expected);
    assert_eq!(
        trimmed("lib::used()", &library.replace('\n', "\r\n")),
        expected.replace('\n', "\r\n")
    );
}

#[test]
fn what_is_used_without_being_named_stays() {
    for (body, library) in [
        ("write!(lib::Out, \"\")", "pub struct Out; impl Out { pub fn write_fmt() { NEEDED } }"),
        ("println!(\"{:0WIDTH$}\")", "pub const WIDTH: usize = NEEDED;"),
        ("1.twice()", "pub trait Ext { fn twice(self) { NEEDED } } impl Ext for u8 {}"),
        ("1.twice()", "use crate::NEEDED as _; trait NEEDED { fn twice(self); } impl<T> NEEDED for T {}"),
        ("lib::Guard", "pub struct Guard; mod other { impl Drop for super::Guard { NEEDED } }"),
        ("lib::Guard", "pub struct Guard<S>(S); struct S; impl<S> Drop for Guard<S> { NEEDED }"),
        ("lib::Guard", "pub struct Guard; type Alias = Guard; impl Drop for Alias { NEEDED }"),
        ("lib::Guard", "pub struct Guard; use Guard as G; mod a { struct G; } impl Drop for G { NEEDED }"),
        ("lib::Guard", "pub struct Guard; fn never() { impl Drop for Guard { NEEDED } }"),
        ("lib::Guard", "pub struct Guard; const _: () = { NEEDED };"),
        ("lib::Guard", "pub struct Guard; macro_rules! m { ($t:ty) => { impl Drop for $t { NEEDED } } } m!(Guard);"),
        ("lib::Guard", "pub struct Guard; type A = Guard; struct B; macro_rules! m { ($($t:ty)*) => { $(impl Drop for $t { NEEDED })* } } m!(A B);"),
        ("ONE", "macro_rules! m { ($n:ident) => { pub const $n: u8 = NEEDED; } } m!(ONE);"),
        ("ONE", "macro_rules! m { () => { n!(); } } macro_rules! n { () => { pub const ONE: u8 = NEEDED; } } m!();"),
        ("CELL", "thread_local! { pub static CELL: u8 = NEEDED; }"),
        ("Red", "pub use Colour::*; pub enum Colour { Red, NEEDED }"),
        ("", "#[global_allocator] static A: B = NEEDED;"),
        ("", "#[unsafe(no_mangle)] extern \"C\" fn hook() { NEEDED }"),
        ("", "unknown! { NEEDED }"),
        ("call!(lib::A, line)", "pub struct A; impl A { pub fn line() { NEEDED } }"),
        ("lib::f()", "mod deep { pub fn f() { NEEDED } } pub use deep::*;"),
        ("lib::g()", "mod deep { pub fn f() { NEEDED } } pub use deep::f as g;"),
        ("lib::f()", "pub fn f() { m! { /** NEEDED */ } }"),
    ] {
        assert!(trimmed(body, library).contains("NEEDED"), "{library}");
    }
}

#[test]
fn what_is_not_used_goes() {
    for (body, library) in [
        ("lib::a()", "pub mod m { pub fn a() {} pub fn SPARE() {} } pub use m::{a, SPARE};"),
        ("lib::a()", "pub fn a() {} pub mod SPARE { use std::io::Read; pub fn b() {} } pub use SPARE::*;"),
        ("lib::A::new()", "pub struct A; struct SPARE; impl SPARE { fn new() {} } impl From<SPARE> for A {}"),
        ("lib::A::new()", "pub struct A; struct B; trait SPARE { fn new(); } impl SPARE for B {}"),
        ("let line = lib::A;", "pub struct A; impl A { fn line() { SPARE } }"),
        ("lib::a::<u8>()", "pub fn a() {} trait SPARE {} macro_rules! m { ($t:ty) => { impl SPARE for $t {} } } m!(u8);"),
        ("lib::a::<u8>()", "pub fn a() {} macro_rules! m { ($n:ident, $t:ty) => { pub struct $n($t); } } m!(SPARE, u8);"),
        ("lib::a() /* SPARE */", "pub fn a() { \"SPAR\"; } #[test] fn a_test() { SPARE } fn SPARE() {}"),
        ("lib::a()", "#![doc = \"SPARE\"] #[doc = \"SPARE\"] pub fn a() {} thread_local!(static SPARE: u8 = 0);"),
        ("1.a()", "pub trait T { fn a(self) {} fn b(self) { SPARE } } impl T for u8 {}"),
    ] {
        let kept = trimmed(body, library);
        assert!(!kept.is_empty() && !kept.contains("SPARE"), "{kept}");
    }
}

#[test]
fn an_inline_module_is_trimmed_only_if_it_is_marked_and_only_for_submitting() {
    let marked = "\u{feff}// Mine.\r\n\r\n\r\nfn spare() {}\nfn main() { io::a() }\n#[allow(unused)]\nmod io {\n    // Goes.\n    pub fn a() {}\n    pub fn b() {}\n}";
    let unmarked = marked.replace("unused", "dead_code, unused_imports");
    let first = |main: &str, purpose| {
        String::from_utf8(bundles(main, "", purpose).unwrap().remove(0).text).unwrap()
    };

    assert_eq!(
        first(marked, Purpose::Submitting),
        marked.replace("    // Goes.\n", "").replace("    pub fn b() {}\n", "")
    );
    assert_eq!(first(marked, Purpose::Testing), marked);
    assert_eq!(first(&unmarked, Purpose::Submitting), unmarked);
}

#[test]
fn a_line_of_a_trimmed_bundle_leads_back_to_its_file() {
    let library = "// One.\nfn spare() {\n}\n\npub fn a() {\n    // Six.\n    seven()\n}\n";
    let bundle =
        bundles("mod lib;\nfn main() { lib::a() }", library, Purpose::Testing).unwrap().remove(0);

    let places = bundle.map.with_real_places("main.rs:2 main.rs:3 main.rs:6");
    assert_eq!(places, "lib.rs:5 lib.rs:7 main.rs:2");
}

#[test]
fn the_harness_is_left_out_and_a_main_of_the_users_own_is_not() {
    let solution = "//! Mine.\n\npub fn solution() {}";
    let template = include_str!("../../../templates/function.rs");
    assert_eq!(without_harness(&format!("{solution}\n\n{template}")), format!("{solution}\n"));

    let own = "fn main() { solution() }\n";
    assert_eq!(without_harness(own), own);
}

#[test]
fn broken_code_is_bundled_or_refused_without_a_panic() {
    let mut random = Random(8);
    let pieces = [
        "use ",
        "a",
        "::",
        "{",
        "}",
        ",",
        ";",
        "impl ",
        "<",
        ">",
        " for ",
        "mod a ",
        "fn ",
        "(",
        ")",
        "!",
        "#",
        "[",
        "]",
        "$",
        "macro_rules! a ",
        "trait ",
        "pub ",
        "*",
        " as ",
        "=>",
        "\n",
        "/// 한\n",
        "/*",
        "*/",
        "\"",
        "const ",
        "enum ",
    ];

    let mut bundled = 0;
    for _ in 0..20_000 {
        let code = random.text(&pieces, 14);
        let main = format!("mod lib; fn main() {{ a::a() }} #[allow(unused)] mod a {{ {code} }}");
        bundled +=
            usize::from(bundles(&main, &random.text(&pieces, 3), Purpose::Submitting).is_ok());
    }
    assert!((1000..20_000).contains(&bundled), "{bundled}");
}
