//! The tree of a program's items.

use super::impl_header::ImplHeader;
use super::imports;
use super::items::{self, Item, Shape};
use crate::build::bundle::brackets::after_semicolon;
use crate::build::bundle::preamble::Preamble;
use crate::build::bundle::Purpose;
use crate::formats::rust::{self, Token};
use std::collections::HashSet;
use std::iter;
use std::ops::Range;

/// The index of the crate itself.
pub const ROOT: usize = 0;

/// Everywhere else, an item is known by its index in `nodes`.
pub struct Outline<'a> {
    /// The program's, and then those that its macros expand to.
    pub tokens: Vec<Token<'a>>,
    pub nodes: Vec<Node<'a>>,
    /// The offsets of the braces that open an inlined file.
    file_braces: HashSet<usize>,
    purpose: Purpose,
}

/// An item, and its place in the program.
pub struct Node<'a> {
    pub item: Item<'a>,
    pub origin: Origin,
    pub parent: usize,
    pub children: Vec<usize>,
    /// The module around it.
    pub module: usize,
    /// It can be seen from this module, and from those inside that.
    pub visible_in: usize,
    /// It has a `#[cfg]` or a `pub(in ..)`, so its name may well mean something else.
    pub is_ambiguous: bool,
    /// The macros that it calls, and those that they call.
    pub macros: Vec<usize>,
}

/// Only library code can be cut. Any other item stays with the one that holds it.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Solution,
    Library,
    /// A macro writes it, or it is a `use` inside a function.
    Implied,
}

impl<'a> Outline<'a> {
    pub fn read(tokens: Vec<Token<'a>>, file_braces: HashSet<usize>, purpose: Purpose) -> Self {
        let all = 0..tokens.len();
        let root = Node {
            item: Item { tokens: 0..0, keyword: 0, shape: Shape::Module { name: "crate" } },
            origin: Origin::Solution,
            parent: ROOT,
            children: Vec::new(),
            module: ROOT,
            visible_in: ROOT,
            is_ambiguous: false,
            macros: Vec::new(),
        };

        let mut outline = Self { tokens, nodes: vec![root], file_braces, purpose };
        outline.add_items(all, ROOT, Origin::Solution);
        outline
    }

