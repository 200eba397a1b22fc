//! Finds the macros that each item calls, and adds the items that macros write to the outline.

mod expand;
mod fragments;

use super::imports::Binding;
use super::items::Shape;
use super::outline::{Origin, Outline, ROOT};
use crate::build::bundle::brackets::{in_macro_arguments, inside_group};
use crate::formats::rust::{Token, TokenKind};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// rustc's own limit on macros that call macros.
const MAX_DEPTH: usize = 128;
/// All expansions together may be this many times as long as the program, plus a little.
const MAX_GROWTH: usize = 20;
const SPARE_TOKENS: usize = 500_000;

/// Goes through the items from the top down, since that is how a macro's name is looked up.
struct Walk<'o, 'a> {
    outline: &'o mut Outline<'a>,
    /// For each name, the macros that are defined above this point and are still in scope.
    in_scope: HashMap<&'a str, Vec<usize>>,
    /// Their names, in the order of their definitions.
    order: Vec<&'a str>,
    /// All macros. One that is not in scope is called by a path or an import.
    anywhere: HashMap<&'a str, Vec<usize>>,
    max_tokens: usize,
}

/// Returns the macros of each name.
pub fn follow<'a>(outline: &mut Outline<'a>) -> HashMap<&'a str, Vec<usize>> {
    let mut walk = Walk {
        max_tokens: MAX_GROWTH * outline.tokens.len() + SPARE_TOKENS,
        outline,
        in_scope: HashMap::new(),
        order: Vec::new(),
        anywhere: HashMap::new(),
    };

    walk.learn_names_from(ROOT);
    walk.visit(ROOT, 0);
    walk.anywhere
}

impl<'a> Walk<'_, 'a> {
    fn learn_names_from(&mut self, first: usize) {
        let new_nodes = &self.outline.nodes[first..];

        for (index, node) in (first..).zip(new_nodes) {
            if let Shape::Macro { name } = node.item.shape {
                self.anywhere.entry(name).or_default().push(index);
            }
        }

        // `use old as new;`
        for node in new_nodes {
            let Shape::Import(import) = &node.item.shape else { continue };
            let (Binding::Name(new), Some(old)) = (&import.binding, import.path.last()) else {
                continue;
            };
            if let Some(macros) = self.anywhere.get(old).filter(|_| new != old).cloned() {
                self.anywhere.entry(new).or_default().extend(macros);
            }
        }
    }

    fn visit(&mut self, index: usize, depth: usize) {
        let defined_before = self.order.len();

        match self.outline.shape(index) {
            Shape::Macro { name } => {
                self.in_scope.entry(name).or_default().push(index);
                self.order.push(name);
            }
            Shape::MacroCall { path } => {
                let definitions = self.definitions_of(path[path.len() - 1]);
                if depth > MAX_DEPTH || self.expand(index, &definitions).is_none() {
                    let node = &mut self.outline.nodes[index];
                    node.item.shape = Shape::Other;
                    node.visible_in = ROOT;
                }
            }
            _ => {}
        }

        if self.outline.shape(index).has_code() {
            self.outline.nodes[index].macros = self.called_by(index);
            self.outline.add_inner_imports(index);
        }
        for child in self.outline.nodes[index].children.clone() {
            self.visit(child, depth + 1);
        }

        if self.outline.is_module(index) && !self.passes_macros_on(index) {
            for name in self.order.drain(defined_before..) {
                self.in_scope.entry(name).or_default().pop();
            }
        }
    }

    /// `#[macro_use]` may stand on a module, or inside it.
    fn passes_macros_on(&self, module: usize) -> bool {
        let is_inside = self.outline.nodes[module].children.iter().any(|&child| {
            matches!(self.outline.shape(child), Shape::InnerAttribute)
                && self.outline.tokens_of(child).iter().any(|token| token.text == "macro_use")
        });
        is_inside || self.outline.preamble_of(module).has("macro_use")
    }

    /// Those that the name may mean here.
    fn definitions_of(&self, name: &str) -> Vec<usize> {
        let is_certain = |&last: &usize| {
            self.outline.ancestors(last).all(|item| !self.outline.nodes[item].is_ambiguous)
        };

        match self.in_scope.get(name).and_then(|macros| macros.last()) {
            Some(last) if is_certain(last) => vec![*last],
            _ => self.anywhere.get(name).cloned().unwrap_or_default(),
        }
    }

    /// `None` when it cannot tell what the call writes.
    fn expand(&mut self, call: usize, definitions: &[usize]) -> Option<()> {
        let &[definition] = definitions else { return None };
        let room = self.max_tokens.checked_sub(self.outline.tokens.len())?;
        let written =
            expand::expand(self.in_brackets_of(definition)?, self.in_brackets_of(call)?, room)?;

        let (start, first_node) = (self.outline.tokens.len(), self.outline.nodes.len());
        self.outline.tokens.extend(written);
        self.outline.add_items(start..self.outline.tokens.len(), call, Origin::Implied);
        self.outline.nodes[call].macros = vec![definition];
        self.learn_names_from(first_node);
        Some(())
    }

    /// A macro's rules, or a call's arguments.
    fn in_brackets_of(&self, index: usize) -> Option<&[Token<'a>]> {
        let item = &self.outline.nodes[index].item;
        let tokens = &self.outline.tokens[item.keyword..item.tokens.end];
        Some(inside_group(tokens, tokens.iter().position(Token::opens_group)?))
    }

    fn called_by(&self, index: usize) -> Vec<usize> {
        let mut called = Vec::new();
        let mut seen = HashSet::new();
        let mut unread = self.outline.code_of(index);

        while let Some(piece) = unread.pop() {
            for name in self.macro_names_in(piece) {
                if seen.insert(name) {
                    let definitions = self.definitions_of(name);
                    unread.extend(
                        definitions
                            .iter()
                            .map(|&found| self.outline.nodes[found].item.tokens.clone()),
                    );
                    called.extend(definitions);
                }
            }
        }
        called
    }

    /// Those that are called, and those that are handed to another macro: `apply!(other)`.
    fn macro_names_in(&self, piece: Range<usize>) -> Vec<&'a str> {
        let tokens = &self.outline.tokens[piece];
        let in_arguments = in_macro_arguments(tokens, |name| self.anywhere.contains_key(name));

        let names = (0..tokens.len()).filter(|&at| {
            let is_called = tokens.get(at + 1).is_some_and(|next| next.text == "!");
            tokens[at].kind == TokenKind::Word && (is_called || in_arguments[at])
        });
        names.map(|at| tokens[at].name()).collect()
    }
}
