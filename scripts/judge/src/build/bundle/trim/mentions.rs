//! What a piece of code mentions.

use crate::build::bundle::brackets::in_macro_arguments;
use crate::formats::rust::{self, Token, TokenKind};
use std::collections::HashSet;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Mention<'a> {
    /// A type or a value, such as `Dsu` or `crate::lib::gcd`.
    Path(Vec<&'a str>),
    /// The path of a macro that is called.
    MacroPath(Vec<&'a str>),
    /// A path that a macro may make longer, as in `lib::$name`.
    OpenPath(Vec<&'a str>),
    Member(Member<'a>),
}

/// A name that can be a method or a constant of any type. A field or a variable is none.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Member<'a> {
    /// `.name(..)` or `::name`.
    Used(&'a str),
    /// Only `.name(..)`.
    Called(&'a str),
    /// `fn name`. An impl that defines a method needs its trait to have it.
    Defined(&'a str),
}

/// Reads the mentions out of one item's code.
struct Reader<'m, 'a> {
    /// These can do anything with their arguments. The standard macros take plain code.
    own_macros: &'m HashSet<&'a str>,
    /// One of them has a path that starts with an argument: `$module::name`.
    extends_arguments: bool,
    /// One of them makes a method of an argument: `.$name()`, `::$name` or `fn $name`.
    calls_arguments: bool,
    found: Vec<Mention<'a>>,
}

pub fn in_code<'a>(pieces: &[&[Token<'a>]], own_macros: &HashSet<&'a str>) -> Vec<Mention<'a>> {
    let extends_arguments = pieces.iter().flat_map(|piece| piece.windows(4)).any(|four| {
        four[0].text == "$" && four[1].text != "crate" && rust::starts_with(&four[2..], &[":", ":"])
    });

    let calls_arguments = pieces.iter().any(|piece| {
        [&[".", "$"][..], &[":", ":", "$"], &["fn", "$"]]
            .iter()
            .any(|texts| rust::contains(piece, texts))
    });

    let mut reader = Reader { own_macros, extends_arguments, calls_arguments, found: Vec::new() };
    for piece in pieces {
        reader.read(piece);
    }
    reader.found
}

impl<'a> Reader<'_, 'a> {
    fn read(&mut self, tokens: &[Token<'a>]) {
        let in_arguments = in_macro_arguments(tokens, |name| self.own_macros.contains(name));

        for (at, token) in tokens.iter().enumerate() {
            match token.kind {
                TokenKind::Word => self.read_word(&tokens[..at], &tokens[at..], in_arguments[at]),
                TokenKind::Literal => self
                    .found
                    .extend(names_in_braces(token.text).map(|name| Mention::Path(vec![name]))),
                _ => {}
            }
        }
    }

    /// `rest` starts with the word.
    fn read_word(&mut self, before: &[Token], rest: &[Token<'a>], is_argument: bool) {
        let name = rest[0].name();
        let text_before =
            |steps: usize| before.len().checked_sub(steps).map_or("", |at| before[at].text);
        let next = rest.get(1).map_or("", |token| token.text);

        if is_argument && self.calls_arguments {
            self.add_call(name);
        }
        if next == "!" && ["write", "writeln"].contains(&name) {
            self.add_call("write_fmt");
        }

        match (text_before(2), text_before(1)) {
            (":", ":") => self.found.push(Mention::Member(Member::Used(name))),
            (".", ".") => self.read_path(rest, is_argument),
            (_, ".") if ["(", ":", "$"].contains(&next) => self.add_call(name),
            (_, "fn") => self.found.push(Mention::Member(Member::Defined(name))),
            (_, "." | "'") => {}
            (_, "$") if name != "crate" => {}
            _ => self.read_path(rest, is_argument),
        }
    }

    fn read_path(&mut self, tokens: &[Token<'a>], is_argument: bool) {
        let (path, after) = rust::path_at(tokens);

        if rust::starts_with(after, &[":", ":", "$"]) || (is_argument && self.extends_arguments) {
            self.found.push(Mention::OpenPath(path.clone()));
        }
        if is_argument || rust::starts_with(after, &["!"]) {
            self.found.push(Mention::MacroPath(path.clone()));
        }

        let is_macro_call =
            matches!(after, [Token { text: "!", .. }, group, ..] if group.opens_group());
        if !is_macro_call {
            self.found.push(Mention::Path(path));
        }
    }

    fn add_call(&mut self, name: &'a str) {
        self.found.extend([Member::Used(name), Member::Called(name)].map(Mention::Member));
    }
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
