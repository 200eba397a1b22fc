//! The files that a new problem starts with.

use super::*;
use crate::formats::text;
use crate::hash::stable_hash;
use crate::workspace::{Signature, Type};

const DEFAULT: &str = include_str!("../../templates/default.rs");
const FAST: &str = include_str!("../../templates/fast.rs");
const FUNCTION: &str = include_str!("../../templates/function.rs");
const GENERATOR: &str = include_str!("../../templates/generator.rs");
/// The hash of release 1's function template, so that one left untouched is still recognised.
const RELEASE_1_FUNCTION: u32 = 0xef92_c08d;
const RUSTFMT_COLUMNS: usize = 100;
const CLIPPY_MAX_ARGUMENTS: usize = 7;

#[derive(Clone, Copy, PartialEq)]
pub enum Template<'a> {
    /// The workspace's own template if it has one, or else the default.
    Usual,
    Fast,
    File(&'a Path),
}

/// A file of the user's own is copied as it is.
pub fn main(workspace: &Workspace, id: &Id, page: &Page, template: Template) -> Result<Vec<u8>> {
    let body = match (template, id.is_function(), &workspace.settings.template) {
        (Template::File(path), ..) => return read(path),
        (Template::Fast, true, _) => bail!("--fast is for reading stdin, and {id} is a function"),
        (Template::Fast, ..) => FAST.into(),
        (_, true, _) => page.signature.as_ref().map_or(FUNCTION.into(), |it| function(it, None)),
        (_, _, Some(own)) => return read(&workspace.root.join(own)),
        _ => DEFAULT.into(),
    };
    let title = page.title.as_ref().map(|title| format!(", {title}")).unwrap_or_default();
    let url =
        id.url().or(page.url.clone()).filter(|url| url.chars().all(|ch| ch.is_ascii_graphic()));
    let link = url.map(|url| format!(": <{url}>")).unwrap_or_default();
    Ok(format!("//! {id}{title}{link}\n\n{body}").into())
}

/// rustc takes only UTF-8, so a file in UTF-16 is converted.
fn read(path: &Path) -> Result<Vec<u8>> {
    let bytes = std::fs::read(path).map_err(|cause| format!("cannot read the template: {cause}"));
    let source = String::from_utf8(bytes.at(path)?).or_else(|it| text::decode(it.as_bytes()));
    Ok(source.at(path)?.into())
}

/// Whether main.rs is still the function template that `new` wrote without a page.
pub fn is_untouched(problem: &Problem) -> bool {
    let id = &problem.id;
    let link = id.url().map(|url| format!(": <{url}>")).unwrap_or_default();
    let body = problem.source.strip_prefix(format!("//! {id}{link}\n\n").as_bytes());
    body.is_some_and(|it| it == FUNCTION.as_bytes() || stable_hash(it) == RELEASE_1_FUNCTION)
}

pub fn generator(id: &Id) -> String {
    const USUAL: &str = "the problem's input format";
    let format = if id.is_function() { "the arguments of `solution`, as JSON" } else { USUAL };
    GENERATOR.replace(USUAL, format)
}

/// It stops at a `todo!`, so that one left unwritten is named as the culprit.
pub fn brute(problem: &Problem) -> String {
    const TODO: &str = "todo!(\"write the brute\")";
    let body = match (problem.signature(), problem.id.is_function()) {
        (Some(signature), _) => function(&signature, Some(TODO)),
        (None, true) => FUNCTION.replacen("    n\n", &format!("    {TODO}\n"), 1),
        (None, false) => DEFAULT.replacen("\n}", &format!("\n    {TODO}\n}}"), 1),
    };
    format!("//! The simplest right solution, for `judge stress` to compare with.\n\n{body}")
}

/// The function template with this signature, laid out as rustfmt would.
fn function(signature: &Signature, body: Option<&str>) -> String {
    let list = signature.declarations();
    let result = &signature.result;
    let mut opening = format!("pub fn {signature} {{");
    if opening.len() > RUSTFMT_COLUMNS {
        opening = format!("pub fn solution(\n    {},\n) -> {result} {{", list.join(",\n    "));
    }
    let allowed =
        if list.len() > CLIPPY_MAX_ARGUMENTS { ", clippy::too_many_arguments" } else { "" };
    let body = body.unwrap_or(match result {
        Type::Vec(_) => "Vec::new()",
        Type::String => "String::new()",
        Type::Bool => "false",
        Type::F64 => "0.0",
        Type::Integer { .. } => "0",
        _ => "Default::default()",
    });
    let harness = &FUNCTION[FUNCTION.find("fn main()").expect("the template has a main")..];
    format!("#[allow(unused_variables{allowed})]\n{opening}\n    {body}\n}}\n\n{harness}")
}
