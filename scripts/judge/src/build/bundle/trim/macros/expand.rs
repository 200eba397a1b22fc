//! Expands one call of a `macro_rules!` macro.

use super::fragments::{self, invisible, token_length};
use crate::build::bundle::brackets::{after_group, in_macro_arguments, inside_group};
use crate::formats::rust::{self, Token, TokenKind};
use crate::formats::MAX_DEPTH;
use std::collections::HashMap;

/// What a `$name` of a rule's pattern has matched.
enum Capture<'t, 'a> {
    Fragment {
        specifier: &'a str,
        tokens: &'t [Token<'a>],
    },
    /// One for each round of the `$(..)` around it.
    Repeated(Vec<Self>),
}

type Captures<'t, 'a> = HashMap<&'a str, Capture<'t, 'a>>;

/// `$(body) separator operator`
struct Repetition<'t, 'a> {
    body: &'t [Token<'a>],
    separator: &'t [Token<'a>],
    /// `*`, `+` or `?`.
    operator: &'a str,
    /// How many tokens all of it has.
    length: usize,
}

/// Writes a rule's right side.
struct Expansion<'c, 't, 'a> {
    captures: &'c Captures<'t, 'a>,
    /// The round of each repetition that is being written.
    rounds: Vec<usize>,
    written: Vec<Token<'a>>,
    room: usize,
}

/// `None` when no rule matches, or when the result has more tokens than `room`.
pub fn expand<'a>(
    mut rules: &[Token<'a>],
    arguments: &[Token<'a>],
    room: usize,
) -> Option<Vec<Token<'a>>> {
    // Each is `(pattern) => { body };`
    while !rules.is_empty() {
        let body = after_group(rules, 0) + "=>".len();
        let mut captures = Captures::new();

        if match_start(inside_group(rules, 0), arguments, &mut captures, 0) == Some(arguments.len())
        {
            let mut expansion =
                Expansion { captures: &captures, rounds: Vec::new(), written: Vec::new(), room };
            expansion.write(inside_group(rules, body), false)?;
            return Some(expansion.written);
        }
        rules = rules.get(after_group(rules, body) + 1..)?;
    }
    None
}

/// How many of the tokens the pattern takes.
fn match_start<'t, 'a>(
    mut pattern: &[Token<'a>],
    tokens: &'t [Token<'a>],
    captures: &mut Captures<'t, 'a>,
    depth: usize,
) -> Option<usize> {
    let mut at = 0;

    while !pattern.is_empty() {
        let rest = tokens.get(at..)?;

        if let Some(repetition) = Repetition::read(pattern) {
            at += repetition.match_start(rest, captures, depth + 1)?;
            pattern = &pattern[repetition.length..];
        } else if let [Token { text: "$", .. }, name, Token { text: ":", .. }, specifier, after @ ..] =
            pattern
        {
            let tokens = rest.get(..fragments::length(specifier.text, rest)?)?;
            captures.insert(name.name(), Capture::Fragment { specifier: specifier.text, tokens });
            at += tokens.len();
            pattern = after;
        } else {
            let (literal, after) = pattern.split_at(token_length(pattern));
            at += match_literal(literal, rest)?;
            pattern = after;
        }
    }
    Some(at)
}

fn match_literal(literal: &[Token], tokens: &[Token]) -> Option<usize> {
    let found = &tokens[..token_length(tokens)];
    let is_equal =
        rust::joined(found) == rust::joined(literal) && found[0].kind != TokenKind::Blank;
    is_equal.then_some(found.len())
}

