//! What a piece of code mentions.

use crate::bundle::brackets::after_group;
use crate::formats::rust::{Token, TokenKind};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mention<'a> {
    /// The word, anywhere.
    Word(&'a str),
    /// The word where it can be a method or a module: `.word`, `::word`, `word::`, or in a `use`
    /// or a macro. So a variable named `line` does not keep a method of that name.
    InPath(&'a str),
}

/// Reads the mentions out of a program's tokens.
pub struct Mentions<'t, 'a> {
    tokens: &'t [Token<'a>],
    in_macro: Vec<bool>,
    in_use: Vec<bool>,
}

impl<'t, 'a> Mentions<'t, 'a> {
    pub fn new(tokens: &'t [Token<'a>]) -> Self {
        let mut is_open = false;
        let in_use = tokens.iter().map(|token| {
            is_open = token.text == "use" || (is_open && token.text != ";");
            is_open
        });

        Self { tokens, in_macro: inside_macros(tokens), in_use: in_use.collect() }
    }

    /// Adds those of one token.
    pub fn add(&self, at: usize, found: &mut Vec<Mention<'a>>) {
        let token = self.tokens[at];
        match token.kind {
            TokenKind::Word => found.push(Mention::Word(token.name())),
            TokenKind::Literal => {
                return found.extend(names_in_braces(token.text).map(Mention::Word))
            }
            _ => return,
        }

        if self.may_be_in_path(at) {
            found.push(Mention::InPath(token.name()));
        }
        if ["write", "writeln"].contains(&token.text) {
            found.push(Mention::InPath("write_fmt"));
        }
    }

    fn may_be_in_path(&self, at: usize) -> bool {
        let is_after = matches!(
            self.tokens[..at],
            // An impl that defines a method needs its trait to have it.
            [.., Token { text: "." | "fn", .. }]
                | [.., Token { text: ":", .. }, Token { text: ":", .. }]
        );
        let is_before =
            matches!(self.tokens[at + 1..], [Token { text: ":", .. }, Token { text: ":", .. }, ..]);

        is_after || is_before || self.in_macro[at] || self.in_use[at]
    }
}

/// For each token, whether it is in a macro's arguments or in its definition.
pub fn inside_macros(tokens: &[Token]) -> Vec<bool> {
    let mut inside = vec![false; tokens.len()];
    let mut at = 0;

    while at < tokens.len() {
        let follows_macro = matches!(
            tokens[..at],
            [.., Token { kind: TokenKind::Word, .. }, Token { text: "!", .. }]
                | [.., Token { text: "macro_rules", .. }, _, _]
        );

        if follows_macro && tokens[at].opens_group() {
            let end = after_group(tokens, at);
            inside[at..end].fill(true);
            at = end;
        } else {
            at += 1;
        }
    }
    inside
}

/// A format string can name constants: `"{LIMIT:>0WIDTH$}"`.
fn names_in_braces(literal: &str) -> impl Iterator<Item = &str> {
    literal
        .split('{')
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('}')?.0))
        .flat_map(|inside| inside.split(|ch: char| !ch.is_alphanumeric() && ch != '_'))
        .map(|word| word.trim_start_matches(|ch: char| ch.is_ascii_digit()))
}

/// The words among the tokens.
pub fn words<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'a str> + 't {
    tokens.iter().filter(|token| token.kind == TokenKind::Word).map(Token::name)
}
