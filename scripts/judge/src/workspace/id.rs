//! A problem's id, and the ways that people write one.

use super::url::{self, with_hash, LONGEST_NAME};
use crate::formats::is_digits;
use crate::util::error::Result;
use std::fmt;
use std::path::Path;

/// Names that cargo, or Windows, does not allow a package or a folder.
const RESERVED: [&str; 9] =
    ["judge", "build", "deps", "examples", "incremental", "con", "prn", "aux", "nul"];

/// The name of a problem's folder, package and binary. It is always safe as each of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Id(String);

/// What a problem's solution is.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// A program that reads stdin and writes stdout.
    Stdin,
    /// A function, as on Programmers. Its arguments and its result are JSON.
    Function,
}

impl Id {
    /// From `boj1193`, `BOJ1193`, `1193`, `1193-dp` or a URL.
    pub fn parse(text: &str) -> Result<Self> {
        let lower = text.trim().to_lowercase();

        let number = lower.trim_start_matches('0');
        if number.split('-').next().is_some_and(is_digits) {
            return Self::from_name(&format!("boj{number}"));
        }

        let start = lower.split_once('/').map_or("", |(start, _)| start);
        if ["http:", "https:"].contains(&start)
            || start.ends_with("acmicpc.net")
            || start.ends_with(".kr")
        {
            return Self::from_url(text);
        }
        Self::from_name(&lower)
    }

    pub fn from_name(name: &str) -> Result<Self> {
        let is_valid = name.starts_with(|first: char| first.is_ascii_lowercase())
            && name.chars().all(|ch| matches!(ch, 'a'..='z' | '0'..='9' | '-' | '_'))
            && name.len() <= LONGEST_NAME;
        if !is_valid {
            bail!(
                "{name:?} is not a problem id: use boj1193, pgs42842, a problem's URL, or up to \
                 {LONGEST_NAME} of a-z, 0-9, - and _ that start with a letter"
            );
        }

        let is_device = matches!(
            name.as_bytes(),
            [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
        );
        if RESERVED.contains(&name) || is_device {
            bail!("{name:?} is reserved and cannot be a problem id");
        }
        Ok(Self(name.into()))
    }

    pub fn from_url(url: &str) -> Result<Self> {
        let id = url::problem_name(url).and_then(|name| Self::from_name(&name).ok());
        id.ok_or(format!("{url:?} is not the URL of a problem"))
    }

    /// This id with a hash of the URL, for when another problem already has the plain one.
    pub fn made_unique(&self, url: &str) -> Self {
        Self(with_hash(self.0.clone(), &url::address(url)))
    }

    /// This id with the words of a title, for one of several problems at one URL.
    pub fn with_title(&self, title: &str) -> Self {
        Self(url::with_words(&self.0, &title.to_lowercase()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// `10989-fast` for `boj10989-fast`.
    pub fn without_site(&self) -> &str {
        self.0.trim_start_matches(|ch: char| ch.is_ascii_lowercase())
    }

    /// `boj10989` for `boj10989-fast`.
    pub fn stem(&self) -> &str {
        self.0.split('-').next().unwrap_or_default()
    }

    /// That stem, if it is the id of a Baekjoon or Programmers problem.
    pub fn first_solution(&self) -> Option<Self> {
        Some(Self(self.stem().into())).filter(|first| first.url().is_some())
    }

    pub fn baekjoon_number(&self) -> Option<&str> {
        self.0.strip_prefix("boj").filter(|rest| is_digits(rest))
    }

    pub fn form(&self) -> Form {
        if self.has_number_after("pgs") {
            Form::Function
        } else {
            Form::Stdin
        }
    }

    /// Whether this is an id that `from_url` gives on one of the sites it knows by name.
    pub fn names_a_site(&self) -> bool {
        self.url().is_some() || self.has_number_after("cf") || self.0.starts_with("atcoder-")
    }

    fn has_number_after(&self, site: &str) -> bool {
        self.0.strip_prefix(site).is_some_and(|rest| rest.starts_with(char::is_numeric))
    }

    pub fn url(&self) -> Option<String> {
        if let Some(number) = self.baekjoon_number() {
            return Some(format!("https://www.acmicpc.net/problem/{number}"));
        }

        let lesson = self.0.strip_prefix("pgs").filter(|rest| is_digits(rest))?;
        Some(format!("https://school.programmers.co.kr/learn/courses/30/lessons/{lesson}"))
    }
}

/// Whether two URLs lead to one problem.
pub fn is_same_problem(left: &str, right: &str) -> bool {
    match (Id::from_url(left), Id::from_url(right)) {
        (Ok(left), Ok(right)) if left == right && left.names_a_site() => true,
        _ => url::is_same_address(left, right),
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl AsRef<Path> for Id {
    fn as_ref(&self) -> &Path {
        Path::new(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_writing_an_id_is_understood() {
        for (written, id) in [
            ("BOJ1193", "boj1193"),
            ("1193", "boj1193"),
            ("https://www.acmicpc.net/problem/1193/?a=1#x", "boj1193"),
            ("acmicpc.net/problem/1193", "boj1193"),
            (
                "https://school.programmers.co.kr/learn/courses/30/lessons/42842?language=c",
                "pgs42842",
            ),
            ("https://codeforces.com/problemset/problem/954/G", "cf954g"),
            ("https://codeforces.com/contest/954/problem/G?locale=en", "cf954g"),
            ("https://atcoder.jp/contests/abc300/tasks/abc300_a", "atcoder-abc300_a"),
            ("https://open.kattis.com/problems/hello", "kattis-hello"),
            ("http://poj.org/problem?id=1000", "poj-id-1000"),
            ("http://poj.org/problem?utm_source=x&id=1000&lang=en", "poj-id-1000"),
            ("https://www.a.example/problem/T1?contestId=77", "a-t1"),
            ("https://a.example/problem?contestId=77&n=B", "a-contestid-77-n-b"),
            ("https://www.acmicpc.net/contest/problem/12/3", "acmicpc-12-3"),
        ] {
            assert_eq!(Id::parse(written).unwrap().0, id);
        }
    }

    #[test]
    fn an_id_cannot_leave_its_folder_or_break_cargo() {
        for bad in
            ["", "0", "..", "../x", "a/b", "a\\b", "/tmp", "a b", "한글", "-a", "judge", "com1"]
        {
            assert!(Id::parse(bad).is_err(), "{bad}");
        }
        assert_eq!(Id::parse("https://a.com/../../etc").unwrap().0, "a-etc");
        assert!(Id::parse("https://www.acmicpc.net/status").is_err());
    }

    #[test]
    fn long_urls_that_differ_at_the_end_get_different_ids() {
        let id = |end| Id::parse(&format!("https://a.com/{}/{end}", "x".repeat(90))).unwrap();
        assert_ne!(id("a"), id("b"));
    }
}
