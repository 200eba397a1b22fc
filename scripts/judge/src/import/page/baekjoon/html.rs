//! Baekjoon's page as HTML, saved or on the clipboard.

use super::languages::BANNED;
use crate::formats::html::{self, Token};
use crate::formats::{entities, is_digits};
use crate::import::page::links::agreed_id;
use crate::import::page::samples::{require_few_samples, SampleSide, SampleText};
use crate::import::page::{Page, PageFormat};
use crate::util::error::Result;
use crate::workspace::{Id, JudgeKind};

#[derive(Clone, Copy, PartialEq)]
pub enum HtmlFrom {
    File,
    Clipboard,
}

pub fn recognises(tokens: &[Token]) -> bool {
    let mut ids = tokens.iter().filter_map(|token| token.attribute("id"));
    ids.any(|id| id == "problem_title" || id.starts_with("sample-input-"))
}

pub fn parse(tokens: &[Token], source: HtmlFrom) -> Result<Page> {
    let title = tokens.iter().position(|token| token.has_id("problem_title"));
    let (above_title, from_title) = tokens.split_at(title.unwrap_or(0));

    let mut page = Page::new(PageFormat::BaekjoonHtml);
    page.id = id_in_head(tokens).or_else(|| id_in_menu(above_title));
    page.title = text_of("problem_title", tokens);
    page.read_limits(&text_of("problem-info", tokens).unwrap_or_default());

    let labels = labels(from_title);
    if has_label(labels, "problem-label-interactive", "인터랙티브") {
        page.kind = JudgeKind::Interactive;
    } else if has_label(labels, "problem-label-spj", "스페셜 저지") {
        page.kind = JudgeKind::Special;
    }

    page.restrictions.labels = labels.iter().filter_map(|token| token.text()).collect();
    match prose_of("language_restrict", tokens) {
        Some(list) if list.contains(BANNED) => page.restrictions.banned = Some(list),
        list => page.restrictions.allowed = list,
    }

    page.read_tolerance(&prose_of("problem_output", tokens).unwrap_or_default());
    page.take_samples(sample_parts(tokens, source)?)?;
    Ok(page)
}

fn text_of(id: &str, tokens: &[Token]) -> Option<String> {
    html::find_text(tokens, |token| token.has_id(id))
}

/// A section's text, with a line for each paragraph and a `^` for each `<sup>`.
fn prose_of(id: &str, tokens: &[Token]) -> Option<String> {
    let mut prose = String::new();
    let mut rest = html::find(tokens, |token| token.has_id(id))?;

    while let [token, after @ ..] = rest {
        match token.text() {
            Some(text) => prose += &readable(text),
            None if token.opens("sup") => prose.push('^'),
            None if ["p", "li", "br"].iter().any(|name| token.is(name)) => prose.push('\n'),
            None => {}
        }

        // MathJax writes a formula twice: for screen readers, and as its source.
        let is_duplicate = token.opens("mjx-assistive-mml");
        let skipped = if is_duplicate { html::inside(rest).map_or(0, <[Token]>::len) } else { 0 };
        rest = &after[skipped..];
    }
    Some(prose)
}

/// An unknown entity in a statement is no reason to refuse the page, so its word stays as it is.
fn readable(text: &str) -> String {
    let words = text.split([' ', '\n', '\t']);
    words.map(|word| entities::decode(word).unwrap_or(word.into())).collect::<Vec<_>>().join(" ")
}

/// What stands beside the title. Further down, the labels are those of other problems.
fn labels<'t, 'a>(from_title: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let mut parts =
        from_title.split(|token| ["table", "section", "pre"].iter().any(|name| token.opens(name)));
    let heading = parts.next().unwrap_or_default();

    // The first two tokens are the title's tag and its text.
    heading.get(2..).unwrap_or_default()
}

fn has_label(labels: &[Token], class: &str, name: &str) -> bool {
    labels.iter().any(|token| token.has_class(class) || token.text().map(str::trim) == Some(name))
}

fn sample_parts(tokens: &[Token], source: HtmlFrom) -> Result<Vec<SampleText>> {
    let mut parts = Vec::new();
    let mut at = 0;

    while at < tokens.len() {
        if let Some((side, number)) = sample_name(&tokens[at]) {
            let inside = html::inside(&tokens[at..])?;
            at += inside.len();

            // In a file, a newline right after `<pre>` is not a part of the text.
            let mut text = html::text(inside)?;
            if source == HtmlFrom::File && text.starts_with('\n') {
                text.remove(0);
            }

            parts.push(SampleText { number, side, text });
            require_few_samples(parts.len().div_ceil(2))?;
        }
        at += 1;
    }
    Ok(parts)
}

/// The side and the number of `<pre id="sample-input-1">`.
fn sample_name(token: &Token) -> Option<(SampleSide, u32)> {
    if !token.opens("pre") {
        return None;
    }

    match token.attribute("id")?.strip_prefix("sample-")?.split_once('-')? {
        ("input", number) => Some((SampleSide::Input, number.parse().ok()?)),
        ("output", number) => Some((SampleSide::Output, number.parse().ok()?)),
        _ => None,
    }
}

fn id_in_head(tokens: &[Token]) -> Option<Id> {
    let meta = tokens.iter().find(|token| token.attribute("name") == Some("problem-id"));
    if let Some(number) = meta.and_then(|meta| meta.attribute("content")) {
        return id_of(number);
    }

    let window_title = html::find_text(tokens, |token| token.opens("title"))?;
    id_of(window_title.split('번').next()?)
}

/// A copy has no `<head>`. There the number is in the menu above the title, as `1000번`.
fn id_in_menu(above_title: &[Token]) -> Option<Id> {
    let ids =
        above_title.iter().filter_map(|token| match token.text()?.trim().split_once('번')? {
            (number, rest) if ["", "-"].contains(&rest.trim()) => id_of(number),
            _ => None,
        });
    agreed_id(ids)
}

fn id_of(number: &str) -> Option<Id> {
    Id::parse(number).ok().filter(|_| is_digits(number))
}
