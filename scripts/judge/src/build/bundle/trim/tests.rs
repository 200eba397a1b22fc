use super::without_harness;
use crate::build::bundle::{make, Bundle, Purpose};
use crate::util::random::Random;

fn bundles(main: &str, library: &str, purpose: Purpose) -> Result<Vec<Bundle>, String> {
    make("main.rs", main.as_bytes(), purpose, &mut |file| {
        Ok(file.ends_with("lib.rs").then(|| library.into()))
    })
}

/// What stays of the library for a `main` with this body.
fn trimmed(body: &str, library: &str) -> String {
    let main = format!("mod lib;\nfn main() {{ use lib::*; {body} }}\n");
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
        ("1.twice()", "pub use a::NEEDED as _; mod a { pub trait NEEDED { fn twice(self); } impl<T> NEEDED for T {} }"),
        ("lib::Guard", "pub struct Guard; mod other { impl Drop for super::Guard { NEEDED } }"),
        ("lib::Guard", "pub struct Guard<S>(S); struct S; impl<S> Drop for Guard<S> { NEEDED }"),
        ("lib::Guard", "pub struct Guard; type Alias = Guard; impl Drop for Alias { NEEDED }"),
        ("lib::Guard", "pub struct Guard; use Guard as G; mod a { struct G; } impl Drop for G { NEEDED }"),
        ("lib::Guard", "pub struct Guard; fn never() { impl Drop for Guard { NEEDED } }"),
        ("lib::Guard", "pub struct Guard; const _: () = { impl Drop for Guard { NEEDED } };"),
        ("lib::Guard", "pub struct Guard; macro_rules! m { ($t:ty) => { impl Drop for $t { NEEDED } } } m!(Guard);"),
        ("lib::Guard", "pub struct Guard; type A = Guard; struct B; macro_rules! m { ($($t:ty)*) => { $(impl Drop for $t { NEEDED })* } } m!(A B);"),
        ("ONE", "macro_rules! m { ($n:ident) => { pub const $n: u8 = NEEDED; } } m!(ONE);"),
        ("ONE", "macro_rules! m { () => { n!(); } } macro_rules! n { () => { pub const ONE: u8 = NEEDED; } } m!();"),
        ("CELL", "thread_local! { pub static CELL: u8 = NEEDED; }"),
        ("Red", "pub use Colour::*; pub enum Colour { Red, NEEDED }"),
        ("", "#[global_allocator] static A: B = NEEDED;"),
        ("", "#[unsafe(no_mangle)] extern \"C\" fn hook() { NEEDED }"),
        ("", "unknown! { NEEDED }"),
        ("call!(lib::A, line)", "macro_rules! call { ($t:ty, $f:ident) => { <$t>::$f() } } pub struct A; impl A { pub fn line() { NEEDED } }"),
        ("call!(f)", "macro_rules! call { ($f:ident) => { $crate::lib::a::$f() } } pub mod a { pub fn f() { NEEDED } }"),
        ("call!(lib::a)", "macro_rules! call { ($l:ident::$m:ident) => { $l::$m::f() } } pub mod a { pub fn f() { NEEDED } }"),
        ("a::HashMap::new()", "pub mod a { pub use std::NEEDED::*; }"),
        ("out.flush()", "pub use a::*; mod a { pub use std::io::NEEDED; }"),
        ("1.a()", "pub trait T { m!(); } macro_rules! m { () => { fn a(self) { NEEDED } } }"),
        ("Guard", "pub struct Guard; macro_rules! m { ($t:ty) => { impl Drop for $t { NEEDED } } } fn never() { m!(Guard); }"),
        ("Guard", "pub struct Guard; macro_rules! a { ($t:ty) => { b!($t); } } macro_rules! b { (Guard) => {}; ($t:ty) => { impl Drop for $t { NEEDED } } } a!(Guard);"),
        ("W.as_ref()", "pub struct W; struct Unit; impl AsRef<Unit> for W { fn as_ref() { NEEDED } }"),
        ("W::new().first()", "pub struct W<T>(T); struct Unit; impl W<Unit> { fn first() { NEEDED } }"),
        ("1.a()", "pub trait T { fn a(); } mod b { struct Range; } mod c { use super::b::*; use std::ops::*; impl super::T for Range { NEEDED } }"),
        ("match 1 { Add => {} }", "pub use a::*; pub use Op::*; mod a { pub trait Add {} } pub enum Op { Add, NEEDED }"),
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
        ("a::f()", "pub mod a { pub fn f() {} } pub mod b { pub fn f() { SPARE } }"),
        ("(a::T, b::g())", "pub mod a { pub struct T; } pub mod b { pub fn g() {} pub struct T(SPARE); }"),
        ("gcd::f()", "pub mod gcd { pub fn f() {} } pub fn gcd() { SPARE }"),
        ("f()", "pub use a::*; mod a { pub fn min() { SPARE } } use std::cmp::min; pub fn f() { min() }"),
        ("f()", "pub use a::*; mod a { pub struct Map { SPARE: u8 } } type Map = u8; pub fn f(_: Map) {}"),
        ("#[derive(Clone)] struct A; let size = f();", "pub fn f() {} #[derive(Clone)] pub enum SPARE { B { size: u8 } }"),
        ("A::new()", "macro_rules! m { ($n:ident) => { pub struct $n; } } m!(A); m!(B); impl B { fn new() { SPARE } } impl Drop for B { SPARE }"),
        ("f()", "pub fn f() {} pub fn SPARE() { struct Local; impl Drop for Local {} }"),
        ("f()", "pub fn f() {} pub fn main() { SPARE }"),
        ("f().len", "pub fn f() -> A {} pub struct A { len: u8 } impl A { fn len() { SPARE } }"),
        ("f().len()", "pub fn f() {} pub mod a { pub trait SPARE { fn len(); } }"),
        ("f()", "pub fn f() {} struct A<V>(V); impl<V, T: Into<A<V>>> std::ops::Add<T> for A<V> { SPARE }"),
        ("1.a()", "pub trait T { fn a(self) {} fn b(self) { SPARE } } impl T for u8 {}"),
    ] {
        let kept = trimmed(body, library);
        assert!(!kept.is_empty() && !kept.contains("SPARE"), "{kept}");
    }
}