impl<'r, 'a> Repetition<'r, 'a> {
    fn read(tokens: &'r [Token<'a>]) -> Option<Self> {
        if !rust::starts_with(tokens, &["$", "("]) {
            return None;
        }

        let end = after_group(tokens, 1);
        let has_separator = !["*", "+", "?"].contains(&tokens.get(end)?.text);
        let operator = end + if has_separator { token_length(&tokens[end..]) } else { 0 };

        Some(Self {
            body: inside_group(tokens, 1),
            separator: &tokens[end..operator],
            operator: tokens.get(operator)?.text,
            length: operator + 1,
        })
    }

    fn names(&self) -> impl Iterator<Item = &'a str> + 'r {
        let pairs = self.body.windows(2);
        pairs
            .filter(|pair| pair[0].text == "$" && pair[1].kind == TokenKind::Word)
            .map(|pair| pair[1].name())
    }

    fn match_start<'t>(
        &self,
        tokens: &'t [Token<'a>],
        captures: &mut Captures<'t, 'a>,
        depth: usize,
    ) -> Option<usize> {
        let mut rounds = Vec::new();
        let mut at = 0;

        while depth < MAX_DEPTH && (rounds.is_empty() || self.operator != "?") {
            let mut start = at;
            if !rounds.is_empty() && !self.separator.is_empty() {
                let Some(length) = match_literal(self.separator, &tokens[at..]) else { break };
                start += length;
            }

            let mut round = Captures::new();
            let Some(length @ 1..) = match_start(self.body, &tokens[start..], &mut round, depth)
            else {
                break;
            };
            at = start + length;
            rounds.push(round);
        }

        for name in self.names() {
            let each = rounds.iter_mut().filter_map(|round| round.remove(name));
            captures.insert(name, Capture::Repeated(each.collect()));
        }
        (!rounds.is_empty() || self.operator != "+").then_some(at)
    }
}

impl<'c, 't, 'a> Expansion<'c, 't, 'a> {
    /// `is_in_call` says whether all of the body is an argument of another macro.
    fn write(&mut self, body: &[Token<'a>], is_in_call: bool) -> Option<()> {
        let in_call = in_macro_arguments(body, |name| name != "macro_rules");
        let mut at = 0;

        while at < body.len() {
            let is_in_call = is_in_call || in_call[at];

            if let Some(repetition) = Repetition::read(&body[at..]) {
                self.write_rounds(&repetition, is_in_call)?;
                at += repetition.length;
                continue;
            }

            let name = body.get(at + 1).filter(|_| body[at].text == "$").map_or("", Token::name);
            match self.capture(name) {
                Some(Capture::Fragment { specifier, tokens }) => {
                    self.write_fragment(specifier, tokens, is_in_call);
                    at += 1;
                }
                _ if name == "crate" => {}
                _ => self.written.push(body[at]),
            }

            at += 1;
            if self.written.len() > self.room {
                return None;
            }
        }
        Some(())
    }

    fn write_rounds(&mut self, repetition: &Repetition<'_, 'a>, is_in_call: bool) -> Option<()> {
        let count = repetition.names().find_map(|name| match self.capture(name)? {
            Capture::Repeated(rounds) => Some(rounds.len()),
            Capture::Fragment { .. } => None,
        })?;

        for round in 0..count {
            if round > 0 {
                self.written.extend(repetition.separator);
            }
            self.rounds.push(round);
            self.write(repetition.body, is_in_call)?;
            self.rounds.pop();
        }
        Some(())
    }

    fn write_fragment(&mut self, specifier: &str, tokens: &[Token<'a>], is_in_call: bool) {
        if !is_in_call {
            self.written.extend(tokens.iter().filter(|token| token.kind != TokenKind::Blank));
        } else if ["expr", "literal", "pat", "path", "ty"].contains(&specifier) {
            self.written.extend([&[invisible("(")], tokens, &[invisible(")")]].concat());
        } else {
            self.written.extend(tokens);
        }
    }

    /// What the name has matched in the rounds that are being written.
    fn capture(&self, name: &str) -> Option<&'c Capture<'t, 'a>> {
        let mut capture = self.captures.get(name)?;

        for &round in &self.rounds {
            if let Capture::Repeated(rounds) = capture {
                capture = rounds.get(round)?;
            }
        }
        Some(capture)
    }
}
