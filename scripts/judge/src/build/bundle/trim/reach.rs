//! Follows the solution's own code to every item that it needs.

use super::conditions::{self, Event};
use super::items::Shape;
use super::mentions::{self, Member, Mention};
use super::outline::{Outline, ROOT};
use super::resolve::{Found, Resolver};
use super::scopes::Namespace;
use std::collections::{HashMap, HashSet};

/// These are called from outside the text.
const ENTRY_POINTS: [&str; 2] = ["main", "solution"];

/// A condition that does not hold yet.
struct Pending {
    item: usize,
    missing_events: usize,
}

struct Search<'o, 'a> {
    outline: &'o Outline<'a>,
    resolver: Resolver<'o, 'a>,
    macros: HashMap<&'a str, Vec<usize>>,
    /// Also of those that are defined inside a function.
    macro_names: HashSet<&'a str>,
    pending: Vec<Pending>,
    /// For each event, the indices in `pending` of the conditions that lack it.
    waiting: HashMap<Event<'a>, Vec<usize>>,
    to_keep: Vec<usize>,
    stays: Vec<bool>,
    /// The mentions that have been followed in each scope.
    followed: HashMap<usize, HashSet<Mention<'a>>>,
    kept_whole: HashSet<usize>,
}

/// For each item, whether it stays. `macros` are those of each name.
pub fn find<'a>(outline: &Outline<'a>, macros: HashMap<&'a str, Vec<usize>>) -> Vec<bool> {
    let definitions = outline.tokens.windows(3).filter(|three| three[0].text == "macro_rules");
    let mut search = Search {
        outline,
        resolver: Resolver::new(outline),
        macro_names: definitions
            .map(|three| three[2].name())
            .chain(macros.keys().copied())
            .collect(),
        macros,
        pending: Vec::new(),
        waiting: HashMap::new(),
        to_keep: vec![ROOT],
        stays: vec![false; outline.nodes.len()],
        followed: HashMap::new(),
        kept_whole: HashSet::new(),
    };

    for index in ROOT + 1..outline.nodes.len() {
        search.add_conditions(index);
    }
    search.follow(ROOT, ENTRY_POINTS.map(|name| Mention::Path(vec![name])).into());

    while let Some(index) = search.to_keep.pop() {
        if !search.stays[index] {
            search.keep(index);
        }
    }
    search.stays
}

impl<'a> Search<'_, 'a> {
    fn add_conditions(&mut self, item: usize) {
        for condition in conditions::of(self.outline, &self.resolver, item) {
            if condition.is_empty() {
                self.to_keep.push(item);
            }
            for &event in &condition {
                self.waiting.entry(event).or_default().push(self.pending.len());
            }
            self.pending.push(Pending { item, missing_events: condition.len() });
        }
    }

    fn record(&mut self, event: Event<'a>) {
        for condition in self.waiting.remove(&event).unwrap_or_default() {
            let pending = &mut self.pending[condition];
            pending.missing_events -= 1;
            if pending.missing_events == 0 {
                self.to_keep.push(pending.item);
            }
        }
    }

    fn keep(&mut self, index: usize) {
        let node = &self.outline.nodes[index];
        self.stays[index] = true;
        self.record(Event::Stays(index));
        self.to_keep.push(node.parent);
        self.to_keep.extend(&node.macros);

        match &node.item.shape {
            Shape::Import(import) => {
                self.keep_found(self.resolver.imported_by(index));
                self.to_keep.extend(
                    import.path.last().and_then(|name| self.macros.get(name)).into_iter().flatten(),
                );
            }
            Shape::MacroCall { path } => self.follow(index, vec![Mention::MacroPath(path.clone())]),
            shape if shape.has_code() => {
                let pieces = self.outline.code_of(index).into_iter();
                let code = Vec::from_iter(pieces.map(|piece| &self.outline.tokens[piece]));
                self.follow(index, mentions::in_code(&code, &self.macro_names));
            }
            _ => {}
        }
    }

    fn follow(&mut self, from: usize, mentions: Vec<Mention<'a>>) {
        let scope = self.resolver.scope_of(from);
        if !self.followed.contains_key(&scope) {
            self.keep_found(self.resolver.unknown(scope));
        }

        for mention in mentions {
            if self.followed.entry(scope).or_default().insert(mention.clone()) {
                self.follow_one(scope, mention);
            }
        }
    }

    fn follow_one(&mut self, scope: usize, mention: Mention<'a>) {
        match mention {
            Mention::Path(path) => {
                self.keep_found(self.resolver.path(scope, &path, Namespace::Value));

                // A path in code never ends in a module, so this is a variable or a function.
                let types = self.resolver.path(scope, &path, Namespace::Type);
                if types.items.is_empty()
                    || !types.items.iter().all(|&item| self.outline.is_module(item))
                {
                    self.keep_found(types);
                }
            }
            Mention::MacroPath(path) => {
                self.keep_found(self.resolver.path(scope, &path, Namespace::Macro))
            }
            Mention::OpenPath(path) => {
                let found = self.resolver.path(scope, &path, Namespace::Type);
                self.keep_modules_whole(found.items.clone());
                self.keep_found(found);
            }
            Mention::Member(member) => {
                self.record(Event::Mentioned(member));
                if let Member::Used(name) = member {
                    self.keep_found(self.resolver.traits_with(scope, name));
                }
            }
        }
    }

    fn keep_found(&mut self, found: Found) {
        self.to_keep.extend(found.route);
        self.to_keep.extend(found.items);
    }

    /// With all that they export.
    fn keep_modules_whole(&mut self, mut items: Vec<usize>) {
        items.retain(|&item| self.outline.is_module(item));

        while let Some(index) = items.pop() {
            let node = &self.outline.nodes[index];
            if matches!(node.item.shape, Shape::NeverCompiled) || !self.kept_whole.insert(index) {
                continue;
            }

            self.to_keep.push(index);
            items.extend(&node.children);
            if node.visible_in != node.module {
                items.extend(self.resolver.targets_of(index));
            }
        }
    }
}
