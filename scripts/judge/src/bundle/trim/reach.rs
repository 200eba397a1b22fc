//! Follows the mentions from the solution's own code to every item that it needs.

use super::mentions::{Mention, Mentions};
use super::outline::{Outline, Shape};
use super::rules::{Condition, Need};
use std::collections::{HashMap, HashSet};

/// These are called from outside the text.
const ENTRY_POINTS: [&str; 2] = ["main", "solution"];

/// Something that can make a condition hold.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Event<'a> {
    Mentioned(Mention<'a>),
    Stays(usize),
}

struct Search<'o, 't, 'a> {
    outline: &'o Outline<'t, 'a>,
    mentions: Mentions<'t, 'a>,
    happened: HashSet<Event<'a>>,
    /// The items to look at again after each event.
    waiting: HashMap<Event<'a>, Vec<usize>>,
    to_check: Vec<usize>,
}

/// For each item, whether it stays.
pub fn find<'a>(outline: &Outline<'_, 'a>, rules: &[Need<'a>]) -> Vec<bool> {
    let mut search = Search {
        outline,
        mentions: Mentions::new(outline.tokens),
        happened: ENTRY_POINTS.map(|name| Event::Mentioned(Mention::Word(name))).into(),
        waiting: HashMap::new(),
        to_check: (0..rules.len()).collect(),
    };

    for (index, rule) in rules.iter().enumerate() {
        if let Need::When(condition) = rule {
            search.wait_for(condition, index);
        }
    }

    while let Some(index) = search.to_check.pop() {
        if matches!(&rules[index], Need::When(condition) if !search.stays(index) && search.holds(condition))
        {
            search.keep(index);
        }
    }

    (0..rules.len()).map(|index| search.stays(index)).collect()
}

impl<'a> Search<'_, '_, 'a> {
    fn wait_for(&mut self, condition: &Condition<'a>, index: usize) {
        let mentions = condition.all_of.iter().chain(&condition.any_of).copied();

        for event in mentions.map(Event::Mentioned).chain(condition.after.map(Event::Stays)) {
            self.waiting.entry(event).or_default().push(index);
        }
    }

    fn holds(&self, condition: &Condition<'a>) -> bool {
        let Condition { after, all_of, any_of } = condition;

        after.is_none_or(|other| self.stays(other))
            && all_of.iter().all(|&mention| self.is_mentioned(mention))
            && (any_of.is_empty() || any_of.iter().any(|&mention| self.is_mentioned(mention)))
    }

    fn stays(&self, index: usize) -> bool {
        self.happened.contains(&Event::Stays(index))
    }

    fn is_mentioned(&self, mention: Mention<'a>) -> bool {
        self.happened.contains(&Event::Mentioned(mention))
    }

    /// Keeps the item, and the items that hold it.
    fn keep(&mut self, index: usize) {
        let mut next = Some(index);

        while let Some(index) = next.filter(|&index| !self.stays(index)) {
            self.record(Event::Stays(index));
            for mention in self.mentions_of(index) {
                self.record(Event::Mentioned(mention));
            }
            next = self.outline.items[index].parent;
        }
    }

    fn record(&mut self, event: Event<'a>) {
        if self.happened.insert(event) {
            self.to_check.extend(self.waiting.remove(&event).unwrap_or_default());
        }
    }

    /// Those of the item's own text, without the items inside it.
    fn mentions_of(&self, index: usize) -> Vec<Mention<'a>> {
        let item = &self.outline.items[index];
        let mut found = Vec::new();

        // `pub use module::*` waits for this.
        if let Shape::Module { name } = item.shape {
            found.push(Mention::InPath(name));
        }

        let children = item.children.iter().map(|&child| self.outline.items[child].tokens.clone());
        let mut start = item.tokens.start;
        for skipped in children.chain(std::iter::once(item.tokens.end..item.tokens.end)) {
            for at in start..skipped.start {
                self.mentions.add(at, &mut found);
            }
            start = skipped.end;
        }
        found
    }
}
