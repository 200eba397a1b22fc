//! Reads what stands between `impl` and its `{`.

use crate::bundle::brackets::after_one;
use crate::formats::rust::{self, Token};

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

    /// The last word of the trait's path.
    pub fn trait_name(&self) -> Option<&'a str> {
        let mut path = self.of_trait.split(|token| ["<", "(", "for"].contains(&token.text));
        Some(path.next()?.last()?.name())
    }

    /// Whether the word is one of the impl's own generic parameters.
    pub fn declares(&self, word: &str) -> bool {
        ["<", ",", "const"].iter().any(|before| rust::contains(self.parameters, &[before, word]))
    }
}