#[test]
fn a_library_that_is_not_used_leaves_nothing() {
    let library = "pub use a::*; extern \"C\" { fn getchar(); } thread_local!(static N: u8 = 0);
        mod a { use std::io::Write; pub struct A; impl Drop for A {} impl From<A> for u8 {} }";
    let main = "mod lib;\nfn main() {}\n";
    assert_eq!(bundles(main, library, Purpose::Testing).unwrap()[0].text, b"fn main() {}\n");
}

#[test]
fn a_macro_that_never_ends_is_kept_as_it_is() {
    for body in ["m!($($t)*);", "m!($($t)* $($t)*);", "m!($($t)*); m!($($t)*);"] {
        let library = format!("macro_rules! m {{ ($($t:tt)*) => {{ {body} }} }} m!(NEEDED);");
        assert!(trimmed("", &library).contains("NEEDED"));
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
    let template = include_str!("../../../../templates/function.rs");
    assert_eq!(without_harness(&format!("{solution}\n\n{template}")), format!("{solution}\n"));

    let own = "fn main() { solution() }\n";
    assert_eq!(without_harness(own), own);
}

#[test]
fn a_damaged_library_is_bundled_or_refused_without_a_panic() {
    let library = "pub use a::{self as b, *}; mod a { pub enum E { A(u8), B } type T<X> = super::S<X>; }
        macro_rules! m { ($v:vis $n:ident: $t:ty = $e:expr, $l:literal; $($i:item)* $(, $x:tt)?) => {
            $v struct $n<X>($t); impl<'a, X> From<&'a $t> for $n<X> { fn from() { n!($e, $l) } } $($i)* } }
        m!(pub S: Vec<dyn Fn(u8) -> u8> = f::<u8, u8>(1.5), -1; fn f() { use b::E::*; impl Drop for T<u8> {} });";

    let mut random = Random(9);
    let bundled = (0..5000).filter(|_| {
        bundles(
            "mod lib; fn main() { lib::S::from(lib::f) }",
            &random.damage(library),
            Purpose::Testing,
        )
        .is_ok()
    });
    assert!((500..5000).contains(&bundled.count()));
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
        "type ",
        "struct a",
        "=",
        "$a:ty",
        "$(",
        "a!",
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
