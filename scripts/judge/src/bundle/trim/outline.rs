//! Splits a program into its items, and says what each one is.

use super::impl_header::ImplHeader;
use super::imports::{self, Import};
use crate::bundle::brackets::{after_group, after_one, after_semicolon, header_end};
use crate::bundle::preamble::Preamble;
use crate::bundle::Purpose;
use crate::formats::rust::{self, Token, TokenKind};
use std::collections::HashSet;
use std::ops::Range;

/// A program's items. Each comes after the one that holds it.
pub struct Outline<'t, 'a> {
    pub tokens: &'t [Token<'a>],
    pub items: Vec<Item<'a>>,
}

/// Something that stays or goes as a whole, apart from the items inside it.
pub struct Item<'a> {
    /// With its attributes.
    pub tokens: Range<usize>,
    /// The token at which it starts, after its attributes and words such as `pub` and `unsafe`.
    pub keyword: usize,
    pub shape: Shape<'a>,
    pub is_library: bool,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
}

pub enum Shape<'a> {
    Module {
        name: &'a str,
    },
    /// A function, a constant, a static or a macro's definition.
    Value {
        name: &'a str,
    },
    /// A struct, an enum or a union.
    Type {
        name: &'a str,
    },
    Alias {
        name: &'a str,
    },
    Trait {
        name: &'a str,
    },
    Impl,
    /// A method or a constant of an inherent impl, or a trait's method that has a body.
    Member {
        name: &'a str,
    },
    /// A whole `use`, or a pair of braces in one.
    ImportGroup,
    Import(Import<'a>),
    MacroCall {
        name: &'a str,
    },
    /// `#[cfg(test)]`, `#[test]` or `#![doc]`.
    NeverCompiled,
    InnerAttribute,
    Other,
}

/// Where some items stand.
#[derive(Clone, Copy)]
struct Surroundings<'s> {
    parent: Option<usize>,
    is_library: bool,
    file_braces: &'s HashSet<usize>,
    purpose: Purpose,
}

impl<'t, 'a> Outline<'t, 'a> {
    /// `file_braces` are the offsets of the braces that open an inlined file.
    pub fn read(tokens: &'t [Token<'a>], file_braces: &HashSet<usize>, purpose: Purpose) -> Self {
        let mut outline = Self { tokens, items: Vec::new() };
        let surroundings = Surroundings { parent: None, is_library: false, file_braces, purpose };

        outline.add_items(0..tokens.len(), surroundings);
        outline
    }

    pub fn tokens_of(&self, item: &Item) -> &'t [Token<'a>] {
        &self.tokens[item.tokens.clone()]
    }

    pub fn preamble_of(&self, item: &Item) -> Preamble<'t, 'a> {
        Preamble::read(self.tokens_of(item))
    }

    /// The tokens from its keyword to its body.
    pub fn header_of(&self, item: &Item) -> &'t [Token<'a>] {
        &self.tokens[item.keyword..header_end(&self.tokens[..item.tokens.end], item.keyword)]
    }

    /// The items between its braces, which are not added to the outline.
    pub fn members_of(&self, item: &Item) -> Vec<Item<'a>> {
        split(self.tokens, self.body_of(item))
    }

    /// The tokens between its braces.
    fn body_of(&self, item: &Item) -> Range<usize> {
        let start = item.keyword + self.header_of(item).len() + 1;
        let end = item.tokens.end - 1;
        start.min(end)..end
    }

    pub fn add(&mut self, mut item: Item<'a>, parent: Option<usize>) -> usize {
        let index = self.items.len();
        if let Some(parent) = parent {
            self.items[parent].children.push(index);
        }

        item.parent = parent;
        self.items.push(item);
        index
    }

    fn add_items(&mut self, range: Range<usize>, outer: Surroundings) {
        for mut item in split(self.tokens, range) {
            item.is_library = outer.is_library || self.starts_library(&item, outer);
            let index = self.add(item, outer.parent);

            let item = &self.items[index];
            match item.shape {
                Shape::Module { .. } => {
                    let inner =
                        Surroundings { parent: Some(index), is_library: item.is_library, ..outer };
                    self.add_items(self.body_of(item), inner);
                }
                _ if !item.is_library => {}
                Shape::ImportGroup => self.add_imports(index),
                Shape::Trait { .. } => self.add_provided_methods(index),
                Shape::Impl if ImplHeader::read(self.header_of(item)).is_inherent() => {
                    self.add_inherent_members(index)
                }
                _ => {}
            }
        }
    }

    fn starts_library(&self, item: &Item, outer: Surroundings) -> bool {
        if !matches!(item.shape, Shape::Module { .. }) {
            return false;
        }

        let is_marked = self.preamble_of(item).has_word_in("allow", "unused");
        outer.file_braces.contains(&self.tokens[item.keyword + 2].start)
            || (is_marked && outer.purpose == Purpose::Submitting)
    }

    fn add_imports(&mut self, index: usize) {
        let item = &self.items[index];
        let is_public =
            self.tokens[item.tokens.start..item.keyword].iter().any(|token| token.text == "pub");
        let (module, first) = (item.parent, self.items.len());

        for part in imports::parts(self.tokens, item.keyword + 1..item.tokens.end - 1) {
            let shape = match part.import {
                Some(import) => Shape::Import(Import { is_public, module, ..import }),
                None => Shape::ImportGroup,
            };
            let parent = part.group.map_or(index, |group| first + group);
            self.add(Item::new(part.tokens.clone(), part.tokens.start, shape), Some(parent));
        }
    }

    fn add_inherent_members(&mut self, parent: usize) {
        for mut member in self.members_of(&self.items[parent]) {
            member.shape = match member.shape {
                Shape::Value { name } => Shape::Member { name },
                Shape::NeverCompiled => Shape::NeverCompiled,
                _ => Shape::Other,
            };
            self.add(member, Some(parent));
        }
    }

    fn add_provided_methods(&mut self, parent: usize) {
        for member in self.members_of(&self.items[parent]) {
            let has_body = self.tokens[member.tokens.end - 1].text == "}";
            if let (Shape::Value { name }, true) = (&member.shape, has_body) {
                self.add(Item { shape: Shape::Member { name }, ..member }, Some(parent));
            }
        }
    }
}

