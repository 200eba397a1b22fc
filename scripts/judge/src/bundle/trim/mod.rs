//! Removes the library code that a solution does not use.
//!
//! It goes by names alone: an item stays when code that stays mentions it. Two items with one
//! name stay together, and whatever is not understood stays too. So it may keep too much, and in
//! rare cases the result does not compile, but the result never does anything else.
//!
//! `outline` finds the items, `rules` says when each is needed, `reach` applies those rules, and
//! `cut` takes the rest out of the text.

mod comments;
mod cut;
mod impl_header;
mod imports;
mod macros;
mod mentions;
mod names;
mod outline;
mod reach;
mod rules;
#[cfg(test)]
mod tests;

use super::inline::Whole;
use super::{Bundle, Purpose, SourceMap};
use crate::formats::rust::{self, Token};
use cut::Cuts;
use outline::{Outline, Shape};
use std::collections::HashSet;

pub fn trim(whole: &Whole, purpose: Purpose) -> Bundle {
    let all = rust::tokens_and_comments(&whole.text);
    let code: Vec<Token> = all.iter().copied().filter(|token| !token.is_comment()).collect();

    let file_braces: HashSet<usize> = whole.files.iter().map(|file| file.brace).collect();
    let outline = Outline::read(&code, &file_braces, purpose);
    let stays = reach::find(&outline, &rules::of(&outline));

    let mut cuts = Cuts::of_items(&outline, &stays);
    cuts.add(comments::to_remove(&whole.text, &all, &cuts));

    let mut map = SourceMap::of(whole.map.label());
    let mut text = String::new();
    for (number, line) in (1..).zip(cuts.apply(&whole.text, &code)) {
        map.add_line(number, whole.map.origin(line.old_number));
        text += &line.text;
    }

    let files = whole.files.iter().filter(|file| !cuts.removes(file.brace));
    let modules = files.map(|file| file.name.clone()).collect();
    Bundle { text: text.into(), modules, map, untrimmed_bytes: whole.text.len() }
}

/// A function problem's source without the template's `main` and `mod harness`.
pub fn without_harness(source: &str) -> String {
    let tokens = rust::tokens(source);
    let outline = Outline::read(&tokens, &HashSet::new(), Purpose::Testing);

    let mut kept = String::new();
    let mut done = 0;
    for item in outline.items.iter().filter(|item| item.parent.is_none()) {
        let own = &tokens[item.tokens.clone()];
        let is_harness = match item.shape {
            Shape::Module { name } => name == "harness",
            _ => rust::joined(own) == "fnmain(){harness::run(solution);}",
        };

        if is_harness {
            kept += source[done..own[0].start].trim_end();
            done = own[own.len() - 1].end();
        }
    }
    kept + &source[done..]
}
