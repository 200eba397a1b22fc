//! The files that a new problem starts with.
//!
//! A file in templates/ holds only the part that is the same for everyone. The header and the
//! user's own function are written here, and put above it.

use super::own_template;
use crate::formats::rust::{self, Token};
use crate::import::page::Page;
use crate::util::error::Result;
use crate::workspace::signature::{Signature, Type};
use crate::workspace::{Form, Id, JudgeKind, Problem, Workspace};
use std::path::Path;

const TINY: &str = include_str!("../../templates/tiny.rs");
const DEFAULT: &str = include_str!("../../templates/default.rs");
const FAST: &str = include_str!("../../templates/fast.rs");
const FUNCTION: &str = include_str!("../../templates/function.rs");

const ABOUT_USIZE: &str = "// On Programmers, usize has 32 bits. Compute large values in i64.\n";
const READ_N: &str = "let n: i64 = input.read();";
const UNWRITTEN_BRUTE: &str = "todo!(\"write the brute\")";
const WRITE_N: &str = "writeln!(out, \"{n}\");";

pub const RUSTFMT_COLUMNS: usize = 100;
const CLIPPY_MAX_ARGUMENTS: usize = 7;

/// What the user asked a new main.rs to start from.
#[derive(Clone, Copy, PartialEq)]
pub enum Template<'a> {
    /// The workspace's own template if it has one, or else the default.
    Unspecified,
    Tiny,
    Default,
    Fast,
    File(&'a Path),
}

/// Text for a new main.rs.
pub struct Main {
    pub bytes: Vec<u8>,
    /// Why it is not the template that was asked for.
    pub remark: Option<&'static str>,
}

pub fn main(
    workspace: &Workspace,
    id: &Id,
    page: &Page,
    kind: JudgeKind,
    asked: Template,
) -> Result<Main> {
    let own_file = workspace.settings.template.as_ref().map(|name| workspace.root.join(name));
    let mut template = match (asked, id.form(), &own_file) {
        (Template::Unspecified, Form::Stdin, Some(file)) => named_by_setting(workspace, file),
        _ => asked,
    };

    let mut remark = None;
    if template == Template::Tiny && kind == JudgeKind::Interactive {
        template = Template::Default;
        remark = Some("used the default template, since the tiny one waits for the input's end");
    }

    let bytes = match template {
        Template::File(path) => {
            own_template::with_filled_header(&own_template::read(path)?, &placeholders(id, page))
                .into()
        }
        built_in => (header(id, page) + &code(id, page, built_in)?).into(),
    };
    Ok(Main { bytes, remark })
}

fn named_by_setting<'a>(workspace: &Workspace, file: &'a Path) -> Template<'a> {
    match workspace.settings.template.as_deref() {
        Some("tiny") => Template::Tiny,
        Some("fast") => Template::Fast,
        _ => Template::File(file),
    }
}

fn code(id: &Id, page: &Page, built_in: Template) -> Result<String> {
    Ok(match (id.form(), built_in) {
        (Form::Function, Template::Tiny | Template::Fast) => {
            bail!("--tiny and --fast are for problems that read stdin, and {id} is a function")
        }
        (Form::Stdin, Template::Tiny) => {
            with_solve(&[READ_N, "writeln!(out, \"{n}\").unwrap();"], TINY)
        }
        (Form::Stdin, Template::Fast) => with_solve(&[READ_N, "out.int(n).bytes(\"\\n\");"], FAST),
        (Form::Stdin, _) => with_solve(&[READ_N, WRITE_N], DEFAULT),
        (Form::Function, _) => {
            let function = match &page.signature {
                Some(signature) => solution(signature, placeholder(&signature.result)),
                None => any_solution("n"),
            };
            format!("{ABOUT_USIZE}{function}\n\n{FUNCTION}")
        }
    })
}