impl<'a> Item<'a> {
    /// It counts as library code until its surroundings are known.
    pub fn new(tokens: Range<usize>, keyword: usize, shape: Shape<'a>) -> Self {
        Self { tokens, keyword, shape, is_library: true, parent: None, children: Vec::new() }
    }
}

fn split<'a>(tokens: &[Token<'a>], range: Range<usize>) -> Vec<Item<'a>> {
    let tokens = &tokens[..range.end];
    let mut items = Vec::new();
    let mut start = range.start;

    while start < tokens.len() {
        let item = read_item(tokens, start);
        start = item.tokens.end;
        items.push(item);
    }
    items
}

fn read_item<'a>(tokens: &[Token<'a>], start: usize) -> Item<'a> {
    if rust::starts_with(&tokens[start..], &["#", "!", "["]) {
        let is_doc = rust::starts_with(&tokens[start + 3..], &["doc"]);
        let shape = if is_doc { Shape::NeverCompiled } else { Shape::InnerAttribute };
        return Item::new(start..after_group(tokens, start + 2), start, shape);
    }

    let preamble = Preamble::read(&tokens[start..]);
    let keyword = after_qualifiers(tokens, start + preamble.length);
    let mut shape = shape_of(&tokens[keyword..]);

    let end = match tokens.get(keyword).map(|token| token.text) {
        // These may have braces before their end.
        Some("const" | "static" | "type" | "use") => after_semicolon(tokens, keyword),
        _ => after_one(tokens, header_end(tokens, keyword)),
    };

    if preamble.is_for_tests() || preamble.has("test") {
        shape = Shape::NeverCompiled;
    }
    Item::new(start..end, keyword, shape)
}

fn after_qualifiers(tokens: &[Token], mut at: usize) -> usize {
    while let [first, second, ..] = &tokens[at..] {
        let is_qualifier = match first.text {
            "async" | "unsafe" => true,
            "const" => ["fn", "async", "unsafe", "extern"].contains(&second.text),
            "extern" => second.text == "fn" || second.kind == TokenKind::Literal,
            _ => first.kind == TokenKind::Literal,
        };
        if !is_qualifier {
            break;
        }
        at += 1;
    }
    at
}

/// `tokens` start at the keyword.
fn shape_of<'a>(tokens: &[Token<'a>]) -> Shape<'a> {
    let [keyword, second, third, ..] = tokens else { return Shape::Other };
    let name = second.name();

    match (keyword.text, second.text, third.text) {
        ("mod", _, "{") => Shape::Module { name },
        ("macro_rules", "!", _) | ("static", "mut", _) => Shape::Value { name: third.name() },
        ("const", "_", _) => Shape::Other,
        ("fn" | "const" | "static", ..) => Shape::Value { name },
        ("struct" | "enum" | "union", ..) if second.kind == TokenKind::Word => Shape::Type { name },
        ("type", ..) => Shape::Alias { name },
        ("trait", ..) => Shape::Trait { name },
        ("impl", ..) => Shape::Impl,
        ("use", ..) => Shape::ImportGroup,
        _ => called_macro(tokens).map_or(Shape::Other, |name| Shape::MacroCall { name }),
    }
}

/// `name` when the tokens start with `some::path::name!`.
pub fn called_macro<'a>(tokens: &[Token<'a>]) -> Option<&'a str> {
    let path_length = tokens
        .iter()
        .take_while(|token| token.kind == TokenKind::Word || token.text == ":")
        .count();

    match tokens.get(path_length.checked_sub(1)?..)? {
        [name, Token { text: "!", .. }, group, ..] if group.opens_group() => Some(name.name()),
        _ => None,
    }
}
