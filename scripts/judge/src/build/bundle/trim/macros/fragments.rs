//! How many tokens a macro's `$name:specifier` takes.

use crate::build::bundle::brackets::{after_group, after_one};
use crate::build::bundle::trim::items::read_item;
use crate::formats::rust::{self, Token, TokenKind, KEYWORDS};

const OPERATORS: [&str; 24] = [
    "<<=", ">>=", "..=", "...", "::", "->", "=>", "==", "!=", "<=", ">=", "&&", "||", "<<", ">>",
    "..", "+=", "-=", "*=", "/=", "%=", "^=", "&=", "|=",
];
const PATH_KEYWORDS: [&str; 3] = ["crate", "self", "super"];
const EXPRESSION_KEYWORDS: [&str; 12] = [
    "async", "break", "continue", "false", "for", "if", "loop", "match", "move", "return", "true",
    "while",
];

/// A fragment that one macro hands to another is one piece, as if it stood in such a bracket.
pub fn invisible(bracket: &str) -> Token<'_> {
    Token { kind: TokenKind::Blank, start: 0, text: bracket }
}

/// `None` when the tokens do not start with such a fragment.
pub fn length(specifier: &str, tokens: &[Token]) -> Option<usize> {
    if specifier == "vis" {
        let is_limited = rust::starts_with(tokens, &["pub", "("]);
        return Some(if is_limited {
            after_group(tokens, 1)
        } else {
            rust::starts_with(tokens, &["pub"]).into()
        });
    }

    let first = tokens.first().filter(|first| !is_closing(first))?;
    let is_number = first.text.starts_with(|digit: char| digit.is_ascii_digit());

    match (specifier, first.text) {
        ("tt", _) | ("block", "{") | ("lifetime", "'") => Some(tree_length(tokens)),
        ("ident", word) => {
            (first.kind == TokenKind::Word && !is_number && word != "_").then_some(1)
        }
        ("literal", "-") => Some(1 + tree_length(tokens.get(1..).filter(|rest| !rest.is_empty())?)),
        ("literal", word) => {
            let last = tokens[tree_length(tokens) - 1];
            let is_literal = matches!(last.kind, TokenKind::Literal | TokenKind::Blank);
            (is_literal || is_number || ["true", "false"].contains(&word))
                .then(|| tree_length(tokens))
        }
        ("ty" | "path", _) if !is_number => type_length(tokens),
        ("item", _) => Some(read_item(tokens, 0).tokens.end),
        ("expr" | "expr_2021" | "meta" | "pat" | "pat_param", _) if starts_expression(first) => {
            Some(expression_length(tokens))
        }
        _ => None,
    }
}

/// One token as rustc sees it, where `+=`, `'a`, `1.5` and `b"a"` are one each.
pub fn token_length(tokens: &[Token]) -> usize {
    let touching =
        tokens.windows(2).take(2).take_while(|pair| pair[0].end() == pair[1].start).count();
    let tokens = &tokens[..tokens.len().min(touching + 1)];

    match tokens {
        [Token { text: "'", .. }, _, ..]
        | [Token { text: "b" | "c", .. }, Token { kind: TokenKind::Literal, .. }, ..] => 2,
        [whole, Token { text: ".", .. }, Token { kind: TokenKind::Word, .. }]
            if whole.text.starts_with(char::is_numeric) =>
        {
            3
        }
        [Token { kind: TokenKind::Symbol, .. }, _, ..] => {
            let text = rust::joined(tokens);
            OPERATORS
                .iter()
                .find(|operator| text.starts_with(*operator))
                .map_or(1, |operator| operator.len())
        }
        _ => tokens.len().min(1),
    }
}

/// One token, or one group in brackets.
fn tree_length(tokens: &[Token]) -> usize {
    if tokens[0].opens_group() {
        after_group(tokens, 0)
    } else {
        token_length(tokens)
    }
}

fn is_closing(token: &Token) -> bool {
    [")", "]", "}"].contains(&token.text)
}

fn is_name(token: &Token) -> bool {
    token.kind == TokenKind::Word
        && (!KEYWORDS.contains(&token.text) || PATH_KEYWORDS.contains(&token.text))
}

fn type_length(tokens: &[Token]) -> Option<usize> {
    let mut at = 0;

    loop {
        match tokens.get(at)?.text {
            "&" | "*" | "mut" | "const" | "dyn" | "impl" | "fn" | ":" => at += 1,
            "'" => at += 2,
            text if is_name(&tokens[at]) || ["(", "[", "<"].contains(&text) => {
                at = after_one(tokens, at);
                let takes_arguments =
                    text.starts_with("Fn") && rust::starts_with(&tokens[at..], &["("]);
                if takes_arguments || rust::starts_with(&tokens[at..], &["<"]) {
                    at = after_one(tokens, at);
                }

                let next = &tokens[at..at + token_length(&tokens[at..])];
                if !["::", "->", "+"].contains(&rust::joined(next).as_str()) {
                    return Some(at);
                }
                at += next.len();
            }
            _ => return None,
        }
    }
}

fn starts_expression(token: &Token) -> bool {
    match token.kind {
        TokenKind::Word => is_name(token) || EXPRESSION_KEYWORDS.contains(&token.text),
        TokenKind::Symbol => "([{-!*&|<'.:".contains(token.text),
        _ => true,
    }
}

/// It ends at a separator, or where a second operand follows with no operator.
fn expression_length(tokens: &[Token]) -> usize {
    let mut at = 0;
    let mut follows_operand = false;

    while let Some(token) = tokens.get(at) {
        let rest = &tokens[at..];
        let text = rust::joined(&rest[..token_length(rest)]);
        let is_operand =
            token.kind != TokenKind::Symbol && !["as", "else", "in"].contains(&token.text);
        if is_closing(token)
            || [",", ";", ":", "=>", "->", "@"].contains(&text.as_str())
            || (is_operand && follows_operand)
        {
            break;
        }

        follows_operand = is_name(token) || token.kind == TokenKind::Literal || token.opens_group();
        let has_type_arguments = rust::starts_with(rest, &[":", ":", "<"]);
        at += if has_type_arguments { after_one(rest, 2) } else { tree_length(rest) };
    }
    at
}
