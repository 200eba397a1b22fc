//! Finds a page's own id among the problems that it names.

use crate::workspace::Id;

const SITES: [&str; 3] = ["acmicpc.net/", "boj.kr/", "programmers.co.kr/"];

/// The one Baekjoon or Programmers problem that these lines link to.
pub fn linked_id<'a>(lines: impl IntoIterator<Item = &'a str>) -> Option<Id> {
    let ids = lines
        .into_iter()
        .flat_map(|line| line.split(ends_link))
        .filter(|word| SITES.iter().any(|site| word.contains(site)))
        .filter_map(|link| Id::from_url(link).ok())
        .filter(|id| id.url().is_some());
    agreed_id(ids)
}

fn ends_link(ch: char) -> bool {
    !ch.is_ascii_graphic() || "()[]<>\"".contains(ch)
}

/// The id that all agree on. When they differ, the page's own cannot be told.
pub fn agreed_id(mut ids: impl Iterator<Item = Id>) -> Option<Id> {
    let first = ids.next()?;
    ids.all(|id| id == first).then_some(first)
}
