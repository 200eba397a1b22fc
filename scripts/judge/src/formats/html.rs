//! Reads HTML as a flat list of tags and text.

use super::{entities, too_deep, MAX_DEPTH};
use crate::util::error::Result;

/// Elements that have no end tag or may leave it out, and so say nothing about depth.
const FLAT: [&str; 25] = [
    "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source",
    "track", "wbr", "p", "li", "dt", "dd", "option", "tr", "td", "th", "thead", "tbody", "tfoot",
];

/// A tag or a run of text, as written. It is only a slice, so a page of tiny tags stays small.
#[derive(Clone, Copy)]
pub struct Token<'a>(&'a str);

impl<'a> Token<'a> {
    fn is_tag(self) -> bool {
        starts_tag(self.0)
    }

    fn is_closing_tag(self) -> bool {
        self.0.starts_with("</")
    }

    /// Its text, still encoded, unless it is a tag.
    pub fn text(self) -> Option<&'a str> {
        (!self.is_tag()).then_some(self.0)
    }

    /// The name of an opening or closing tag; empty for text.
    pub fn name(self) -> &'a str {
        if !self.is_tag() {
            return "";
        }
        take_until(&mut self.0.trim_start_matches(['<', '/']), ends_name)
    }

    pub fn is(self, name: &str) -> bool {
        self.name().eq_ignore_ascii_case(name)
    }

    pub fn opens(self, name: &str) -> bool {
        self.is(name) && !self.is_closing_tag()
    }

    /// Its value, still encoded.
    pub fn attribute(self, wanted: &str) -> Option<&'a str> {
        if !self.is_tag() {
            return None;
        }

        let mut rest = &self.0[1..];
        let _tag_name = next_attribute(&mut rest);
        while let Some((name, value)) = next_attribute(&mut rest) {
            if name.eq_ignore_ascii_case(wanted) {
                return Some(value);
            }
        }
        None
    }

    pub fn has_id(self, wanted: &str) -> bool {
        self.attribute("id") == Some(wanted)
    }

    pub fn has_class(self, wanted: &str) -> bool {
        let classes = self.attribute("class").unwrap_or("");
        classes.split_whitespace().any(|class| class == wanted)
    }

    fn goes_deeper(self) -> bool {
        self.is_tag() && !self.0.ends_with("/>") && !FLAT.iter().any(|name| self.is(name))
    }
}

/// Comments, scripts and styles are left out.
pub fn parse(source: &str) -> Result<Vec<Token<'_>>> {
    let mut tokens = Vec::new();
    let mut open_elements: Vec<&str> = Vec::new();
    let mut rest = source;

    while !rest.is_empty() {
        if let Some(comment) = rest.strip_prefix("<!--") {
            rest = comment.split_once("-->").map_or("", |(_, after)| after);
            continue;
        }

        let token = Token(&rest[..token_length(rest)]);
        rest = &rest[token.0.len()..];
        tokens.push(token);

        if token.opens("script") || token.opens("style") {
            rest = from_closing_tag(rest, token.name());
        } else if token.is_closing_tag() {
            if let Some(depth) = open_elements.iter().rposition(|name| token.is(name)) {
                open_elements.truncate(depth);
            }
        } else if token.goes_deeper() {
            open_elements.push(token.name());
        }

        if open_elements.len() > MAX_DEPTH {
            return Err(too_deep());
        }
    }
    Ok(tokens)
}

/// The text from the first `</name` on.
fn from_closing_tag<'a>(text: &'a str, name: &str) -> &'a str {
    for (start, opening) in text.match_indices("</") {
        let found = text[start + opening.len()..].get(..name.len());
        if found.is_some_and(|found| found.eq_ignore_ascii_case(name)) {
            return &text[start..];
        }
    }
    ""
}

fn starts_tag(text: &str) -> bool {
    let name = text.strip_prefix("</").or(text.strip_prefix('<'));
    name.is_some_and(|name| name.starts_with(|ch: char| ch.is_ascii_alphabetic()))
}

fn token_length(text: &str) -> usize {
    if starts_tag(text) {
        let mut rest = text;
        while next_attribute(&mut rest).is_some() {}
        return text.len() - rest.len().saturating_sub(">".len());
    }

    text.match_indices('<')
        .map(|(start, _)| start)
        .find(|&start| starts_tag(&text[start..]) || text[start..].starts_with("<!--"))
        .unwrap_or(text.len())
}

/// Passes one `name=value` of a tag, whose own name counts as the first. Stops at the `>`.
fn next_attribute<'a>(rest: &mut &'a str) -> Option<(&'a str, &'a str)> {
    take_until(rest, |ch| ch == '>' || !ends_name(ch));
    let name = take_until(rest, ends_name);
    if name.is_empty() {
        return None;
    }

    let Some(after_equals) = rest.trim_start().strip_prefix('=') else { return Some((name, "")) };
    *rest = after_equals.trim_start();

    let value = match rest.chars().next() {
        Some(quote @ ('"' | '\'')) => {
            let (value, after) = rest[1..].split_once(quote).unwrap_or(("", ""));
            *rest = after;
            value
        }
        _ => take_until(rest, |ch| ch.is_whitespace() || ch == '>'),
    };
    Some((name, value))
}

fn ends_name(ch: char) -> bool {
    ch.is_whitespace() || "/>=".contains(ch)
}

fn take_until<'a>(text: &mut &'a str, ends: impl Fn(char) -> bool) -> &'a str {
    let (taken, after) = text.split_at(text.find(ends).unwrap_or(text.len()));
    *text = after;
    taken
}

/// What is inside the element that `tokens` starts with.
pub fn inside<'t, 'a>(tokens: &'t [Token<'a>]) -> Result<&'t [Token<'a>]> {
    let name = tokens[0].name();
    let mut depth = 0;

    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| token.is(name)) {
        depth += if token.opens(name) { 1 } else { -1 };
        if depth == 0 {
            return Ok(&tokens[1..index]);
        }
    }
    bail!("the page is cut off: a <{name:.20}> is not closed")
}

/// What is inside the first element that is `wanted`.
pub fn find<'t, 'a>(
    tokens: &'t [Token<'a>],
    wanted: impl Fn(&Token) -> bool,
) -> Option<&'t [Token<'a>]> {
    let start = tokens.iter().position(wanted)?;
    inside(&tokens[start..]).ok()
}

/// The text of the first element that is `wanted`.
pub fn find_text(tokens: &[Token], wanted: impl Fn(&Token) -> bool) -> Option<String> {
    text(find(tokens, wanted)?).ok()
}

/// The text as a browser shows it.
pub fn text(tokens: &[Token]) -> Result<String> {
    let mut text = String::new();

    for token in tokens {
        match token.text() {
            Some(encoded) => text += &entities::decode(encoded)?,
            None if token.is("q") => text.push('"'),
            None if token.opens("br") => text.push('\n'),
            None => {}
        }
    }
    Ok(text)
}
