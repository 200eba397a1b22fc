//! Splits tokens into items, and says what each one is.

use super::imports::Import;
use crate::build::bundle::brackets::{after_group, after_one, after_semicolon, header_end};
use crate::build::bundle::preamble::Preamble;
use crate::formats::rust::{self, Token, TokenKind};
use std::ops::Range;

/// Something that stays or goes as a whole, apart from the items inside it.
pub struct Item<'a> {
    /// With its attributes.
    pub tokens: Range<usize>,
    /// The token at which it starts, after its attributes and words such as `pub` and `unsafe`.
    pub keyword: usize,
    pub shape: Shape<'a>,
}

pub enum Shape<'a> {
    Module {
        name: &'a str,
    },
    /// A function, a constant or a static. An `extern` block or `thread_local!` may have several.
    Values {
        names: Vec<&'a str>,
    },
    Macro {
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
        path: Vec<&'a str>,
    },
    /// `#[cfg(test)]`, `#[test]` or `#![doc]`.
    NeverCompiled,
    InnerAttribute,
    /// It is not understood, so it may define anything.
    Other,
}

impl Shape<'_> {
    /// A macro's code counts where it is called, and a call's counts as the items that it writes.
    pub fn has_code(&self) -> bool {
        !matches!(
            self,
            Self::Module { .. }
                | Self::Macro { .. }
                | Self::MacroCall { .. }
                | Self::ImportGroup
                | Self::Import(_)
                | Self::NeverCompiled
        )
    }
}

impl Item<'_> {
    /// The tokens from its keyword to its body.
    pub fn header(&self, tokens: &[Token]) -> Range<usize> {
        self.keyword..header_end(&tokens[..self.tokens.end], self.keyword)
    }

    /// The tokens between its braces.
    pub fn body(&self, tokens: &[Token]) -> Range<usize> {
        let end = self.tokens.end - 1;
        (self.header(tokens).end + 1).min(end)..end
    }
}

pub fn split<'a>(tokens: &[Token<'a>], range: Range<usize>) -> Vec<Item<'a>> {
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

pub fn read_item<'a>(tokens: &[Token<'a>], start: usize) -> Item<'a> {
    if rust::starts_with(&tokens[start..], &["#", "!", "["]) {
        let is_doc = rust::starts_with(&tokens[start + 3..], &["doc"]);
        let shape = if is_doc { Shape::NeverCompiled } else { Shape::InnerAttribute };
        return Item { tokens: start..after_group(tokens, start + 2), keyword: start, shape };
    }

    let preamble = Preamble::read(&tokens[start..]);
    let keyword = after_qualifiers(tokens, start + preamble.length);
    let end = match tokens.get(keyword).map(|token| token.text) {
        // These may have braces before their end.
        Some("const" | "static" | "type" | "use") => after_semicolon(tokens, keyword),
        _ => after_one(tokens, header_end(tokens, keyword)),
    };

    let shape = if preamble.is_for_tests() || preamble.has("test") {
        Shape::NeverCompiled
    } else {
        shape_of(&tokens[keyword..end])
    };
    Item { tokens: start..end, keyword, shape }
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

/// `tokens` are the item from its keyword on.
fn shape_of<'a>(tokens: &[Token<'a>]) -> Shape<'a> {
    let [keyword, second, third, ..] = tokens else { return Shape::Other };
    let name = second.name();

    match (keyword.text, second.text, third.text) {
        ("mod", _, "{") => Shape::Module { name },
        ("macro_rules", "!", _) => Shape::Macro { name: third.name() },
        ("static", "mut", _) => Shape::Values { names: vec![third.name()] },
        ("const", "_", _) => Shape::Values { names: Vec::new() },
        ("fn" | "const" | "static", ..) => Shape::Values { names: vec![name] },
        ("struct" | "enum" | "union", ..) if second.kind == TokenKind::Word => Shape::Type { name },
        ("type", ..) => Shape::Alias { name },
        ("trait", ..) => Shape::Trait { name },
        ("impl", ..) => Shape::Impl,
        ("use", ..) => Shape::ImportGroup,
        ("{", ..) | ("extern", "{", _) => values_in(tokens),
        _ => match rust::path_at(tokens) {
            (path, _) if path.last() == Some(&"thread_local") => values_in(tokens),
            (path, [Token { text: "!", .. }, ..]) if !path.is_empty() => Shape::MacroCall { path },
            _ => Shape::Other,
        },
    }
}

fn values_in<'a>(block: &[Token<'a>]) -> Shape<'a> {
    Shape::Values { names: names_after(&["fn", "static", "mut"], block).collect() }
}

/// Each word that follows one of the keywords.
pub fn names_after<'t, 'a>(
    keywords: &'t [&str],
    tokens: &'t [Token<'a>],
) -> impl Iterator<Item = &'a str> + 't {
    let pairs = tokens.windows(2).filter(|pair| keywords.contains(&pair[0].text));
    pairs.map(|pair| pair[1].name())
}
