//! Says when each item is needed.

use super::impl_header::ImplHeader;
use super::imports::{Binding, Import};
use super::macros::{Effects, Macros};
use super::mentions::{words, Mention};
use super::names::Names;
use super::outline::{Item, Outline, Shape};
use crate::bundle::brackets::after_group;
use crate::formats::rust::{self, Token, KEYWORDS};
use std::collections::HashSet;

/// The linker finds an item with one of these, though no code mentions it.
const LINKER_ATTRIBUTES: [&str; 7] = [
    "export_name",
    "global_allocator",
    "link",
    "link_section",
    "no_mangle",
    "panic_handler",
    "used",
];
const PRIMITIVES: [&str; 17] = [
    "bool", "char", "str", "f32", "f64", "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16",
    "u32", "u64", "u128", "usize",
];

/// An item also stays whenever an item inside it does.
pub enum Need<'a> {
    NotByItself,
    When(Condition<'a>),
}

/// The default always holds.
#[derive(Default)]
pub struct Condition<'a> {
    /// This other item stays.
    pub after: Option<usize>,
    /// Code that stays mentions every one of these types.
    pub all_of: Vec<Mention<'a>>,
    /// Code that stays mentions one of these, unless there are none.
    pub any_of: Vec<Mention<'a>>,
}

struct Rules<'o, 't, 'a> {
    outline: &'o Outline<'t, 'a>,
    names: Names<'a>,
    macros: Macros<'t, 'a>,
    /// The names that some macro call may define.
    made_by_macros: HashSet<&'a str>,
}

/// One rule for each item.
pub fn of<'a>(outline: &Outline<'_, 'a>) -> Vec<Need<'a>> {
    let mut rules = Rules {
        outline,
        names: Names::of(outline),
        macros: Macros::find(outline.tokens),
        made_by_macros: HashSet::new(),
    };

    for item in &outline.items {
        if let Shape::MacroCall { name } = item.shape {
            let defined = rules.effects_of(name, item).defined;
            rules.made_by_macros.extend(defined.into_iter().filter(|word| can_be_defined(word)));
        }
    }

    outline.items.iter().map(|item| rules.rule_for(item)).collect()
}

