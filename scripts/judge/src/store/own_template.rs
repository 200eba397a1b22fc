//! A template that the user wrote.

use crate::formats::{rust, text};
use crate::util::error::{At, Result};
use std::fs;
use std::path::Path;

/// A placeholder such as `{id}`, and what it stands for.
pub type Placeholder = (&'static str, String);

/// Fills in the `//!` lines above the code. Anywhere else, `{id}` may be the user's own format string.
pub fn with_filled_header(source: &str, values: &[Placeholder]) -> String {
    let (top, code) = source.split_at(start_of_code(source));

    let mut filled = String::new();
    for line in top.split_inclusive('\n') {
        if !line.trim_start_matches(['\u{feff}', ' ', '\t']).starts_with("//!") {
            filled += line;
            continue;
        }

        // In one pass, so that a title such as `{url}` stays as it is.
        for piece in line.split_inclusive('}') {
            match values.iter().find(|(name, _)| piece.ends_with(name)) {
                Some((name, value)) => filled += &piece.replace(name, value),
                None => filled += piece,
            }
        }
    }
    filled + code
}

/// After the comments and the `#![..]` attributes that a file starts with.
fn start_of_code(source: &str) -> usize {
    let tokens = rust::tokens(source);
    let mut at = 0;

    while rust::starts_with(&tokens[at..], &["#", "!", "["]) {
        at = rust::closing_bracket(&tokens, at + 2).map_or(tokens.len(), |close| close + 1);
    }
    tokens.get(at).map_or(source.len(), |token| token.start)
}

pub fn read(path: &Path) -> Result<String> {
    let bytes =
        fs::read(path).map_err(|cause| format!("cannot read the template: {cause}")).at(path)?;

    // rustc takes only UTF-8, so a file in UTF-16 is converted.
    String::from_utf8(bytes).or_else(|error| text::decode(error.as_bytes()).at(path))
}
