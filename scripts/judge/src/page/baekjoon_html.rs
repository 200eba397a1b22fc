//! Baekjoon's page, saved as HTML.

use super::baekjoon_text::pair_up;
use super::{Page, INTERACTIVE, SPECIAL_JUDGE};
use crate::error::Result;
use crate::formats::html::{self, Token};
use crate::workspace::id::{is_number, Id};

pub fn recognises(tokens: &[Token]) -> bool {
    let mut ids = tokens.iter().filter_map(|token| token.attribute("id"));
    ids.any(|id| id == "problem_title" || id.starts_with("sample-input-"))
}

pub fn parse(tokens: &[Token]) -> Result<Page> {
    let by_id = |id| html::find_text(tokens, |token| token.attribute("id") == Some(id));
    let meta = tokens.iter().find(|token| token.attribute("name") == Some("problem-id"));
    let window_title = html::find_text(tokens, |token| token.opens("title")).unwrap_or_default();
    let number =
        meta.and_then(|meta| meta.attribute("content")).or(window_title.split('번').next());
    let mut page = Page {
        form: "a Baekjoon page (HTML)",
        id: number.filter(|number| is_number(number)).and_then(|number| Id::parse(number).ok()),
        title: by_id("problem_title"),
        ..Page::default()
    };
    page.read_limits(&by_id("problem-info").unwrap_or_default());
    let heading = html::find_text(tokens, |token| token.opens("h1")).unwrap_or_default();
    let labels =
        heading.split_once(page.title.as_deref().unwrap_or("")).map_or("", |(_, labels)| labels);
    for (class, label, caution) in [
        ("problem-label-spj", "스페셜 저지", SPECIAL_JUDGE),
        ("problem-label-interactive", "인터랙티브", INTERACTIVE),
    ] {
        if labels.contains(label) || tokens.iter().any(|token| token.has_class(class)) {
            page.cautions.push(caution.into());
        }
    }
    let mut parts = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let name = token
            .attribute("id")
            .filter(|_| token.opens("pre"))
            .and_then(|id| id.strip_prefix("sample-"));
        if let Some((side @ ("input" | "output"), number)) =
            name.and_then(|name| name.split_once('-'))
        {
            let text = html::text(html::inside(&tokens[index..])?)?.replace('\u{a0}', " ");
            // In HTML, a newline right after <pre> is not part of the text.
            let text = text.strip_prefix('\n').unwrap_or(&text).into();
            parts.extend(number.parse().ok().map(|number| (number, side == "output", text)));
        }
    }
    page.samples = pair_up(parts)?;
    Ok(page)
}