impl<'t, 'a> Rules<'_, 't, 'a> {
    fn rule_for(&self, item: &Item<'a>) -> Need<'a> {
        let tokens = self.outline.tokens_of(item);

        Need::When(match &item.shape {
            _ if !item.is_library => Condition::default(),
            Shape::NeverCompiled | Shape::ImportGroup => return Need::NotByItself,
            Shape::Module { name } => any_of(vec![Mention::InPath(name)]),
            Shape::Impl if self.header_of(item).is_inherent() => return Need::NotByItself,
            _ if acts_from_afar(tokens, item) => Condition::default(),
            Shape::Value { name } | Shape::Alias { name } | Shape::Trait { name } => {
                any_of(vec![Mention::Word(name)])
            }
            Shape::Type { name } => self.for_type(name, item),
            Shape::Impl => self.for_trait_impl(item),
            Shape::Member { name } => {
                Condition { any_of: vec![Mention::InPath(name)], ..self.for_member(item) }
            }
            Shape::Import(import) => self.for_import(import),
            Shape::MacroCall { name } => self.for_macro_call(&self.effects_of(name, item)),
            Shape::InnerAttribute => Condition { after: item.parent, ..Condition::default() },
            Shape::Other => self.for_member(item),
        })
    }

    /// After `pub use Colour::*`, code may mention only a variant.
    fn for_type(&self, name: &'a str, item: &Item) -> Condition<'a> {
        let mut mentions = vec![Mention::Word(name)];

        if self.outline.tokens[item.keyword].text == "enum" {
            let pairs = self.outline.tokens_of(item).windows(2);
            let variants = pairs.filter(|pair| ["{", ",", "]"].contains(&pair[0].text));
            mentions.extend(
                variants
                    .map(|pair| pair[1].name())
                    .filter(|word| can_be_defined(word))
                    .map(Mention::Word),
            );
        }
        any_of(mentions)
    }

    fn for_trait_impl(&self, item: &Item) -> Condition<'a> {
        let header = self.header_of(item);
        let uses_of_trait = match header.trait_name() {
            Some(name) if self.is_certain(name, &header) && self.names.is_own_trait(name) => {
                self.names.uses_of(name)
            }
            _ => Vec::new(),
        };

        Condition { after: None, all_of: self.own_types_in(&header), any_of: uses_of_trait }
    }

    /// What stands in an impl needs the impl's types, and what stands in a trait needs the trait.
    fn for_member(&self, item: &Item) -> Condition<'a> {
        let Some(parent) = item.parent else { return Condition::default() };
        let holder = &self.outline.items[parent];

        match holder.shape {
            Shape::Impl => Condition {
                all_of: self.own_types_in(&self.header_of(holder)),
                ..Condition::default()
            },
            Shape::Trait { .. } => Condition { after: Some(parent), ..Condition::default() },
            _ => Condition::default(),
        }
    }

    fn own_types_in(&self, header: &ImplHeader<'_, 'a>) -> Vec<Mention<'a>> {
        let trait_arguments = header.of_trait.iter().position(|token| token.text == "<");
        let arguments = &header.of_trait[trait_arguments.unwrap_or(header.of_trait.len())..];

        words(header.of_type)
            .chain(words(arguments))
            .filter(|word| self.names.is_own_type(word) && self.is_certain(word, header))
            .map(Mention::Word)
            .collect()
    }

    /// False when the word may mean something else in this header than the item of that name.
    fn is_certain(&self, word: &str, header: &ImplHeader) -> bool {
        let is_standard = [header.of_trait, header.of_type].into_iter().any(|part| {
            rust::contains(part, &[":", word])
                && ["std", "core", "alloc"].iter().any(|root| rust::contains(part, &[root]))
        });

        !is_standard && !header.declares(word)
    }

    /// A private import matters only to a module that stays. A public one is not a use by itself.
    fn for_import(&self, import: &Import<'a>) -> Condition<'a> {
        let after = if import.is_public { None } else { import.module };
        Condition { after, all_of: Vec::new(), any_of: self.uses_of_import(import) }
    }

    /// There are none when the import may be used with no mention at all, as a trait can.
    fn uses_of_import(&self, import: &Import<'a>) -> Vec<Mention<'a>> {
        let names = &self.names;
        let target = import.path.last().copied().unwrap_or_default();
        let is_own = !import.is_standard() && !names.is_unsure(target);

        let is_own_trait = is_own && names.traits.contains_key(target);
        let is_other_item = [&names.modules, &names.values, &names.types, &names.aliases]
            .iter()
            .any(|set| set.contains(target));
        let is_no_trait = import.is_standard_and_no_trait()
            || (!import.is_standard() && is_other_item && !names.traits.contains_key(target));

        match import.binding {
            Binding::Glob if is_own && names.modules.contains(target) => {
                vec![Mention::InPath(target)]
            }
            Binding::Glob if is_own && names.types.contains(target) => vec![Mention::Word(target)],
            Binding::Name(name) if is_own_trait => vec![Mention::Word(name), Mention::Word(target)],
            Binding::Unnamed if is_own_trait => vec![Mention::Word(target)],
            Binding::Name(name) if is_no_trait => vec![Mention::Word(name)],
            _ => Vec::new(),
        }
    }

    /// An impl needs a type or a trait of this program. So a call matters only when one of
    /// those that it names is used, or a name that it may define.
    fn for_macro_call(&self, effects: &Effects<'_, 'a>) -> Condition<'a> {
        let names = &self.names;
        let may_name_anything =
            effects.in_impls.iter().any(|word| names.may_hide_an_own_name(word));
        if effects.is_unknown
            || may_name_anything
            || effects.texts.iter().any(|text| has_linker_attribute(text))
        {
            return Condition::default();
        }

        let in_impls = effects.in_impls.iter().filter(|word| self.may_be_own_type_or_trait(word));
        let defined = effects.defined.iter().filter(|word| can_be_defined(word));
        any_of(in_impls.chain(defined).flat_map(|word| names.uses_of(word)).collect())
    }

    fn may_be_own_type_or_trait(&self, word: &str) -> bool {
        self.names.types.contains(word)
            || self.names.traits.contains_key(word)
            || self.made_by_macros.contains(word)
    }

    fn effects_of(&self, name: &'a str, call: &Item) -> Effects<'t, 'a> {
        self.macros.effects_of(name, &self.outline.tokens[call.keyword..call.tokens.end])
    }

    fn header_of(&self, item: &Item) -> ImplHeader<'t, 'a> {
        ImplHeader::read(self.outline.header_of(item))
    }
}

fn any_of(mentions: Vec<Mention>) -> Condition {
    Condition { any_of: mentions, ..Condition::default() }
}

fn can_be_defined(word: &str) -> bool {
    word.starts_with(|first: char| first.is_alphabetic() || first == '_')
        && !["_", "Self"].contains(&word)
        && !KEYWORDS.contains(&word)
        && !PRIMITIVES.contains(&word)
}

/// Whether the item has an effect though nothing mentions it.
fn acts_from_afar(tokens: &[Token], item: &Item) -> bool {
    let from_keyword = &tokens[item.keyword - item.tokens.start..];
    if rust::starts_with(from_keyword, &["macro_rules"])
        || matches!(item.shape, Shape::MacroCall { .. })
    {
        return false;
    }

    // An impl counts everywhere, even when it stands inside a function that is never called.
    let holds_an_impl = ["{", "}", ";", "]", "unsafe"]
        .iter()
        .any(|before| rust::contains(from_keyword, &[before, "impl"]));
    holds_an_impl || has_linker_attribute(tokens)
}

fn has_linker_attribute(tokens: &[Token]) -> bool {
    let mut attributes =
        (1..tokens.len()).filter(|&at| tokens[at - 1].text == "#" && tokens[at].text == "[");
    attributes.any(|open| {
        words(&tokens[open..after_group(tokens, open)])
            .any(|word| LINKER_ATTRIBUTES.contains(&word))
    })
}
