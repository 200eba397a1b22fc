//! Gives each problem of a contest an id of its own, though one page with one URL may hold them all.

use crate::import::page::Page;
use crate::util::hash::stable_hash;
use crate::workspace::{Id, Problem, Workspace};
use std::collections::HashMap;

/// What a listener has received.
#[derive(Default)]
pub struct Batches {
    /// For a batch and an id, the hash of the request that took the id.
    taken: HashMap<(String, Id), u32>,
}

impl Batches {
    /// The first problem gets `by_url`, and the others get their titles added to that.
    pub fn id_for(&mut self, workspace: &Workspace, page: &Page, request: &[u8], by_url: Id) -> Id {
        // A site's own id means one problem, whatever title it has been given here.
        if by_url.names_a_site() {
            return by_url;
        }
        let Some(batch) = &page.batch else { return by_url };

        let title = page.title.as_deref().unwrap_or_default();
        let own_hash = stable_hash(request);

        let mut id = by_url.clone();
        for attempt in 1.. {
            let taken_by = self.taken.get(&(batch.clone(), id.clone()));
            let is_free = taken_by.is_none_or(|&hash| hash == own_hash);
            if is_free && !has_other_title(workspace, &id, title) {
                break;
            }

            id = match attempt {
                1 => by_url.with_title(title),
                _ => by_url.with_title(&format!("{title} {attempt}")),
            };
        }

        self.taken.insert((batch.clone(), id.clone()), own_hash);
        id
    }
}

fn has_other_title(workspace: &Workspace, id: &Id, title: &str) -> bool {
    Problem::load(workspace, id)
        .is_ok_and(|problem| !["", title].contains(&problem.settings.title.as_str()))
}
