//! Reads HTML as a flat list of tags and text.

use super::{too_deep, MAX_DEPTH};
use crate::error::Result;

/// Elements that have no end tag or may leave it out, and so say nothing about depth.
const FLAT: &str = "area base br col embed hr img input link meta param source track wbr \
                    p li dt dd option tr td th thead tbody tfoot";
/// The names of U+00A0 to U+00FF, in order.
const LATIN_1: &str =
    "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg \
    macr deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 \
    iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave \
    Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc \
    Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc \
    euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave \
    uacute ucirc uuml yacute thorn yuml";
const OTHER_NAMES: &str = "amp& lt< gt> quot\" apos' lsquo‘ rsquo’ ldquo“ rdquo” ndash– mdash— \
    hellip… bull• minus− le≤ ge≥ ne≠ larr← uarr↑ rarr→ darr↓ infin∞ radic√ piπ euro€";

pub enum Token<'a> {
    /// The name in lower case, and the attributes with their values still encoded.
    Open(String, Vec<(&'a str, &'a str)>),
    Close(String),
    /// Still encoded.
    Text(&'a str),
}

impl<'a> Token<'a> {
    pub fn attribute(&self, wanted: &str) -> Option<&'a str> {
        let Token::Open(_, attributes) = self else { return None };
        attributes
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(wanted))
            .map(|&(_, value)| value)
    }

    pub fn opens(&self, wanted: &str) -> bool {
        matches!(self, Token::Open(name, _) if name == wanted)
    }

    pub fn has_class(&self, wanted: &str) -> bool {
        self.attribute("class")
            .is_some_and(|classes| classes.split_whitespace().any(|class| class == wanted))
    }
}

pub fn parse(source: &str) -> Result<Vec<Token<'_>>> {
    let lower = source.to_ascii_lowercase();
    let (mut tokens, mut open, mut rest) = (Vec::new(), Vec::new(), source);
    while let Some(first) = rest.chars().next() {
        if let Some(comment) = rest.strip_prefix("<!--") {
            rest = comment.split_once("-->").map_or("", |(_, after)| after);
        } else if let Some(token) = tag(&mut rest) {
            match &token {
                Token::Open(name, _) if name == "script" || name == "style" => {
                    let end = lower[source.len() - rest.len()..].find(&format!("</{name}"));
                    rest = &rest[end.unwrap_or(rest.len())..];
                }
                Token::Open(name, _) => {
                    let closes_itself = source[..source.len() - rest.len()].ends_with("/>");
                    if !closes_itself && !FLAT.split(' ').any(|flat| flat == name) {
                        open.push(name.clone());
                    }
                }
                Token::Close(name) => {
                    open.truncate(open.iter().rposition(|it| it == name).unwrap_or(open.len()))
                }
                Token::Text(_) => {}
            }
            if open.len() > MAX_DEPTH {
                return Err(too_deep());
            }
            tokens.push(token);
        } else {
            let starts_markup = |&(at, _): &(usize, &str)| {
                at >= first.len_utf8()
                    && rest[at + 1..]
                        .starts_with(|c: char| c.is_ascii_alphabetic() || "/!".contains(c))
            };
            let end = rest.match_indices('<').find(starts_markup).map_or(rest.len(), |(at, _)| at);
            tokens.push(Token::Text(&rest[..end]));
            rest = &rest[end..];
        }
    }
    Ok(tokens)
}

/// Passes the tag that `rest` starts with, if it does.
fn tag<'a>(rest: &mut &'a str) -> Option<Token<'a>> {
    fn take_until<'a>(text: &mut &'a str, ends: impl Fn(char) -> bool) -> &'a str {
        let (taken, after) = text.split_at(text.find(ends).unwrap_or(text.len()));
        *text = after;
        taken
    }
    let inside = rest.strip_prefix('<')?;
    let closes = inside.starts_with('/');
    *rest = Some(&inside[usize::from(closes)..])
        .filter(|name| name.starts_with(|c: char| c.is_ascii_alphabetic()))?;
    let ends_name = |letter: char| letter.is_whitespace() || "/>=".contains(letter);
    let name = take_until(rest, ends_name).to_ascii_lowercase();
    let mut attributes = Vec::new();
    loop {
        take_until(rest, |letter| letter == '>' || !ends_name(letter));
        if rest.is_empty() || rest.starts_with('>') {
            *rest = rest.get(1..).unwrap_or("");
            return Some(if closes { Token::Close(name) } else { Token::Open(name, attributes) });
        }
        let key = take_until(rest, ends_name);
        let Some(value) = rest.trim_start().strip_prefix('=') else { continue };
        *rest = value.trim_start();
        let value = match rest.chars().next() {
            Some(quote @ ('"' | '\'')) => {
                let (value, after) = rest[1..].split_once(quote).unwrap_or(("", ""));
                *rest = after;
                value
            }
            _ => take_until(rest, |letter| letter.is_whitespace() || letter == '>'),
        };
        attributes.push((key, value));
    }
}

/// What is inside the element that `tokens` starts with.
pub fn inside<'t, 'a>(tokens: &'t [Token<'a>]) -> Result<&'t [Token<'a>]> {
    let Some(Token::Open(name, _)) = tokens.first() else { return Ok(&[]) };
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        depth += i32::from(token.opens(name))
            - i32::from(matches!(token, Token::Close(other) if other == name));
        if depth == 0 {
            return Ok(&tokens[1..index]);
        }
    }
    Err(format!("the page is cut off: a <{name}> is not closed"))
}

/// The text of the first element that is `wanted`.
pub fn find_text(tokens: &[Token], wanted: impl Fn(&Token) -> bool) -> Option<String> {
    text(inside(&tokens[tokens.iter().position(wanted)?..]).ok()?).ok()
}

/// The text as a browser shows it.
pub fn text(tokens: &[Token]) -> Result<String> {
    let piece = |token: &Token| match token {
        Token::Text(encoded) => decode(encoded),
        Token::Open(name, _) | Token::Close(name) if name == "q" => Ok("\"".into()),
        _ => Ok(if token.opens("br") { "\n" } else { "" }.into()),
    };
    tokens.iter().map(piece).collect()
}

/// An entity that is not known here is an error, since keeping it would spoil a sample unseen.
pub fn decode(encoded: &str) -> Result<String> {
    let mut pieces = encoded.split('&');
    let mut decoded = pieces.next().unwrap_or("").to_owned();
    for piece in pieces {
        let is_name = |name: &str| {
            (2..32).contains(&name.len())
                && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '#')
        };
        match piece.split_once(';').filter(|(name, _)| is_name(name)) {
            Some((name, after)) => {
                decoded.push(entity(name).ok_or_else(|| {
                    format!("the entity &{name}; is not known; copy the page as text instead")
                })?);
                decoded += after;
            }
            None => decoded.extend(["&", piece]),
        }
    }
    Ok(decoded)
}

fn entity(name: &str) -> Option<char> {
    if let Some(number) = name.strip_prefix('#') {
        let (digits, radix) = number.strip_prefix(['x', 'X']).map_or((number, 10), |hex| (hex, 16));
        return char::from_u32(u32::from_str_radix(digits, radix).ok()?);
    }
    let other = OTHER_NAMES.split(' ').find_map(|entry| entry.strip_prefix(name)?.parse().ok());
    other.or_else(|| {
        LATIN_1.split(' ').zip('\u{a0}'..).find(|entry| entry.0 == name).map(|entry| entry.1)
    })
}
