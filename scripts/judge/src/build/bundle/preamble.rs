//! What stands before an item's keyword: doc comments, attributes and `pub`.

use super::brackets::after_group;
use crate::formats::rust::{self, Token, TokenKind};

pub struct Preamble<'t, 'a> {
    /// Each from its `#` to its `]`.
    pub attributes: Vec<&'t [Token<'a>]>,
    /// How many tokens it has.
    pub length: usize,
}

impl<'t, 'a> Preamble<'t, 'a> {
    pub fn read(tokens: &'t [Token<'a>]) -> Self {
        let mut attributes = Vec::new();
        let mut at = 0;

        while let [first, second, ..] = &tokens[at..] {
            at = match (first.kind, first.text, second.text) {
                (_, "#", "[") => {
                    let end = after_group(tokens, at + 1);
                    attributes.push(&tokens[at..end]);
                    end
                }
                (_, "pub", "(") => after_group(tokens, at + 1),
                (_, "pub", _) | (TokenKind::Doc, ..) => at + 1,
                _ => break,
            };
        }

        Self { attributes, length: at }
    }

    pub fn attribute(&self, name: &str) -> Option<&'t [Token<'a>]> {
        self.attributes.iter().copied().find(|tokens| rust::starts_with(tokens, &["#", "[", name]))
    }

    pub fn has(&self, name: &str) -> bool {
        self.attribute(name).is_some()
    }

    /// Whether one of its `name(..)` attributes has this word in it.
    pub fn has_word_in(&self, name: &str, word: &str) -> bool {
        self.attributes.iter().any(|tokens| {
            rust::starts_with(tokens, &["#", "[", name]) && rust::contains(tokens, &[word])
        })
    }

    pub fn is_for_tests(&self) -> bool {
        self.attributes.iter().any(|tokens| rust::joined(tokens) == "#[cfg(test)]")
    }
}
