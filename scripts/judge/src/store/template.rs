//! The files that a new problem starts with.

use crate::error::Result;
use crate::page::{Page, Signature, Type};
use crate::workspace::id::Id;
use crate::workspace::problem::Problem;
use crate::workspace::signature;

const DEFAULT: &str = include_str!("../../templates/default.rs");
const FAST: &str = include_str!("../../templates/fast.rs");
const FUNCTION: &str = include_str!("../../templates/function.rs");
const GENERATOR: &str = include_str!("../../templates/generator.rs");
const RUSTFMT_COLUMNS: usize = 100;
const CLIPPY_MAX_ARGUMENTS: usize = 7;

pub fn main(id: &Id, page: &Page, fast: bool) -> Result<String> {
    let body = match (id.is_function(), &page.signature) {
        (true, _) if fast => {
            return Err(format!("--fast is for problems that read stdin, and {id} is a function"))
        }
        (true, Some(signature)) => with_harness(&solution(signature)),
        (true, None) => FUNCTION.into(),
        (false, _) => if fast { FAST } else { DEFAULT }.into(),
    };
    let title = page.title.as_ref().map(|title| format!(", {title}"));
    let url = id
        .url()
        .or(page.url.clone())
        .filter(|url| url.chars().all(|letter| letter.is_ascii_graphic()));
    let link = url.map(|url| format!(": <{url}>"));
    Ok(format!("//! {id}{}{}\n\n{body}", title.unwrap_or_default(), link.unwrap_or_default()))
}

pub fn generator(id: &Id) -> String {
    let format = if id.is_function() {
        "the arguments of `solution`, as JSON"
    } else {
        "the problem's input format"
    };
    GENERATOR.replace("the problem's input format", format)
}

/// It stops at a `todo!`, so that one left unwritten is named as the culprit.
pub fn brute(problem: &Problem) -> String {
    const ALLOW: &str = "#[allow(unused_variables, clippy::too_many_arguments)]";
    const TODO: &str = "todo!(\"write the brute\")";
    let source = String::from_utf8_lossy(&problem.source);
    let body = if problem.id.is_function() {
        let declaration = signature::declaration(&source).unwrap_or("(n: i32) -> i32".into());
        with_harness(&format!("{ALLOW}\npub fn solution{declaration} {{\n    {TODO}\n}}\n"))
    } else {
        DEFAULT.replacen("Ok(())", TODO, 1)
    };
    format!("//! The simplest right solution, for `judge stress` to compare with.\n\n{body}")
}

fn with_harness(solution: &str) -> String {
    let harness = FUNCTION.find("fn main()").expect("the template has a main");
    format!("{solution}\n{}", &FUNCTION[harness..])
}

/// Laid out as rustfmt would.
fn solution(signature: &Signature) -> String {
    let (list, result) = (signature.declarations(), &signature.result);
    let mut opening = format!("pub fn solution({}) -> {result} {{", list.join(", "));
    if opening.len() > RUSTFMT_COLUMNS {
        opening = format!("pub fn solution(\n    {},\n) -> {result} {{", list.join(",\n    "));
    }
    let allowed =
        if list.len() > CLIPPY_MAX_ARGUMENTS { ", clippy::too_many_arguments" } else { "" };
    let placeholder = match result {
        Type::Vec(_) => "Vec::new()",
        Type::String => "String::new()",
        Type::Bool => "false",
        Type::F64 => "0.0",
        Type::Unseen | Type::I32 | Type::I64 => "0",
    };
    format!("#[allow(unused_variables{allowed})]\n{opening}\n    {placeholder}\n}}\n")
}
