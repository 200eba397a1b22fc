//! Tells which form a page has, and hands it to the reader of that form.

use super::baekjoon::{self, html::HtmlFrom, sample_blocks};
use super::lines::is_blank;
use super::links::linked_id;
use super::programmers::{self, tables};
use super::{companion, with_plain_spaces, Page};
use crate::formats::{hangul, html, text, MAX_DOCUMENT_BYTES};
use crate::util::error::Result;

const HEADING_WORDS: [&str; 3] = ["예제", "입출력", "제한"];
const COMMENT_MARKS: [&str; 6] = ["//!", "///", "//", "#", "*", "--"];

/// A page of any form, as a file or the clipboard's text holds it.
pub fn parse(bytes: &[u8]) -> Result<Page> {
    parse_any_form(bytes).map_err(|cause| with_plain_spaces(&cause))
}

fn parse_any_form(bytes: &[u8]) -> Result<Page> {
    let source = decode(bytes)?;

    let page = if is_json(&source) {
        companion::parse(&source)?
    } else if let Some(mark) = comment_mark(&source) {
        parse_comment(&source, mark)?
    } else {
        parse_document(&source)?
    };
    page.checked()
}

/// The HTML that a browser puts on the clipboard.
pub fn parse_copied_html(bytes: &[u8]) -> Result<Page> {
    let source = decode(bytes)?;
    let markup = html::parse(&source)?;

    let mut page = if baekjoon::html::recognises(&markup) {
        baekjoon::html::parse(&markup, HtmlFrom::Clipboard)?
    } else if tables::is_mentioned_in(&source) && markup.iter().any(|token| token.opens("table")) {
        programmers::parse(&source, &markup)?
    } else {
        bail!("it is not a page of Baekjoon or Programmers");
    };

    // On Windows, a header before the HTML has the page's URL.
    let mut header = source.lines().take_while(|line| !line.contains('<'));
    let url = header.find_map(|line| line.strip_prefix("SourceURL:"));
    page.id = linked_id(url).or(page.id);
    page.checked()
}

fn decode(bytes: &[u8]) -> Result<String> {
    if bytes.len() > MAX_DOCUMENT_BYTES {
        bail!("it is over 16 MiB, which no problem's page is");
    }

    let source = text::decode(bytes)?;
    if is_blank(&source) {
        bail!("it is empty");
    }

    // The sites write whole syllables, so such a page was changed on its way here.
    // Companion's JSON is exact, and may have no other Hangul than a sample's.
    let has_split_heading =
        HEADING_WORDS.iter().any(|word| source.contains(&hangul::decomposed(word)));
    if (has_split_heading || hangul::is_mostly_decomposed(&source)) && !is_json(&source) {
        return Ok(hangul::composed(&source));
    }
    Ok(source)
}

fn is_json(source: &str) -> bool {
    source.trim_start().starts_with('{')
}

fn parse_document(source: &str) -> Result<Page> {
    // Tags inside a sample do not make a page HTML, so copied text is recognised first.
    let has_headings = source.lines().any(sample_blocks::is_heading);
    if has_headings && !source.contains("sample-input-") {
        return baekjoon::text::parse(source);
    }

    let lower = source.to_ascii_lowercase();
    let has_markup = ["<pre", "<table", "<html", "<div"].iter().any(|tag| lower.contains(tag));
    let markup = if has_markup { html::parse(source)? } else { Vec::new() };

    // A table of limits must not be taken for a table of examples.
    let has_only_limits = source.contains("메모리 제한") && !tables::is_mentioned_in(source);
    if baekjoon::html::recognises(&markup) {
        baekjoon::html::parse(&markup, HtmlFrom::File)
    } else if has_headings || has_only_limits {
        baekjoon::text::parse(source)
    } else {
        programmers::parse(source, &markup)
    }
}

/// For a page that was pasted into a source file as a comment.
fn parse_comment(source: &str, mark: &str) -> Result<Page> {
    let lines = source.lines().filter_map(|line| without_mark(line, mark));
    let uncommented: String = lines.flat_map(|line| [line, "\n"]).collect();

    let mut page = parse_document(&uncommented)?;
    page.cautions.push(format!(
        "the page seems to be in a comment, so the {mark} was removed from each line of sample 1 \
         and of any others; check their files"
    ));
    Ok(page)
}

/// The mark that the samples' heading and the line below it both start with.
fn comment_mark(source: &str) -> Option<&'static str> {
    let mut lines = source.lines().filter(|line| !is_blank(line));
    let heading = lines.find(|line| {
        let line = line.trim_start_matches([' ', '/', '!', '-']);
        sample_blocks::is_heading(line) || tables::is_heading(line)
    })?;
    let below = lines.next()?;

    COMMENT_MARKS
        .into_iter()
        .find(|mark| without_mark(heading, mark).is_some() && without_mark(below, mark).is_some())
}

fn without_mark<'a>(line: &'a str, mark: &str) -> Option<&'a str> {
    match line.trim_start().strip_prefix(mark)? {
        "" => Some(""),
        rest => rest.strip_prefix(' '),
    }
}
