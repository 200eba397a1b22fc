//! What a macro call between items may define, as far as the macro's own text shows.

use super::mentions::words;
use super::outline::called_macro;
use crate::bundle::brackets::{after_group, after_one, header_end};
use crate::formats::rust::{self, Token};
use std::collections::{HashMap, HashSet};

/// The word after one of these is a new name.
const DEFINING: [&str; 8] = ["const", "fn", "mut", "static", "struct", "trait", "type", "union"];
/// Items that define more names than the one after their keyword.
const DEFINING_MANY: [&str; 5] = ["enum", "extern", "macro_rules", "mod", "use"];

/// The text that each macro of a program can expand to.
pub struct Macros<'t, 'a> {
    expansions: HashMap<&'a str, Vec<&'t [Token<'a>]>>,
}

/// What one call may do.
#[derive(Default)]
pub struct Effects<'t, 'a> {
    /// The names that it may define.
    pub defined: Vec<&'a str>,
    /// The words that may stand in the header of an impl that it writes.
    pub in_impls: Vec<&'a str>,
    /// All the text that it may expand to.
    pub texts: Vec<&'t [Token<'a>]>,
    /// It calls a macro, or writes an item, whose effects are not known.
    pub is_unknown: bool,
    writes_more_than_impls: bool,
    followed: HashSet<&'a str>,
}

impl<'t, 'a> Macros<'t, 'a> {
    pub fn find(tokens: &'t [Token<'a>]) -> Self {
        let mut expansions: HashMap<_, Vec<_>> = HashMap::new();

        for at in 0..tokens.len() {
            if let [Token { text: "macro_rules", .. }, Token { text: "!", .. }, name, _, ..] =
                tokens[at..]
            {
                expansions
                    .entry(name.name())
                    .or_default()
                    .extend(expansions_in(inside_group(tokens, at + 3)));
            }
        }
        Self { expansions }
    }

    /// `call` starts with the macro's path.
    pub fn effects_of(&self, name: &'a str, call: &'t [Token<'a>]) -> Effects<'t, 'a> {
        let mut effects = Effects::default();
        let arguments = arguments_of(call);
        self.follow(name, arguments, &mut effects);

        // Any word that is handed to the macro may become a name, or a part of an impl's header.
        if effects.writes_more_than_impls {
            effects.defined.extend(effects.in_impls.clone());
        }
        effects
    }

    fn follow(&self, name: &'a str, arguments: &'t [Token<'a>], effects: &mut Effects<'t, 'a>) {
        effects.texts.push(arguments);
        let Some(expansions) = self.expansions.get(name) else {
            effects.is_unknown |= name != "thread_local";
            return self.read_items(arguments, effects);
        };

        effects.in_impls.extend(words(arguments));
        if effects.followed.insert(name) {
            for expansion in expansions {
                effects.texts.push(expansion);
                self.read_items(expansion, effects);
            }
        }
    }

    fn read_items(&self, tokens: &'t [Token<'a>], effects: &mut Effects<'t, 'a>) {
        let mut at = 0;

        while at < tokens.len() {
            let rest = &tokens[at..];
            at = if rust::starts_with(rest, &["$", "("]) {
                self.read_items(inside_group(tokens, at + 1), effects);
                after_group(tokens, at + 1)
            } else if rust::starts_with(rest, &["#", "["]) {
                after_group(tokens, at + 1)
            } else if rest[0].text == "impl" {
                let body = header_end(tokens, at);
                effects.in_impls.extend(words(&tokens[at..body]));
                after_one(tokens, body)
            } else if let Some(name) = called_macro(rest) {
                self.follow(name, arguments_of(rest), effects);
                after_group(tokens, at + opening_of(rest))
            } else {
                effects.read_other(rest);
                at + 1
            };
        }
    }
}

impl<'a> Effects<'_, 'a> {
    /// Takes one token that is not a part of an impl or of a call.
    fn read_other(&mut self, rest: &[Token<'a>]) {
        let word = rest[0].text;
        if [";", "*", "+", "?", "unsafe"].contains(&word)
            || rust::starts_with(rest, &["$", "crate"])
        {
            return;
        }

        self.writes_more_than_impls = true;
        self.is_unknown |= DEFINING_MANY.contains(&word);
        if let (true, Some(name)) = (DEFINING.contains(&word), rest.get(1)) {
            self.defined.push(name.name());
        }
    }
}

/// The right side of each `(pattern) => { expansion }`.
fn expansions_in<'t, 'a>(rules: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let mut expansions = Vec::new();
    let mut at = 0;

    while at < rules.len() {
        if rules[at].opens_group() && at > 0 && rules[at - 1].text == ">" {
            expansions.push(inside_group(rules, at));
        }
        at = after_one(rules, at);
    }
    expansions
}

fn opening_of(call: &[Token]) -> usize {
    call.iter().position(Token::opens_group).unwrap_or(call.len())
}

fn arguments_of<'t, 'a>(call: &'t [Token<'a>]) -> &'t [Token<'a>] {
    inside_group(call, opening_of(call))
}

fn inside_group<'t, 'a>(tokens: &'t [Token<'a>], open: usize) -> &'t [Token<'a>] {
    tokens.get(open + 1..after_group(tokens, open) - 1).unwrap_or_default()
}
