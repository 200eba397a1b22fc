//! Steps over tokens, with all that stands in brackets as one step.

use crate::formats::rust::{self, Token};

/// The index after the bracket that closes the one at `open`, or the end if none does.
pub fn after_group(tokens: &[Token], open: usize) -> usize {
    rust::closing_bracket(tokens, open).map_or(tokens.len(), |close| close + 1)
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

        at = if token.opens_group() { after_group(tokens, at) } else { at + 1 };
        if angles == 0 {
            break;
        }
    }
    at
}

pub fn after_semicolon(tokens: &[Token], mut at: usize) -> usize {
    while at < tokens.len() && tokens[at].text != ";" {
        at = if tokens[at].opens_group() { after_group(tokens, at) } else { at + 1 };
    }
    tokens.len().min(at + 1)
}
