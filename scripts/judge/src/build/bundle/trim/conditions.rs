//! Says when an item is needed though no path leads to it, as an impl or a method is.

use super::impl_header::{in_angles, ImplHeader};
use super::items::{names_after, Shape};
use super::mentions::Member;
use super::outline::{Origin, Outline};
use super::resolve::Resolver;
use super::scopes::Namespace;
use crate::build::bundle::brackets::{after_one, header_end, inside_group};
use crate::formats::rust::{self, Token};
use crate::formats::MAX_DEPTH;
use std::collections::HashSet;

/// The linker finds an item with one of these, though no code mentions it.
const LINKER_ATTRIBUTES: [&str; 6] =
    ["export_name", "global_allocator", "link_section", "no_mangle", "panic_handler", "used"];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Event<'a> {
    Stays(usize),
    /// By code that stays.
    Mentioned(Member<'a>),
}

/// It holds once all of these have happened. So an empty one always holds.
pub type Condition<'a> = Vec<Event<'a>>;

/// Finds the conditions of one item.
struct Finder<'r, 'o, 'a> {
    outline: &'o Outline<'a>,
    resolver: &'r Resolver<'o, 'a>,
    index: usize,
}

/// The item stays when any one of them holds.
pub fn of<'o, 'a>(
    outline: &'o Outline<'a>,
    resolver: &Resolver<'o, 'a>,
    index: usize,
) -> Vec<Condition<'a>> {
    let finder = Finder { outline, resolver, index };
    let node = &outline.nodes[index];
    let mut conditions = finder.by_shape();

    if node.origin != Origin::Library && !matches!(node.item.shape, Shape::NeverCompiled) {
        conditions.push(vec![Event::Stays(node.parent)]);
    }
    for piece in outline.code_of(index) {
        if has_linker_attribute(&outline.tokens[piece.clone()]) {
            conditions.push(Condition::new());
        }
        let start =
            if piece.contains(&node.item.keyword) { node.item.keyword + 1 } else { piece.start };
        conditions.extend(finder.for_inner_impls(&outline.tokens[start..piece.end]));
    }
    conditions
}

impl<'a> Finder<'_, '_, 'a> {
    fn by_shape(&self) -> Vec<Condition<'a>> {
        let parent = self.outline.nodes[self.index].parent;
        let used = |name| Event::Mentioned(Member::Used(name));

