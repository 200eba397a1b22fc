//! Splits a `use` into the names that it brings in, so that each can stay or go alone.

use super::outline::{Item, Outline, Shape};
use crate::bundle::preamble::after_group;
use crate::formats::rust::TokenKind;
use std::ops::Range;

/// One name of a `use`.
pub struct Import<'a> {
    /// All of it, also what stands before the braces around it.
    pub path: Vec<&'a str>,
    pub binding: Binding<'a>,
    pub is_public: bool,
    pub module: Option<usize>,
}

impl Import<'_> {
    pub fn is_standard(&self) -> bool {
        matches!(self.path[..], ["std" | "core" | "alloc", ..])
    }

    /// Whether it comes from the standard library, and is surely no trait with methods.
    pub fn is_standard_and_no_trait(&self) -> bool {
        const TRAITLESS: [&str; 10] =
            ["cell", "cmp", "collections", "fs", "marker", "mem", "num", "rc", "sync", "time"];

        let is_lower_case =
            self.path.last().is_some_and(|name| name.starts_with(char::is_lowercase));
        let module = self.path.get(1);
        self.is_standard()
            && (is_lower_case || module.is_some_and(|module| TRAITLESS.contains(module)))
    }
}

pub enum Binding<'a> {
    Name(&'a str),
    /// `as _`, which brings in only a trait's methods.
    Unnamed,
    Glob,
}

/// What all names of one `use` share.
#[derive(Clone, Copy)]
struct Declaration {
    is_public: bool,
    module: Option<usize>,
}

/// Adds the names of the `use` at this index as items inside it.
pub fn add_to(outline: &mut Outline, index: usize) {
    let item = &outline.items[index];
    let before_keyword = &outline.tokens[item.tokens.start..item.keyword];
    let is_public = before_keyword.iter().any(|token| token.text == "pub");

    let tree = item.keyword + 1..item.tokens.end - 1;
    let declaration = Declaration { is_public, module: item.parent };
    add_tree(outline, index, tree.clone(), tree.end, &[], declaration);
}

/// `tree` is a path that may end in braces. `end` is after the comma that follows it, if any does.
fn add_tree<'a>(
    outline: &mut Outline<'_, 'a>,
    parent: usize,
    tree: Range<usize>,
    end: usize,
    prefix: &[&'a str],
    declaration: Declaration,
) {
    let tokens = outline.tokens;
    let brace = tree.clone().find(|&at| tokens[at].text == "{");
    let written = &tokens[tree.start..brace.unwrap_or(tree.end)];

    let mut path = prefix.to_vec();
    path.extend(
        written
            .iter()
            .filter(|token| token.kind == TokenKind::Word || token.text == "*")
            .map(|token| token.name()),
    );

    let Some(brace) = brace else {
        let binding = take_binding(&mut path);
        let import =
            Import { path, binding, is_public: declaration.is_public, module: declaration.module };
        outline.add(Item::new(tree.start..end, tree.start, Shape::Import(import)), Some(parent));
        return;
    };

    let group =
        outline.add(Item::new(tree.start..end, tree.start, Shape::ImportGroup), Some(parent));
    let close = tree.end - 1;
    let mut start = brace + 1;

    while start < close {
        let mut comma = start;
        while comma < close && tokens[comma].text != "," {
            comma = if tokens[comma].text == "{" {
                after_group(&tokens[..close], comma)
            } else {
                comma + 1
            };
        }

        add_tree(outline, group, start..comma, close.min(comma + 1), &path, declaration);
        start = comma + 1;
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
