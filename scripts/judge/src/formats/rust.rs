//! Splits Rust source into tokens, far enough to tell code from comments and strings.

pub const KEYWORDS: [&str; 51] = [
    "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "crate",
    "do", "dyn", "else", "enum", "extern", "false", "final", "fn", "for", "gen", "if", "impl",
    "in", "let", "loop", "macro", "match", "mod", "move", "mut", "override", "priv", "pub", "ref",
    "return", "self", "static", "struct", "super", "trait", "true", "try", "type", "typeof",
    "unsafe", "unsized", "use", "virtual", "where", "while", "yield",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    /// A name, a keyword or a number.
    Word,
    /// A string or a character.
    Literal,
    /// A comment that documents the item after it.
    Doc,
    /// Any other comment.
    Comment,
    /// White space.
    Blank,
    /// One character of punctuation.
    Symbol,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: TokenKind,
    /// Its byte offset in the source.
    pub start: usize,
    pub text: &'a str,
}

impl<'a> Token<'a> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_comment(&self) -> bool {
        matches!(self.kind, TokenKind::Doc | TokenKind::Comment)
    }

    pub fn opens_group(&self) -> bool {
        matches!(self.text, "(" | "[" | "{")
    }

    /// The word without the `r#` of a raw name.
    pub fn name(&self) -> &'a str {
        self.text.trim_start_matches("r#")
    }
}

/// The code and its doc comments. A string or comment that is not closed runs to the end.
pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let mut tokens = tokens_and_comments(source);
    tokens.retain(|token| token.kind != TokenKind::Comment);
    tokens
}

pub fn tokens_and_comments(source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut start = shebang_length(source);

    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let (kind, length) = kind_and_length(first, rest);
        if kind != TokenKind::Blank {
            tokens.push(Token { kind, start, text: &rest[..length] });
        }
        start += length;
    }
    tokens
}

/// That of a first line such as `#!/usr/bin/env rust-script`, which rustc passes over.
pub fn shebang_length(source: &str) -> usize {
    match source.strip_prefix("#!") {
        Some(rest) if !rest.trim_start().starts_with('[') => {
            source.find('\n').unwrap_or(source.len())
        }
        _ => 0,
    }
}

fn kind_and_length(first: char, rest: &str) -> (TokenKind, usize) {
    match rest.as_bytes() {
        [b'/', b'/', ..] => (comment_kind(rest), rest.find('\n').unwrap_or(rest.len())),
        [b'/', b'*', ..] => (comment_kind(rest), block_comment_length(rest)),
        [b'"', ..] | [b'\'', b'\\', ..] => (TokenKind::Literal, quoted_length(rest)),
        // Without a closing quote, this would be a lifetime or a label.
        [b'\'', ..] if rest.chars().nth(2) == Some('\'') => {
            (TokenKind::Literal, quoted_length(rest))
        }
        _ if first.is_whitespace() || first == '\u{feff}' => (TokenKind::Blank, first.len_utf8()),
        _ if word_length(rest) > 0 => word_or_raw_string(rest),
        _ => (TokenKind::Symbol, first.len_utf8()),
    }
}

fn word_length(text: &str) -> usize {
    text.find(|ch: char| !ch.is_alphanumeric() && ch != '_').unwrap_or(text.len())
}

fn word_or_raw_string(rest: &str) -> (TokenKind, usize) {
    let (word, after) = rest.split_at(word_length(rest));
    if !["r", "br", "cr"].contains(&word) {
        return (TokenKind::Word, word.len());
    }

    let hashes = &after[..after.bytes().take_while(|&byte| byte == b'#').count()];
    let prefix_length = word.len() + hashes.len();
    let Some(inside) = rest[prefix_length..].strip_prefix('"') else {
        return (TokenKind::Word, prefix_length + word_length(&rest[prefix_length..]));
    };

    let after_string = inside.split_once(&format!("\"{hashes}")).map_or("", |(_, after)| after);
    (TokenKind::Literal, rest.len() - after_string.len())
}

fn quoted_length(rest: &str) -> usize {
    let bytes = rest.as_bytes();
    let quote = bytes[0];

    let mut at = 1;
    while at < bytes.len() && bytes[at] != quote {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    bytes.len().min(at + 1)
}

fn comment_kind(comment: &str) -> TokenKind {
    match comment.as_bytes() {
        [b'/', b'/', b'/', b'/', ..] | [b'/', b'*', b'*', b'*' | b'/', ..] => TokenKind::Comment,
        [b'/', b'/', b'/', ..] | [b'/', b'*', b'*', ..] => TokenKind::Doc,
        _ => TokenKind::Comment,
    }
}

/// Block comments nest.
fn block_comment_length(rest: &str) -> usize {
    let mut depth = 1;
    let mut at = "/*".len();

    while depth > 0 && at < rest.len() {
        match rest.as_bytes()[at..] {
            [b'/', b'*', ..] => {
                depth += 1;
                at += 2;
            }
            [b'*', b'/', ..] => {
                depth -= 1;
                at += 2;
            }
            _ => at += 1,
        }
    }
    at
}

/// The index of the bracket that closes the one at `open`.
pub fn closing_bracket(tokens: &[Token], open: usize) -> Option<usize> {
    let mut depth = 0;

    for (index, token) in tokens.iter().enumerate().skip(open) {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return Some(index);
        }
    }
    None
}

/// The first bracket that has no partner.
pub fn unmatched_bracket<'a>(tokens: &[Token<'a>]) -> Option<Token<'a>> {
    let mut open = Vec::new();

    for token in tokens {
        let partner = match token.text {
            ")" => "(",
            "]" => "[",
            "}" => "{",
            _ => {
                open.extend(token.opens_group().then_some(*token));
                continue;
            }
        };

        match open.pop() {
            Some(opening) if opening.text == partner => {}
            other => return Some(other.unwrap_or(*token)),
        }
    }
    open.pop()
}

/// Whether the tokens begin with these texts.
pub fn starts_with(tokens: &[Token], texts: &[&str]) -> bool {
    tokens.iter().take(texts.len()).map(|token| token.text).eq(texts.iter().copied())
}

/// Whether these texts follow one another anywhere in the tokens.
pub fn contains(tokens: &[Token], texts: &[&str]) -> bool {
    tokens.windows(texts.len()).any(|window| starts_with(window, texts))
}

/// The tokens' texts with nothing between them.
pub fn joined(tokens: &[Token]) -> String {
    tokens.iter().map(|token| token.text).collect()
}

/// The words of the `a::b::c` that the tokens start with, and the tokens after it.
pub fn path_at<'t, 'a>(mut tokens: &'t [Token<'a>]) -> (Vec<&'a str>, &'t [Token<'a>]) {
    let mut path = Vec::new();

    while let [word @ Token { kind: TokenKind::Word, .. }, rest @ ..] = tokens {
        path.push(word.name());
        match rest {
            [Token { text: ":", .. }, Token { text: ":", .. }, Token { kind: TokenKind::Word, .. }, ..] => {
                tokens = &rest[2..]
            }
            _ => return (path, rest),
        }
    }
    (path, tokens)
}
