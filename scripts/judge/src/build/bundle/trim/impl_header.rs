//! Reads what stands between `impl` and its `{`.

use crate::build::bundle::brackets::after_one;
use crate::formats::rust::Token;

/// The parts of `impl<PARAMETERS> TRAIT for TYPE where ..`.
pub struct ImplHeader<'t, 'a> {
    pub parameters: &'t [Token<'a>],
    /// With its `for`. It is empty for an inherent impl.
    pub of_trait: &'t [Token<'a>],
    pub of_type: &'t [Token<'a>],
}

impl<'t, 'a> ImplHeader<'t, 'a> {
    pub fn read(header: &'t [Token<'a>]) -> Self {
        let has_parameters = header.get(1).is_some_and(|token| token.text == "<");
        let start = if has_parameters { after_one(header, 1) } else { 1 };

        let mut type_start = start;
        let mut end = start;
        while end < header.len() && header[end].text != "where" {
            // In `dyn for<'a> Trait`, the word does not follow a trait.
            if header[end].text == "for" && header[end - 1].text != "dyn" && type_start == start {
                type_start = end + 1;
            }
            end = after_one(header, end);
        }

        Self {
            parameters: &header[1..start],
            of_trait: &header[start..type_start],
            of_type: &header[type_start..end],
        }
    }

    pub fn is_inherent(&self) -> bool {
        self.of_trait.is_empty()
    }

    /// `A` and `B` of `Trait<A, B>`.
    pub fn trait_arguments(&self) -> Vec<&'t [Token<'a>]> {
        let open = self.of_trait.iter().position(|token| token.text == "<");
        in_angles(&self.of_trait[open.unwrap_or(self.of_trait.len())..])
    }
}

/// The parts of the `<A, B>` that the tokens start with.
pub fn in_angles<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let inside = tokens.get(1..after_one(tokens, 0).max(1) - 1).unwrap_or_default();
    let mut parts = Vec::new();
    let (mut start, mut at) = (0, 0);

    while at < inside.len() {
        at = after_one(inside, at);
        if inside.get(at).is_none_or(|next| next.text == ",") {
            parts.push(&inside[start..at]);
            at += 1;
            start = at;
        }
    }
    parts
}
