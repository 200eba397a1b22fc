//! HTML's character references, such as `&lt;` and `&#39;`.

use crate::util::error::Result;

/// The names of U+00A0 to U+00FF, in order.
const LATIN_1: [&str; 96] = [
    "nbsp", "iexcl", "cent", "pound", "curren", "yen", "brvbar", "sect", "uml", "copy", "ordf",
    "laquo", "not", "shy", "reg", "macr", "deg", "plusmn", "sup2", "sup3", "acute", "micro",
    "para", "middot", "cedil", "sup1", "ordm", "raquo", "frac14", "frac12", "frac34", "iquest",
    "Agrave", "Aacute", "Acirc", "Atilde", "Auml", "Aring", "AElig", "Ccedil", "Egrave", "Eacute",
    "Ecirc", "Euml", "Igrave", "Iacute", "Icirc", "Iuml", "ETH", "Ntilde", "Ograve", "Oacute",
    "Ocirc", "Otilde", "Ouml", "times", "Oslash", "Ugrave", "Uacute", "Ucirc", "Uuml", "Yacute",
    "THORN", "szlig", "agrave", "aacute", "acirc", "atilde", "auml", "aring", "aelig", "ccedil",
    "egrave", "eacute", "ecirc", "euml", "igrave", "iacute", "icirc", "iuml", "eth", "ntilde",
    "ograve", "oacute", "ocirc", "otilde", "ouml", "divide", "oslash", "ugrave", "uacute", "ucirc",
    "uuml", "yacute", "thorn", "yuml",
];

const OTHER_NAMES: [(&str, char); 25] = [
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("quot", '"'),
    ("apos", '\''),
    ("lsquo", '‘'),
    ("rsquo", '’'),
    ("ldquo", '“'),
    ("rdquo", '”'),
    ("ndash", '–'),
    ("mdash", '—'),
    ("hellip", '…'),
    ("bull", '•'),
    ("minus", '−'),
    ("le", '≤'),
    ("ge", '≥'),
    ("ne", '≠'),
    ("larr", '←'),
    ("uarr", '↑'),
    ("rarr", '→'),
    ("darr", '↓'),
    ("infin", '∞'),
    ("radic", '√'),
    ("pi", 'π'),
    ("euro", '€'),
];

/// An entity that is not known here is an error, since keeping it would spoil a sample unseen.
pub fn decode(encoded: &str) -> Result<String> {
    let mut pieces = encoded.split('&');
    let mut decoded = pieces.next().unwrap_or("").to_owned();

    for piece in pieces {
        match piece.split_once(';') {
            Some((name, after)) if is_name(name) => {
                let Some(letter) = letter_of(name) else {
                    bail!("the entity &{name}; is not known; copy the page as text instead");
                };
                decoded.push(letter);
                decoded += after;
            }
            _ => decoded.extend(["&", piece]),
        }
    }
    Ok(decoded)
}

fn is_name(name: &str) -> bool {
    (2..32).contains(&name.len()) && name.chars().all(|ch| ch.is_ascii_alphanumeric() || ch == '#')
}

fn letter_of(name: &str) -> Option<char> {
    if let Some(number) = name.strip_prefix('#') {
        let code = match number.strip_prefix(['x', 'X']) {
            Some(hex) => u32::from_str_radix(hex, 16),
            None => number.parse(),
        };
        return char::from_u32(code.ok()?);
    }

    let latin_1 = LATIN_1.into_iter().zip('\u{a0}'..);
    let mut known = OTHER_NAMES.into_iter().chain(latin_1);
    known.find(|&(known_name, _)| known_name == name).map(|(_, letter)| letter)
}
