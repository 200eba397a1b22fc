//! The names that a program defines, by their kind.

use super::imports::Binding;
use super::mentions::Mention;
use super::outline::{Item, Outline, Shape};
use std::collections::{HashMap, HashSet};

/// An impl can name these with no import, and mean the standard ones.
const PRELUDE: [&str; 12] = [
    "Box",
    "Clone",
    "Default",
    "Drop",
    "From",
    "Into",
    "IntoIterator",
    "Iterator",
    "Option",
    "Result",
    "String",
    "Vec",
];

#[derive(Default)]
pub struct Names<'a> {
    pub modules: HashSet<&'a str>,
    pub values: HashSet<&'a str>,
    pub types: HashSet<&'a str>,
    pub aliases: HashSet<&'a str>,
    /// Each with the names of its methods and constants.
    pub traits: HashMap<&'a str, Vec<&'a str>>,
    /// Names that may stand for something else than the library's own item of that name.
    unsure: HashSet<&'a str>,
    /// Those of them that can be in use under another name.
    second_names: HashSet<&'a str>,
}

impl<'a> Names<'a> {
    pub fn of(outline: &Outline<'_, 'a>) -> Self {
        let mut names = Self { unsure: PRELUDE.into(), ..Self::default() };

        for item in &outline.items {
            match &item.shape {
                Shape::Module { name } => names.modules.extend([name]),
                Shape::Value { name } => names.values.extend([name]),
                Shape::Type { name } => names.types.extend([name]),
                Shape::Alias { name } => {
                    names.aliases.insert(name);
                    names.second_names.insert(name);
                }
                Shape::Trait { name } => names.add_trait(name, &outline.members_of(item)),
                Shape::Import(import) => match import.binding {
                    Binding::Name(name) if import.is_standard() => names.unsure.extend([name]),
                    Binding::Name(name) if import.path.last() != Some(&name) => {
                        names.second_names.extend([name])
                    }
                    _ => {}
                },
                _ => {}
            }
        }

        names.unsure.extend(&names.second_names);
        names
    }

    fn add_trait(&mut self, name: &'a str, members: &[Item<'a>]) {
        let methods = self.traits.entry(name).or_default();

        for member in members {
            match member.shape {
                Shape::Value { name } => methods.push(name),
                // It may define methods.
                Shape::MacroCall { .. } => self.second_names.extend([name]),
                _ => {}
            }
        }
    }

    /// Whether code that never mentions this name cannot be using what it stands for.
    pub fn is_own_type(&self, name: &str) -> bool {
        self.types.contains(name) && !self.unsure.contains(name)
    }

    pub fn is_own_trait(&self, name: &str) -> bool {
        self.traits.contains_key(name) && !self.unsure.contains(name)
    }

    pub fn is_unsure(&self, name: &str) -> bool {
        self.unsure.contains(name)
    }

    pub fn may_hide_an_own_name(&self, name: &str) -> bool {
        self.second_names.contains(name)
    }

    /// A trait is often used only through its methods.
    pub fn uses_of(&self, name: &'a str) -> Vec<Mention<'a>> {
        let methods = self.traits.get(name).into_iter().flatten();
        methods.map(|method| Mention::InPath(method)).chain([Mention::Word(name)]).collect()
    }
}
