//! Finds what a path means, and which imports lead there. It follows rustc's rules, and where it
//! cannot tell between several meanings it gives them all.

use super::imports::Binding;
use super::items::Shape;
use super::outline::{Outline, ROOT};
use super::scopes::{holder_of, is_in, Namespace, Scope, Scopes};
use std::collections::{HashMap, HashSet};
use std::mem;

pub struct Resolver<'o, 'a> {
    outline: &'o Outline<'a>,
    scopes: Scopes<'a>,
    /// The items that each import leads to. There are none for one from the standard library.
    targets: Vec<Vec<usize>>,
}

/// The result of a search.
#[derive(Default)]
pub struct Found {
    pub items: Vec<usize>,
    /// The imports, modules and types that lead to them.
    pub route: Vec<usize>,
    /// It may also mean something that is not in `items`.
    pub is_ambiguous: bool,
    /// The globs that were looked through, with success or without.
    globs_tried: Vec<usize>,
}

#[derive(Clone, Copy)]
enum Wanted<'w> {
    Name(&'w str, Namespace),
    /// Any of these traits.
    Traits(&'w HashSet<usize>),
    /// All that brings in names or methods which cannot be known.
    Unknown,
}

/// A scope that a search has come to.
#[derive(Clone, Copy)]
struct Visit {
    holder: usize,
    /// `None` for the scope in which the search starts.
    came_by: Option<Hop>,
}

/// A glob that leads from one visit to the next.
#[derive(Clone, Copy)]
struct Hop {
    earlier_visit: usize,
    glob: usize,
}

impl<'o, 'a> Resolver<'o, 'a> {
    pub fn new(outline: &'o Outline<'a>) -> Self {
        let targets = vec![Vec::new(); outline.nodes.len()];
        let mut resolver = Self { outline, scopes: Scopes::of(outline), targets };
        resolver.find_targets();
        resolver
    }

    /// An import can depend on any other, so each is tried again when one that it needs has grown.
    fn find_targets(&mut self) {
        let mut unsettled: Vec<usize> = (0..self.targets.len()).rev().collect();
        let mut waiting: HashMap<usize, HashSet<usize>> = HashMap::new();

        while let Some(import) = unsettled.pop() {
            let found = self.imported_by(import);
            for needed in found.route.into_iter().chain(found.globs_tried) {
                waiting.entry(needed).or_default().insert(import);
            }

            for item in found.items {
                if !self.targets[import].contains(&item) {
                    self.targets[import].push(item);
                    unsettled.extend(waiting.remove(&import).unwrap_or_default());
                }
            }
        }
    }

    pub fn targets_of(&self, import: usize) -> &[usize] {
        &self.targets[import]
    }

    /// Nothing, for an item that is no import.
    pub fn imported_by(&self, index: usize) -> Found {
        let Shape::Import(import) = self.outline.shape(index) else { return Found::default() };
        let holder = holder_of(self.outline, index);

        let mut found = self.path(holder, &import.path, Namespace::Type);
        if !matches!(import.binding, Binding::Glob) {
            found.add(self.path(holder, &import.path, Namespace::Value));
        }
        found
    }

    /// The innermost scope of the item's code. Items that share it give a path the same meaning.
    pub fn scope_of(&self, index: usize) -> usize {
        let mut holders = self.holders(index);
        holders
            .find(|holder| self.scopes.of_item.contains_key(holder))
            .unwrap_or(self.outline.module_of(index))
    }

    /// A path in the code of the item `from`.
    pub fn path(&self, from: usize, path: &[&str], namespace: Namespace) -> Found {
        let mut found = Found::default();

        for (number, &word) in path.iter().enumerate() {
            let is_first = number == 0;
            let is_last = number + 1 == path.len();
            let wanted = Wanted::Name(word, if is_last { namespace } else { Namespace::Type });

            let mut holders = mem::take(&mut found.items);
            found.route.extend(&holders);
            if is_first {
                holders = vec![self.outline.module_of(from)];
            }

            match word {
                "self" => found.items = holders,
                "super" => {
                    found.items =
                        holders.iter().map(|&inner| self.outline.nodes[inner].module).collect()
                }
                _ if is_first && self.scopes.names_of_crate.contains(word) => {
                    found.items = vec![ROOT]
                }
                _ if is_first => found.add(self.search_from(from, wanted)),
                _ => {
                    for holder in holders {
                        found.add(self.search_inside(holder, wanted));
                    }
                }
            }
        }
        found
    }

    /// The traits in scope that have a method or a constant of this name.
    pub fn traits_with(&self, from: usize, member: &str) -> Found {
        match self.scopes.traits_with.get(member) {
            Some(traits) => self.search_from(from, Wanted::Traits(traits)),
            None => Found::default(),
        }
    }

    /// The imports in scope that any code may need, such as `std::io::Write`.
    pub fn unknown(&self, from: usize) -> Found {
        self.search_from(from, Wanted::Unknown)
    }

    /// From the item outwards, as far as its module.
    fn holders(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
        let module = self.outline.module_of(index);
        self.outline.ancestors(index).take_while(move |&holder| holder != module).chain([module])
    }

    fn search_from(&self, from: usize, wanted: Wanted) -> Found {
        let mut found = Found::default();
        for holder in self.holders(from) {
            found.add(self.search(holder, wanted));
        }
        found
    }

    /// A name that the module does not seem to have may come from `pub use std::collections::*`.
    fn search_inside(&self, holder: usize, wanted: Wanted) -> Found {
        let mut found = self.search(holder, wanted);
        if found.items.is_empty() && found.route.is_empty() && self.outline.is_module(holder) {
            found.route = self.search(holder, Wanted::Unknown).route;
        }
        found
    }

    /// Looks in one scope, and in those that its globs lead to.
    fn search(&self, start: usize, wanted: Wanted) -> Found {
        let mut found = Found::default();
        if matches!(wanted, Wanted::Name(name, _) if !self.scopes.names.contains(name)) {
            return found;
        }

        let mut visits = vec![Visit { holder: start, came_by: None }];
        let mut seen = HashSet::from([start]);
        let mut current = 0;

        while let Some(&Visit { holder, came_by }) = visits.get(current) {
            let importer = came_by.map_or(start, |hop| visits[hop.earlier_visit].holder);
            let is_visible = |item: usize| {
                came_by.is_none()
                    || item == holder
                    || (self.can_see(start, item) && self.can_see(importer, item))
            };

            if let Some(scope) = self.scopes.of_item.get(&holder) {
                let matches = self.matches_in(scope, wanted);
                for &item in matches.iter().filter(|&&item| is_visible(item)) {
                    self.take(item, wanted, &mut found);
                    self.take_globs_to(current, &visits, &mut found);
                }

                let is_hidden = self.outline.is_module(holder)
                    && matches.iter().any(|&item| self.hides_globs(item, wanted));
                for &glob in scope.globs.iter().filter(|&&glob| !is_hidden && is_visible(glob)) {
                    found.globs_tried.push(glob);

                    let came_by = Some(Hop { earlier_visit: current, glob });
                    for &target in &self.targets[glob] {
                        if seen.insert(target) {
                            visits.push(Visit { holder: target, came_by });
                        }
                    }
                }
            }
            current += 1;
        }
        found
    }

    fn matches_in(&self, scope: &Scope, wanted: Wanted) -> Vec<usize> {
        let candidates = match wanted {
            Wanted::Name(name, _) => scope.named.get(name).map_or(&[][..], Vec::as_slice),
            Wanted::Traits(_) | Wanted::Unknown => &scope.others,
        };

        let matching =
            candidates.iter().filter(|&&item| match (wanted, self.outline.shape(item)) {
                (Wanted::Name(..), Shape::Import(_)) => true,
                (Wanted::Name(_, namespace), _) => is_in(namespace, self.outline, item),
                (Wanted::Traits(traits), _) => {
                    traits.contains(&item)
                        || self.targets[item].iter().any(|target| traits.contains(target))
                }
                (Wanted::Unknown, Shape::Import(import)) => {
                    self.targets[item].is_empty() && import.may_bring_a_trait()
                }
                (Wanted::Unknown, shape) => matches!(shape, Shape::Other),
            });
        matching.copied().collect()
    }

    fn take(&self, item: usize, wanted: Wanted, found: &mut Found) {
        found.is_ambiguous |= self.outline.nodes[item].is_ambiguous;

        match (self.outline.shape(item), wanted) {
            (Shape::Import(_), Wanted::Name(_, namespace)) => {
                let targets = &self.targets[item];
                found.route.push(item);
                found.items.extend(
                    targets.iter().filter(|&&target| is_in(namespace, self.outline, target)),
                );
                found.is_ambiguous |= targets.is_empty();
            }
            (_, Wanted::Name(..)) => found.items.push(item),
            _ => found.route.push(item),
        }
    }

    fn take_globs_to(&self, mut visit: usize, visits: &[Visit], found: &mut Found) {
        while let Some(Hop { earlier_visit, glob }) = visits[visit].came_by {
            found.route.push(glob);
            found.is_ambiguous |= self.outline.nodes[glob].is_ambiguous;
            visit = earlier_visit;
        }
    }

    /// A module's own name wins over one from a glob.
    fn hides_globs(&self, item: usize, wanted: Wanted) -> bool {
        let Wanted::Name(name, namespace) = wanted else { return false };
        if self.outline.nodes[item].is_ambiguous {
            return false;
        }

        match (self.outline.shape(item), namespace) {
            // An import from outside shows its namespace only by its spelling.
            (Shape::Import(_), Namespace::Type) => is_camel_case(name),
            (Shape::Import(import), Namespace::Value) => {
                match (&import.path[..], &self.targets[item][..]) {
                    (["std" | "core", _, _, ..], []) => !is_camel_case(name),
                    (_, targets) => targets
                        .iter()
                        .any(|&target| matches!(self.outline.shape(target), Shape::Values { .. })),
                }
            }
            (Shape::Import(_), Namespace::Macro) => false,
            // An enum is no value, though its variants are.
            (shape, Namespace::Value) => {
                matches!(shape, Shape::Values { .. }) || !self.scopes.of_item.contains_key(&item)
            }
            _ => true,
        }
    }

    fn can_see(&self, from: usize, item: usize) -> bool {
        let visible_in = self.outline.nodes[item].visible_in;
        visible_in == ROOT || self.outline.ancestors(from).any(|outer| outer == visible_in)
    }
}

impl Found {
    fn add(&mut self, other: Self) {
        self.items.extend(other.items);
        self.items.sort_unstable();
        self.items.dedup();

        self.route.extend(other.route);
        self.globs_tried.extend(other.globs_tried);
        self.is_ambiguous |= other.is_ambiguous;
    }
}

fn is_camel_case(name: &str) -> bool {
    name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase)
}
