//! Problems' URLs: which problem one leads to, and a name for that problem.

use crate::formats::is_digits;
use crate::util::hash::stable_hash;

/// The most bytes that a problem's name may have.
pub(super) const LONGEST_NAME: usize = 64;
/// Parts of a URL that do not tell one problem from another.
const FILLER: [&str; 10] = [
    "contest",
    "contests",
    "problem",
    "problems",
    "problemset",
    "task",
    "tasks",
    "index",
    "php",
    "html",
];
const SUBDOMAINS: [&str; 3] = ["www", "open", "m"];
/// Query parameters that say how a page was reached, and not which problem it is.
const TRACKING: [&str; 13] = [
    "utm", "fbclid", "gclid", "ref", "referer", "from", "source", "locale", "lang", "language",
    "tab", "envtype", "envid",
];
/// A parameter names a problem when it is one of these words, one of the endings below, or both.
const SUBJECTS: [&str; 12] = [
    "c",
    "cp",
    "contest",
    "contestprob",
    "lesson",
    "n",
    "p",
    "page",
    "prob",
    "problem",
    "question",
    "task",
];
const ENDINGS: [&str; 8] = ["id", "idx", "index", "no", "num", "number", "name", "code"];
/// A number of up to this many digits is no secret, whatever its parameter is called.
const SHORT_NUMBER_DIGITS: usize = 5;
/// More than any problem's URL has.
const MAX_PATH_PARTS: usize = 9;

pub(super) fn is_same_address(left: &str, right: &str) -> bool {
    without_last_slash(&address(left)) == without_last_slash(&address(right))
}

fn without_last_slash(address: &str) -> String {
    address.trim_end_matches('/').replace("/?", "?")
}

fn without_scheme(url: &str) -> &str {
    url.split_once("://").map_or(url, |(_, address)| address).trim()
}

/// The part of a URL that names the problem. The rest can be a secret, such as a password or a token.
pub fn public_part(url: &str) -> String {
    let rest = without_scheme(url);
    let scheme = url.trim().strip_suffix(rest).unwrap_or_default();
    let (location, query) = rest.split_once('?').unwrap_or((rest, ""));

    let (authority, path) = location.split_at(location.find('/').unwrap_or(location.len()));
    let host = authority.rsplit('@').next().unwrap_or_default();
    // After one of these marks, a path can have parameters too.
    let path = match path.find(['#', ';']) {
        Some(mark) if path[mark..].contains('=') => &path[..mark],
        _ => path,
    };

    let needed: Vec<&str> = query
        .split(['&', '#', ';'])
        .filter(|part| names_a_problem(part))
        .take(LONGEST_NAME)
        .collect();
    match needed[..] {
        [] => format!("{scheme}{host}{path}"),
        _ => format!("{scheme}{host}{path}?{}", needed.join("&")),
    }
}

fn names_a_problem(parameter: &str) -> bool {
    let (name, value) = parameter.split_once('=').unwrap_or(("", parameter));
    if is_digits(value) && value.len() <= SHORT_NUMBER_DIGITS {
        return !TRACKING.contains(&first_word(parameter).as_str());
    }

    let name = name.to_lowercase().replace(['_', '-'], "");
    let subject = ENDINGS.iter().find_map(|ending| name.strip_suffix(ending));
    match subject {
        // Alone, a code is what a login sends.
        Some("") => name != "code",
        Some(subject) => SUBJECTS.contains(&subject),
        None => SUBJECTS.contains(&name.as_str()),
    }
}

/// That part, without its scheme and its `www.`.
pub(super) fn address(url: &str) -> String {
    let url = public_part(without_scheme(url));
    let url = url.strip_prefix("www.").unwrap_or(&url);

    match url.split_once('?') {
        // Beside another parameter, the contest may be a part of the problem's name.
        Some((path, only)) if !only.contains('&') && first_word(only) == "contestid" => path.into(),
        _ => url.into(),
    }
}

/// `utm` for `utm_source=x`.
fn first_word(parameter: &str) -> String {
    parameter.split(['=', '_']).next().unwrap_or("").to_lowercase()
}

/// Any other, such as a `file:` URL, names a place on the user's machine.
pub fn is_on_the_web(url: &str) -> bool {
    let lower = url.trim().to_lowercase();
    !lower.starts_with("file:")
        && lower.split_once("://").is_none_or(|(scheme, _)| ["http", "https"].contains(&scheme))
}

/// `None` when the URL is not that of a problem.
pub(super) fn problem_name(url: &str) -> Option<String> {
    if !is_on_the_web(url) {
        return None;
    }
    let address = address(url).to_lowercase();
    let (host, rest) = address.split_once('/').unwrap_or((&address, ""));
    let path = rest.split(['?', '#']).next().unwrap_or("");
    let path: Vec<&str> =
        path.split('/').filter(|part| !part.is_empty()).take(MAX_PATH_PARTS).collect();

    match path[..] {
        ["problem" | "submit", number] if is_on(host, "acmicpc.net") => numbered("boj", number),
        [number] if is_on(host, "boj.kr") && is_digits(number) => numbered("boj", number),
        [.., "lessons", number] if is_on(host, "programmers.co.kr") => numbered("pgs", number),
        ["problemset", "problem", contest, letter]
        | ["contest" | "gym", contest, "problem", letter]
            if is_on(host, "codeforces.com") && !is_digits(letter) =>
        {
            Some(format!("cf{contest}{letter}"))
        }
        ["contests", _, "tasks", task] if is_on(host, "atcoder.jp") => {
            Some(format!("atcoder-{task}"))
        }
        _ if is_on(host, "programmers.co.kr") => None,
        _ if is_on(host, "acmicpc.net") && !rest.contains("contest/problem/") => None,
        _ => name_on_any_site(host, rest),
    }
}

fn is_on(host: &str, site: &str) -> bool {
    host == site || host.ends_with(&format!(".{site}"))
}

fn numbered(site: &str, number: &str) -> Option<String> {
    is_digits(number).then(|| format!("{site}{number}"))
}

/// The site's name and the words of the rest; a hash stands in for what does not fit.
fn name_on_any_site(host: &str, rest: &str) -> Option<String> {
    let site = words(host)
        .find(|word| !SUBDOMAINS.contains(word) && word.starts_with(char::is_alphabetic))
        .unwrap_or("site");
    let telling: Vec<&str> =
        words(rest).filter(|word| !FILLER.contains(word)).take(LONGEST_NAME).collect();

    let name = format!("{site}-{}", telling.join("-"));
    if name.len() > LONGEST_NAME || !rest.is_ascii() {
        return Some(with_hash(name, rest));
    }
    (!telling.is_empty()).then_some(name)
}

/// The name and the words of `text`; a hash stands in for what does not fit.
pub(super) fn with_words(name: &str, text: &str) -> String {
    let longer = words(text).fold(name.to_owned(), |name, word| name + "-" + word);

    if longer == name || longer.len() > LONGEST_NAME || !text.is_ascii() {
        return with_hash(longer, text);
    }
    longer
}

/// The name, cut to leave room for a hash of `text`, and that hash.
pub(super) fn with_hash(mut name: String, text: &str) -> String {
    let hash = format!("-{:08x}", stable_hash(text.as_bytes()));
    name.truncate(LONGEST_NAME - hash.len());
    name + &hash
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|ch: char| !ch.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}
