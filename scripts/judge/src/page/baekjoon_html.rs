//! Baekjoon's page as HTML, saved or on the clipboard.

use super::*;
use crate::formats::html::Token;

pub fn recognises(tokens: &[Token]) -> bool {
    let mut ids = tokens.iter().filter_map(|token| token.attribute("id"));
    ids.any(|id| id == "problem_title" || id.starts_with("sample-input-"))
}

/// In a file, a newline right after `<pre>` is not a part of the text. On the clipboard it is.
pub fn parse(tokens: &[Token], is_copied: bool) -> Result<Page> {
    let by_id = |id| html::find_text(tokens, |token| token.has_id(id));
    let mut page =
        Page { form: "a Baekjoon page (HTML)", title: by_id("problem_title"), ..Page::default() };
    page.read_limits(&by_id("problem-info").unwrap_or_default());
    let title = tokens.iter().position(|token| token.attribute("id") == Some("problem_title"));
    let (above_title, rest) = tokens.split_at(title.unwrap_or(0));
    page.id = own_id(tokens, above_title);
    // Further down, the labels are those of other problems.
    let is_below = |token: &Token| ["table", "section", "pre"].iter().any(|it| token.opens(it));
    let labels = rest.split(is_below).next().unwrap_or_default();
    let has_label = |class: &str, name: &str| {
        let is_label = |it: &Token| it.has_class(class) || it.text().map(str::trim) == Some(name);
        labels.iter().skip(2).any(is_label)
    };
    if has_label("problem-label-interactive", "인터랙티브") {
        page.kind = Kind::Interactive;
    } else if has_label("problem-label-spj", "스페셜 저지") {
        page.kind = Kind::Special;
    }

    let mut parts = Vec::new();
    let mut rest = tokens;
    while let Some(start) = rest.iter().position(|token| sample_name(token).is_some()) {
        let (side, number) = sample_name(&rest[start]).unwrap_or_default();
        let inside = html::inside(&rest[start..])?;
        rest = &rest[start + 1 + inside.len()..];
        let text = html::text(inside)?.replace('\u{a0}', " ");
        let text = text.strip_prefix('\n').filter(|_| !is_copied).unwrap_or(&text).into();
        parts.extend(number.parse().ok().map(|number| (number, side == "output", text)));
        require_few_samples(parts.len().div_ceil(2))?;
    }
    page.samples = pair_up(parts)?;
    Ok(page)
}

/// The side and the number of `<pre id="sample-input-1">`.
fn sample_name<'a>(token: &Token<'a>) -> Option<(&'a str, &'a str)> {
    let name = token.attribute("id")?.strip_prefix("sample-")?.split_once('-');
    name.filter(|(side, _)| token.opens("pre") && ["input", "output"].contains(side))
}

/// A copy has no `<head>`. There the number is in the menu above the title, as `1000번`.
fn own_id(tokens: &[Token], above_title: &[Token]) -> Option<Id> {
    let numbered = |text: &str| {
        let (number, rest) = text.trim().split_once('번')?;
        Id::parse(number).ok().filter(|_| is_digits(number) && ["", "-"].contains(&rest.trim()))
    };
    let meta = tokens.iter().find(|token| token.attribute("name") == Some("problem-id"));
    let window_title = html::find_text(tokens, |token| token.opens("title")).unwrap_or_default();
    let number = meta.and_then(|it| it.attribute("content")).or(window_title.split('번').next());
    let in_head = number.filter(|number| is_digits(number)).and_then(|it| Id::parse(it).ok());
    in_head.or_else(|| only(above_title.iter().filter_map(|token| numbered(token.text()?))))
}
