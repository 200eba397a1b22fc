//! Small questions about a page's lines, which several readers ask.

/// The number, the title and the limits are among this many first lines.
pub const TOP_LINES: usize = 1000;

/// The text before the first wanted line, and the text from that line on.
pub fn split_at_line(text: &str, mut is_wanted: impl FnMut(&str) -> bool) -> (&str, &str) {
    let before =
        text.split_inclusive('\n').take_while(|line| !is_wanted(line.trim_end_matches('\n')));
    text.split_at(before.map(str::len).sum())
}

pub fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

/// Whether a text from Markdown still seems to have a tag or an entity in it.
pub fn has_html(text: &str) -> bool {
    let has_entity = text.split('&').skip(1).any(|rest| rest.chars().take(8).any(|ch| ch == ';'));
    has_entity || ["</", "<br", "<pre", "<code", "<img"].iter().any(|tag| text.contains(tag))
}

/// A line without the marks of a Markdown heading or of bold text.
pub fn plain(line: &str) -> &str {
    let is_mark = |ch: char| ch.is_whitespace() || "#*:".contains(ch);
    let line = line.trim_start_matches(is_mark);
    let text = line.trim_end_matches(is_mark);

    // The mark in `C\#` is text.
    match &line.as_bytes()[text.len()..] {
        [b'#' | b'*', ..] if text.ends_with('\\') => &line[..=text.len()],
        _ => text,
    }
}

pub fn is_markdown_heading(line: &str) -> bool {
    let text = line.trim_start_matches('#');
    text != line && text.starts_with(' ') && text.contains(char::is_alphabetic)
}

/// `A-B` for Markdown's `A\-B`.
pub fn unescaped(markdown: &str) -> String {
    let mut text = String::new();
    let mut letters = markdown.chars().peekable();

    while let Some(letter) = letters.next() {
        let escaped = letters.next_if(|next| letter == '\\' && next.is_ascii_punctuation());
        text.push(escaped.unwrap_or(letter));
    }
    text
}
