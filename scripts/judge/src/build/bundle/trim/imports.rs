//! Splits a `use` into the names that it brings in, so that each can stay or go alone.

use crate::build::bundle::brackets::after_group;
use crate::formats::rust::{Token, TokenKind};
use std::ops::Range;

/// One name of a `use`.
pub struct Import<'a> {
    /// All of it, also what stands before the braces around it.
    pub path: Vec<&'a str>,
    pub binding: Binding<'a>,
}

impl Import<'_> {
    /// For one from outside the program. A trait can be used though nothing names it.
    pub fn may_bring_a_trait(&self) -> bool {
        const TRAITLESS: [&str; 10] =
            ["cell", "cmp", "collections", "fs", "marker", "mem", "num", "rc", "sync", "time"];

        match (&self.binding, &self.path[..]) {
            (Binding::Glob, _) => true,
            (_, ["std" | "core" | "alloc", module, ..]) if TRAITLESS.contains(module) => false,
            (_, path) => !path.last().is_some_and(|name| name.starts_with(char::is_lowercase)),
        }
    }
}

pub enum Binding<'a> {
    Name(&'a str),
    /// `as _`, which brings in only a trait's methods.
    Unnamed,
    Glob,
}

/// One name of a `use`, or a pair of braces in it.
pub struct Part<'a> {
    /// With the comma that follows it, if any does.
    pub tokens: Range<usize>,
    /// The index of the braces around it.
    pub group: Option<usize>,
    /// `None` for braces.
    pub import: Option<Import<'a>>,
}

/// `tree` is what stands between `use` and `;`. Braces come before the parts inside them.
pub fn parts<'a>(tokens: &[Token<'a>], tree: Range<usize>) -> Vec<Part<'a>> {
    let mut parts = Vec::new();
    add_parts(&tokens[..tree.end], tree.start, &[], None, &mut parts);
    parts
}

/// Adds the list of paths from `start` to the end of the tokens. Each may end in braces.
fn add_parts<'a>(
    tokens: &[Token<'a>],
    mut start: usize,
    prefix: &[&'a str],
    group: Option<usize>,
    parts: &mut Vec<Part<'a>>,
) {
    while start < tokens.len() {
        let length = tokens[start..].iter().take_while(|token| ![",", "{"].contains(&token.text));
        let path_end = start + length.count();
        let segments = tokens[start..path_end]
            .iter()
            .filter(|token| token.kind == TokenKind::Word || token.text == "*");
        let mut path = prefix.to_vec();
        path.extend(segments.map(Token::name));

        let has_braces = tokens.get(path_end).is_some_and(Token::opens_group);
        let comma = if has_braces { after_group(tokens, path_end) } else { path_end };
        let end = tokens.len().min(comma + 1);

        if has_braces {
            parts.push(Part { tokens: start..end, group, import: None });
            add_parts(&tokens[..comma - 1], path_end + 1, &path, Some(parts.len() - 1), parts);
        } else {
            let binding = take_binding(&mut path);
            let import = Import { path, binding };
            parts.push(Part { tokens: start..end, group, import: Some(import) });
        }
        start = end;
    }
}

/// Leaves the path of what is imported.
fn take_binding<'a>(path: &mut Vec<&'a str>) -> Binding<'a> {
    let renamed = match path[..] {
        [.., "as", "_"] => Some(Binding::Unnamed),
        [.., "as", name] => Some(Binding::Name(name)),
        _ => None,
    };
    if renamed.is_some() {
        path.truncate(path.len() - 2);
    }

    if path.pop_if(|last| *last == "*").is_some() {
        return Binding::Glob;
    }
    if path.len() > 1 {
        path.pop_if(|last| *last == "self");
    }
    renamed.unwrap_or(path.last().map_or(Binding::Unnamed, |name| Binding::Name(name)))
}