fn header(id: &Id, page: &Page) -> String {
    let link = link_of(id, page);

    // On a site that we do not know, the id is made of the URL's words, and one may be a secret.
    let is_id_public = page.url.is_none() || link.is_some() || id.names_a_site();
    let names =
        Vec::from_iter(is_id_public.then(|| id.to_string()).into_iter().chain(page.title.clone()));

    match (names.join(", "), link) {
        (names, Some(link)) => format!("//! {names}: <{link}>\n\n"),
        (names, None) if names.is_empty() => names,
        (names, None) => format!("//! {names}\n\n"),
    }
}

fn placeholders(id: &Id, page: &Page) -> [own_template::Placeholder; 3] {
    [
        ("{id}", id.to_string()),
        ("{title}", page.title.clone().unwrap_or_default()),
        ("{url}", link_of(id, page).unwrap_or_default()),
    ]
}

/// Other people read a submission, so it holds only a link that we have built ourselves.
fn link_of(id: &Id, page: &Page) -> Option<String> {
    let by_url = page.url.as_deref().and_then(|url| Id::from_url(url).ok());
    by_url.or(id.first_solution())?.url()
}

/// main.rs with the page's signature, if its `solution` is still the starter's. All else in it stays.
pub fn with_signature(problem: &Problem, page: &Page) -> Option<String> {
    let (source, signature) =
        (std::str::from_utf8(&problem.source).ok()?, page.signature.as_ref()?);
    let starter = any_solution("n");
    let (tokens, starters_tokens) = (rust::tokens(source), rust::tokens(&starter));

    let is_starter = |function: &&[Token]| rust::joined(function) == rust::joined(&starters_tokens);
    let function = tokens.windows(starters_tokens.len()).find(is_starter)?;
    let (start, end) = (function[0].start, function[function.len() - 1].start + "}".len());

    // A comment inside it is the user's.
    if source[start..end].contains('/') {
        return None;
    }
    let written = solution(signature, placeholder(&signature.result));
    let top = source[..start].replacen(
        &header(&problem.id, &Page::default()),
        &header(&problem.id, page),
        1,
    );
    Some(format!("{top}{written}{}", &source[end..]))
}

pub fn brute(problem: &Problem) -> String {
    let code = match (problem.form, problem.signature()) {
        (Form::Function, Some(signature)) => {
            solution(&signature, UNWRITTEN_BRUTE) + "\n\n" + FUNCTION
        }
        (Form::Function, None) => any_solution(UNWRITTEN_BRUTE) + "\n\n" + FUNCTION,
        (Form::Stdin, _) => with_solve(&[READ_N, WRITE_N, UNWRITTEN_BRUTE], DEFAULT),
    };
    format!("//! The simplest right solution, for `judge stress` to compare with.\n\n{code}")
}

fn with_solve(statements: &[&str], rest: &str) -> String {
    let body = statements.join("\n    ");
    format!("fn solve(input: &mut Input, out: &mut Output) {{\n    {body}\n}}\n\n{rest}")
}

/// For a function whose signature is not known.
fn any_solution(body: &str) -> String {
    format!("pub fn solution(n: i64) -> i64 {{\n    {body}\n}}")
}

/// Laid out as rustfmt would.
fn solution(signature: &Signature, body: &str) -> String {
    let mut lints = String::from("unused_variables");
    if signature.parameters.len() > CLIPPY_MAX_ARGUMENTS {
        lints += ", clippy::too_many_arguments";
    }

    let mut opening = format!("pub fn {signature} {{");
    if opening.len() > RUSTFMT_COLUMNS {
        let parameters = signature.declarations().join(",\n    ");
        opening = format!("pub fn solution(\n    {parameters},\n) -> {} {{", signature.result);
    }

    format!("#[allow({lints})]\n{opening}\n    {body}\n}}")
}

fn placeholder(result: &Type) -> &'static str {
    match result {
        Type::Vec(_) => "Vec::new()",
        Type::String => "String::new()",
        Type::Bool => "false",
        Type::F64 => "0.0",
        Type::Integer { .. } => "0",
        Type::Char | Type::Other(_) => "Default::default()",
    }
}
