//! Steps over tokens, with all that stands in brackets as one step.

use crate::formats::rust::{self, Token, TokenKind};

/// The index after the bracket that closes the one at `open`, or the end if none does.
pub fn after_group(tokens: &[Token], open: usize) -> usize {
    rust::closing_bracket(tokens, open).map_or(tokens.len(), |close| close + 1)
}

/// The index after one token, or one group in brackets.
pub fn after_tree(tokens: &[Token], at: usize) -> usize {
    if tokens[at].opens_group() {
        after_group(tokens, at)
    } else {
        at + 1
    }
}

/// The index of the `;` or the `{` that ends an item's header.
pub fn header_end(tokens: &[Token], start: usize) -> usize {
    let mut at = start;

    while at < tokens.len() && ![";", "{"].contains(&tokens[at].text) {
        at = after_one(tokens, at);
    }
    at
}

/// The index after one token, one group in brackets, or one `<..>`.
pub fn after_one(tokens: &[Token], start: usize) -> usize {
    let mut angles = 0;
    let mut at = start;

    while let Some(token) = tokens.get(at) {
        match token.text {
            "<" => angles += 1,
            ">" if angles > 0 && tokens[at - 1].text != "-" => angles -= 1,
            _ => {}
        }

        at = after_tree(tokens, at);
        if angles == 0 {
            break;
        }
    }
    at
}

pub fn after_semicolon(tokens: &[Token], mut at: usize) -> usize {
    while at < tokens.len() && tokens[at].text != ";" {
        at = after_tree(tokens, at);
    }
    tokens.len().min(at + 1)
}

pub fn inside_group<'t, 'a>(tokens: &'t [Token<'a>], open: usize) -> &'t [Token<'a>] {
    tokens.get(open + 1..after_group(tokens, open) - 1).unwrap_or_default()
}

/// For each token, whether it is an argument of a macro whose name is wanted.
/// The rules of a `macro_rules!` count as its arguments.
pub fn in_macro_arguments(tokens: &[Token], is_wanted: impl Fn(&str) -> bool) -> Vec<bool> {
    let mut inside = vec![false; tokens.len()];
    let mut at = 0;

    while at < tokens.len() {
        let follows_macro = match tokens[..at] {
            [.., name @ Token { text: "macro_rules", .. }, _, _]
            | [.., name @ Token { kind: TokenKind::Word, .. }, Token { text: "!", .. }] => {
                is_wanted(name.name())
            }
            _ => false,
        };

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