        match (self.outline.shape(self.index), self.outline.shape(parent)) {
            (Shape::Impl, _) => match self.outline.impl_header_of(self.index) {
                header if header.is_inherent() => Vec::new(),
                header => self.for_impl(&header, self.outline.tokens_of(self.index)),
            },
            (Shape::Member { name }, Shape::Impl) => {
                vec![self.type_of(parent).chain([used(name)]).collect()]
            }
            (Shape::Member { name }, _) => vec![
                vec![Event::Stays(parent), used(name)],
                vec![Event::Stays(parent), Event::Mentioned(Member::Defined(name))],
            ],
            (Shape::InnerAttribute, _) => vec![vec![Event::Stays(parent)]],
            (Shape::Other, Shape::Impl) => vec![self.type_of(parent).collect()],
            (Shape::Other, _) => vec![Condition::new()],
            _ => Vec::new(),
        }
    }

    fn type_of(&self, inherent_impl: usize) -> impl Iterator<Item = Event<'a>> {
        let header = self.outline.impl_header_of(inherent_impl);
        self.outermost(header.of_type, &header).into_iter()
    }

    /// An impl may go only when no code that stays could select it. Such code needs the impl's
    /// trait, and the outermost part of its type. Every other part can be inferred from the impl.
    ///
    /// The standard traits have impls for many arguments, such as `From<A>`. Of those, only a
    /// method call would silently select another when one is gone.
    fn for_impl(&self, header: &ImplHeader<'_, 'a>, code: &[Token<'a>]) -> Vec<Condition<'a>> {
        let of_type = Vec::from_iter(self.outermost(header.of_type, header));
        let (trait_path, _) = rust::path_at(header.of_trait);
        let is_standard =
            self.resolver.path(self.index, &trait_path, Namespace::Type).items.is_empty();

        let arguments = header.trait_arguments();
        let arguments: Vec<Event> =
            arguments.iter().filter_map(|argument| self.outermost(argument, header)).collect();
        if !is_standard || arguments.is_empty() {
            return vec![of_type
                .into_iter()
                .chain(self.outermost(header.of_trait, header))
                .collect()];
        }

        let calls =
            names_after(&["fn"], code).map(|method| vec![Event::Mentioned(Member::Called(method))]);
        calls.chain([arguments]).map(|more| [&of_type[..], &more].concat()).collect()
    }

    /// An impl counts everywhere, even when it stands inside a function that is never called.
    fn for_inner_impls(&self, code: &[Token<'a>]) -> Vec<Condition<'a>> {
        let mut conditions = Vec::new();
        let mut local_names = HashSet::new();

        for at in 1..code.len() {
            if ["struct", "enum", "union", "trait"].contains(&code[at - 1].text) {
                local_names.extend(bare_name(&code[at..]));
            }
            if code[at].text != "impl" || !starts_statement(&code[..at]) {
                continue;
            }

            let body = header_end(code, at);
            let header = ImplHeader::read(&code[at..body]);
            let parts =
                [header.of_trait, header.of_type].into_iter().chain(header.trait_arguments());
            // Only the function itself can use an impl for something that it defines.
            if !parts.filter_map(bare_name).any(|name| local_names.contains(name)) {
                conditions.extend(self.for_impl(&header, inside_group(code, body)));
            }
        }
        conditions
    }

    /// That `Tree` stays, for `&Tree<Node>`. `None` unless it surely is an item of this program.
    fn outermost(&self, written: &[Token<'a>], header: &ImplHeader) -> Option<Event<'a>> {
        let mut item = self.resolve(self.index, written, header.parameters)?;

        for _ in 0..MAX_DEPTH {
            if !matches!(self.outline.shape(item), Shape::Alias { .. }) {
                return Some(Event::Stays(item));
            }

            // `type Name<PARAMETERS> = TYPE;`
            let alias = &self.outline.nodes[item].item;
            let tokens = self.outline.tokens.get(alias.keyword + 2..alias.tokens.end)?;
            let equals = if tokens.first()?.text == "<" { after_one(tokens, 0) } else { 0 };
            item = self.resolve(item, tokens.get(equals + 1..)?, &tokens[..equals])?;
        }
        None
    }

    fn resolve(&self, from: usize, written: &[Token], parameters: &[Token]) -> Option<usize> {
        let (path, after) = rust::path_at(without_pointer(written));
        let is_parameter =
            in_angles(parameters).iter().any(|declared| path.first() == Some(&declared[0].name()));
        if is_parameter || rust::starts_with(after, &["!"]) {
            return None;
        }

        let found = self.resolver.path(from, &path, Namespace::Type);
        match found.items[..] {
            [item] if !found.is_ambiguous && !self.outline.is_module(item) => Some(item),
            _ => None,
        }
    }
}

/// `Tree` for `&'a mut Tree`, and `Trait` for `Box<dyn Trait>`. A method cannot be called on
/// these before the type behind them is known.
fn without_pointer<'t, 'a>(mut written: &'t [Token<'a>]) -> &'t [Token<'a>] {
    loop {
        written = match written {
            [Token { text: "&" | "mut" | "dyn", .. }, rest @ ..]
            | [Token { text: "'", .. }, _, rest @ ..]
            | [Token { text: "Box", .. }, _, Token { text: "dyn", .. }, rest @ ..] => rest,
            [Token { text: "$", .. }, Token { text: "crate", .. }, ..] => &written[1..],
            _ => return written,
        };
    }
}

/// `Name` for `Name<T>` and for a macro's `$Name`. `None` for a longer path.
fn bare_name<'a>(written: &[Token<'a>]) -> Option<&'a str> {
    let written = without_pointer(written);
    let is_variable = rust::starts_with(written, &["$"]);

    match rust::path_at(&written[is_variable.into()..]).0[..] {
        [name] => Some(name),
        _ => None,
    }
}

/// Otherwise `impl` is a part of a type, as in `-> impl Iterator`.
fn starts_statement(before: &[Token]) -> bool {
    matches!(
        before,
        [.., Token { text: "{" | "}" | ";" | "]" | "unsafe", .. }]
            | [.., Token { text: "$" | "!", .. }, Token { text: "(", .. }]
            | [.., Token { text: ")", .. }, Token { text: "*" | "+" | "?", .. }]
    )
}

fn has_linker_attribute(tokens: &[Token]) -> bool {
    let mut attributes =
        (1..tokens.len()).filter(|&at| tokens[at - 1].text == "#" && tokens[at].text == "[");
    attributes.any(|open| {
        inside_group(tokens, open).iter().any(|word| LINKER_ATTRIBUTES.contains(&word.text))
    })
}
