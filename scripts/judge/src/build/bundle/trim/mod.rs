//! Removes the library code that a solution does not use.
//!
//! An item stays when a path in code that stays leads to it. Types are not known, so a method
//! goes by its name. Whatever is not understood stays. So it may keep too much, and in rare cases
//! the result does not compile, but the result never does anything else.
//!
//! `outline` finds the items, and `macros` adds those that macros write. `resolve` says what a path
//! means, and `conditions` when an impl or a method is needed. `reach` follows both from the
//! solution, and `cut` takes the rest out of the text.

mod comments;
mod conditions;
mod cut;
mod impl_header;
mod imports;
mod items;
mod macros;
mod mentions;
mod outline;
mod reach;
mod resolve;
mod scopes;
#[cfg(test)]
mod tests;

use super::inline::InlinedText;
use super::{Bundle, Purpose, SourceMap};
use crate::formats::rust::{self, Token};
use cut::Cuts;
use items::Shape;
use outline::Outline;

/// The texts to try, from the most trimmed to the one that has lost only its comments.
pub fn trim(whole: &InlinedText, purpose: Purpose) -> Vec<Bundle> {
    let all = rust::tokens_and_comments(&whole.text);
    let code: Vec<Token> = all.iter().copied().filter(|token| !token.is_comment()).collect();
    let outline_for = |purpose| {
        Outline::read(code.clone(), whole.files.iter().map(|file| file.brace).collect(), purpose)
    };

    let outline = outline_for(purpose);
    let mut untrimmed = Cuts::of_items(&outline, &vec![true; outline.nodes.len()]);
    let comments = comments::to_remove(&whole.text, &all, &code, &untrimmed);
    untrimmed.add(comments.clone());

    let mut choices = vec![unused_code(outline, &whole.text, &all, &code)];
    if purpose == Purpose::Submitting && !whole.files.is_empty() {
        let mut files_only = unused_code(outline_for(Purpose::Testing), &whole.text, &all, &code);
        files_only.add(comments);
        choices.push(files_only);
    }
    choices.push(untrimmed);

    choices.iter().map(|cuts| remainder(whole, cuts, &code)).collect()
}

fn unused_code(mut outline: Outline, text: &str, all: &[Token], code: &[Token]) -> Cuts {
    let macros = macros::follow(&mut outline);
    let stays = reach::find(&outline, macros);

    let mut cuts = Cuts::of_items(&outline, &stays);
    cuts.add(comments::to_remove(text, all, code, &cuts));
    cuts
}

fn remainder(whole: &InlinedText, cuts: &Cuts, code: &[Token]) -> Bundle {
    let mut map = SourceMap::of(whole.map.label());
    let mut text = String::new();
    for (number, line) in (1..).zip(cuts.apply(&whole.text, code)) {
        map.add_line(number, whole.map.origin(line.old_number));
        text += &line.text;
    }

    let modules = whole.files.iter().filter(|file| !cuts.removes(file.brace)).cloned().collect();
    Bundle {
        text: text.into(),
        modules,
        map,
        untrimmed_bytes: whole.text.len(),
        is_fallback: false,
    }
}

/// A function problem's source without the template's `main` and `mod harness`.
pub fn without_harness(source: &str) -> String {
    let tokens = rust::tokens(source);

    let mut kept = String::new();
    let mut done = 0;
    for item in items::split(&tokens, 0..tokens.len()) {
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
