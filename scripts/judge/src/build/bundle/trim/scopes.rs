//! The names that each module has: its own items, and its imports.

use super::imports::Binding;
use super::items::{names_after, Shape};
use super::outline::{Outline, ROOT};
use crate::build::bundle::brackets::after_tree;
use crate::formats::rust::{self, Token, TokenKind};
use std::collections::{HashMap, HashSet};

/// One name can stand for something in each of these. Modules and traits count as types.
#[derive(Clone, Copy, PartialEq)]
pub enum Namespace {
    Type,
    Value,
    Macro,
}

/// That of a module, of an enum, or of an item that has a `use` inside.
#[derive(Default)]
pub struct Scope<'a> {
    pub named: HashMap<&'a str, Vec<usize>>,
    pub globs: Vec<usize>,
    /// Its traits, its imports, and the items that are not understood.
    pub others: Vec<usize>,
}

pub struct Scopes<'a> {
    /// By the index of its item.
    pub of_item: HashMap<usize, Scope<'a>>,
    /// Every name that some scope has.
    pub names: HashSet<&'a str>,
    /// From `extern crate self as name;`.
    pub names_of_crate: HashSet<&'a str>,
    /// For each name of a method or a constant, the traits that have it.
    pub traits_with: HashMap<&'a str, HashSet<usize>>,
}

impl<'a> Scopes<'a> {
    pub fn of(outline: &Outline<'a>) -> Self {
        let mut scopes = Self {
            of_item: HashMap::new(),
            names: HashSet::new(),
            names_of_crate: HashSet::from(["crate"]),
            traits_with: HashMap::new(),
        };

        for index in ROOT + 1..outline.nodes.len() {
            scopes.add(outline, index);
        }
        scopes
    }

    fn add(&mut self, outline: &Outline<'a>, index: usize) {
        let holder = holder_of(outline, index);

        match outline.shape(index) {
            Shape::Module { name } | Shape::Alias { name } => self.bind(holder, name, index),
            Shape::Values { names } => names.iter().for_each(|name| self.bind(holder, name, index)),
            Shape::Type { name } => {
                self.bind(holder, name, index);
                for variant in variants_of(outline, index) {
                    self.bind(index, variant, index);
                }
            }
            Shape::Trait { name } => {
                self.bind(holder, name, index);
                self.scope(holder).others.push(index);
                for member in member_names_of(outline, index) {
                    self.traits_with.entry(member).or_default().insert(index);
                }
            }
            Shape::Import(import) => {
                self.scope(holder).others.push(index);
                match import.binding {
                    Binding::Name(name) => self.bind(holder, name, index),
                    Binding::Glob => self.scope(holder).globs.push(index),
                    Binding::Unnamed => {}
                }
            }
            Shape::Other => match outline.tokens_of(index) {
                [.., Token { text: "self", .. }, Token { text: "as", .. }, name, _] => {
                    self.names_of_crate.insert(name.name());
                }
                _ => self.scope(holder).others.push(index),
            },
            _ => {}
        }
    }

    fn bind(&mut self, holder: usize, name: &'a str, index: usize) {
        self.names.insert(name);
        self.scope(holder).named.entry(name).or_default().push(index);
    }

    fn scope(&mut self, holder: usize) -> &mut Scope<'a> {
        self.of_item.entry(holder).or_default()
    }
}

/// The item in whose scope this one stands.
pub fn holder_of(outline: &Outline, index: usize) -> usize {
    let mut holders = outline.ancestors(index).skip(1);
    let holder = holders.find(|&outer| {
        !matches!(outline.shape(outer), Shape::ImportGroup | Shape::MacroCall { .. })
    });
    holder.unwrap_or(ROOT)
}

/// For an item that is no import.
pub fn is_in(namespace: Namespace, outline: &Outline, index: usize) -> bool {
    let keyword = outline.tokens.get(outline.nodes[index].item.keyword).map(|token| token.text);

    match (namespace, outline.shape(index)) {
        (Namespace::Macro, _) => false,
        // A struct with no braces is a value too, and an enum stands for its variants.
        (Namespace::Value, Shape::Type { .. }) => {
            keyword == Some("enum")
                || outline.tokens_of(index).last().is_some_and(|last| last.text == ";")
        }
        (_, shape) => matches!(shape, Shape::Values { .. }) == (namespace == Namespace::Value),
    }
}

fn variants_of<'a>(outline: &Outline<'a>, index: usize) -> Vec<&'a str> {
    let item = &outline.nodes[index].item;
    let mut variants = Vec::new();
    if outline.tokens[item.keyword].text != "enum" {
        return variants;
    }

    let body = &outline.tokens[item.body(&outline.tokens)];
    let mut at = 0;
    while at < body.len() {
        if at == 0 || [",", "]"].contains(&body[at - 1].text) {
            variants.push(body[at].name());
        }
        at = after_tree(body, at);
    }
    variants
}

fn member_names_of<'a>(outline: &Outline<'a>, of_trait: usize) -> Vec<&'a str> {
    let mut names: Vec<&str> = names_after(&["fn", "const"], outline.tokens_of(of_trait)).collect();

    // A macro may make a method of any word.
    for piece in outline.code_of(of_trait) {
        let tokens = &outline.tokens[piece];
        if rust::contains(tokens, &["!"]) {
            names.extend(
                tokens.iter().filter(|token| token.kind == TokenKind::Word).map(Token::name),
            );
        }
    }
    names
}