    pub fn shape(&self, index: usize) -> &Shape<'a> {
        &self.nodes[index].item.shape
    }

    pub fn is_module(&self, index: usize) -> bool {
        matches!(self.shape(index), Shape::Module { .. })
    }

    /// The item itself if it is a module, or else the module around it.
    pub fn module_of(&self, index: usize) -> usize {
        if self.is_module(index) {
            index
        } else {
            self.nodes[index].module
        }
    }

    pub fn tokens_of(&self, index: usize) -> &[Token<'a>] {
        &self.tokens[self.nodes[index].item.tokens.clone()]
    }

    pub fn preamble_of(&self, index: usize) -> Preamble<'_, 'a> {
        Preamble::read(self.tokens_of(index))
    }

    pub fn impl_header_of(&self, index: usize) -> ImplHeader<'_, 'a> {
        ImplHeader::read(&self.tokens[self.nodes[index].item.header(&self.tokens)])
    }

    /// The item itself, and then each that holds it.
    pub fn ancestors(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
        iter::successors(Some(index), |&inner| (inner != ROOT).then(|| self.nodes[inner].parent))
    }

    /// The code in which the item's names are looked up: its own, without its members, and that
    /// of the macros that it calls.
    pub fn code_of(&self, index: usize) -> Vec<Range<usize>> {
        let Node { item, children, macros, .. } = &self.nodes[index];
        if !item.shape.has_code() {
            return Vec::new();
        }

        let mut pieces = Vec::new();
        let mut start = item.tokens.start;
        for &member in children {
            if !matches!(self.shape(member), Shape::ImportGroup) {
                let tokens = &self.nodes[member].item.tokens;
                pieces.push(start..tokens.start);
                start = tokens.end;
            }
        }

        pieces.push(start..item.tokens.end);
        pieces.extend(macros.iter().map(|&called| self.nodes[called].item.tokens.clone()));
        pieces
    }

    pub fn add_items(&mut self, range: Range<usize>, parent: usize, origin: Origin) {
        for item in items::split(&self.tokens, range) {
            let starts_library = origin == Origin::Solution && self.starts_library(&item);
            let origin = if starts_library { Origin::Library } else { origin };
            let index = self.add(item, parent, origin);

            match self.shape(index) {
                Shape::Module { .. } => {
                    self.add_items(self.nodes[index].item.body(&self.tokens), index, origin)
                }
                Shape::ImportGroup => self.add_imports(index),
                Shape::Trait { .. } => self.add_provided_methods(index),
                Shape::Impl if self.impl_header_of(index).is_inherent() => {
                    self.add_inherent_members(index)
                }
                _ => {}
            }
        }
    }

    /// Each `use` in the item's code counts for all of the item.
    pub fn add_inner_imports(&mut self, index: usize) {
        for piece in self.code_of(index) {
            let mut at = piece.start;

            while let Some(keyword) = (at..piece.end).find(|&at| self.tokens[at].text == "use") {
                at = keyword + 1;
                // `impl Trait + use<T>` imports nothing.
                if !rust::starts_with(&self.tokens[at..], &["<"]) {
                    at = after_semicolon(&self.tokens[..piece.end], keyword);
                    let item = Item { tokens: keyword..at, keyword, shape: Shape::ImportGroup };
                    let import = self.add(item, index, Origin::Implied);
                    self.add_imports(import);
                }
            }
        }
    }

    fn starts_library(&self, item: &Item) -> bool {
        if !matches!(item.shape, Shape::Module { .. }) {
            return false;
        }

        let is_marked =
            Preamble::read(&self.tokens[item.tokens.clone()]).has_word_in("allow", "unused");
        self.file_braces.contains(&self.tokens[item.keyword + 2].start)
            || (is_marked && self.purpose == Purpose::Submitting)
    }

    fn add(&mut self, item: Item<'a>, parent: usize, origin: Origin) -> usize {
        let node = Node {
            origin,
            parent,
            children: Vec::new(),
            module: self.module_of(parent),
            visible_in: self.visibility_of(&item, parent),
            is_ambiguous: self.is_ambiguous(&item, parent),
            macros: Vec::new(),
            item,
        };

        let index = self.nodes.len();
        self.nodes.push(node);
        self.nodes[parent].children.push(index);
        index
    }

    /// The outermost module from which the item can be seen.
    fn visibility_of(&self, item: &Item, parent: usize) -> usize {
        let module = self.module_of(parent);
        let is_block_of_values = matches!(item.shape, Shape::Values { .. })
            && !["fn", "const", "static"].contains(&self.tokens[item.keyword].text);

        match self.shape(parent) {
            Shape::ImportGroup => self.nodes[parent].visible_in,
            // Each value in such a block has a `pub` of its own.
            _ if is_block_of_values => ROOT,
            _ if self.has_before_keyword(item, &["pub", "(", "super"]) => self.nodes[module].module,
            _ if self.has_before_keyword(item, &["pub", "(", "self"]) => module,
            _ if self.has_before_keyword(item, &["pub"]) => ROOT,
            _ => module,
        }
    }

    fn is_ambiguous(&self, item: &Item, parent: usize) -> bool {
        let is_in_ambiguous_item = self.nodes[parent].is_ambiguous && !self.is_module(parent);

        is_in_ambiguous_item
            || self.has_before_keyword(item, &["[", "cfg"])
            || self.has_before_keyword(item, &["pub", "(", "in"])
    }

    fn has_before_keyword(&self, item: &Item, texts: &[&str]) -> bool {
        rust::contains(&self.tokens[item.tokens.start..item.keyword], texts)
    }

    fn add_imports(&mut self, index: usize) {
        let Node { ref item, origin, .. } = self.nodes[index];
        let first = self.nodes.len();

        for part in imports::parts(&self.tokens, item.keyword + 1..item.tokens.end - 1) {
            let shape = part.import.map_or(Shape::ImportGroup, Shape::Import);
            let item = Item { keyword: part.tokens.start, tokens: part.tokens, shape };
            self.add(item, part.group.map_or(index, |group| first + group), origin);
        }
    }

    fn members_of(&self, index: usize) -> Vec<Item<'a>> {
        items::split(&self.tokens, self.nodes[index].item.body(&self.tokens))
    }

    fn add_inherent_members(&mut self, parent: usize) {
        for member in self.members_of(parent) {
            let shape = match member.shape {
                Shape::Values { names } if names.len() == 1 => Shape::Member { name: names[0] },
                Shape::NeverCompiled => Shape::NeverCompiled,
                _ => Shape::Other,
            };
            self.add(Item { shape, ..member }, parent, self.nodes[parent].origin);
        }
    }

    fn add_provided_methods(&mut self, parent: usize) {
        for member in self.members_of(parent) {
            let has_body = self.tokens[member.tokens.end - 1].text == "}";

            if let (Shape::Values { names }, true) = (&member.shape, has_body) {
                let Some(name) = names.first() else { continue };
                let item = Item { shape: Shape::Member { name }, ..member };
                self.add(item, parent, self.nodes[parent].origin);
            }
        }
    }
}
