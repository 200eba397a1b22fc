//! Makes any bytes safe to print, and knows how wide they are on a terminal.

pub const SCREEN_COLUMNS: usize = 80;

pub fn safe(text: &str) -> String {
    letters(text.as_bytes(), escape).concat()
}

/// Safe, and no wider than `room` columns.
pub fn cut(bytes: &[u8], room: usize) -> String {
    start(&letters(bytes, escape), room)
}

/// Each letter as it is shown, with a mark for each space, tab and newline.
pub fn marked(bytes: &[u8]) -> Vec<String> {
    letters(bytes, |ch| match ch {
        ' ' => "·".into(),
        '\t' => "→".into(),
        '\n' => "↵".into(),
        _ => escape(ch),
    })
}

fn letters(bytes: &[u8], show: fn(char) -> String) -> Vec<String> {
    let mut shown = Vec::new();

    for chunk in bytes.utf8_chunks() {
        shown.extend(chunk.valid().chars().map(show));
        shown.extend(chunk.invalid().iter().map(|byte| format!("\\x{byte:02x}")));
    }
    shown
}

fn escape(ch: char) -> String {
    match ch {
        '\t' => "\\t".into(),
        '\n' => "\\n".into(),
        '\r' => "\\r".into(),
        _ if ch.is_ascii_control() => format!("\\x{:02x}", u32::from(ch)),
        _ if is_invisible(ch) => ch.escape_unicode().to_string(),
        _ => ch.into(),
    }
}

/// Controls, odd spaces, and the marks that reorder or hide text.
fn is_invisible(ch: char) -> bool {
    ch.is_control()
        || matches!(ch, '\u{a0}' | '\u{ad}' | '\u{61c}' | '\u{2000}'..='\u{200f}' | '\u{2028}'..='\u{202f}'
            | '\u{205f}'..='\u{206f}' | '\u{3000}' | '\u{3164}' | '\u{feff}')
}

pub fn width(text: &str) -> usize {
    text.chars().map(columns).sum()
}

/// How many rows of the screen these lines take, once the long ones are wrapped.
pub fn rows(lines: &[impl AsRef<str>]) -> usize {
    let widths = lines.iter().map(|line| width(&without_colours(line.as_ref())));
    widths.map(|columns| columns.div_ceil(SCREEN_COLUMNS).max(1)).sum()
}

/// As many of the first lines as fit in `room` rows.
pub fn first_rows(mut lines: Vec<String>, room: usize) -> Vec<String> {
    let mut used = 0;

    lines.retain(|line| {
        used += rows(&[line]);
        used <= room
    });
    lines
}

/// A colour's code goes from an escape to an `m`.
fn without_colours(line: &str) -> String {
    let mut pieces = line.split('\x1b');
    let start = pieces.next().unwrap_or_default();
    pieces.fold(start.into(), |text, piece| text + piece.split_once('m').unwrap_or_default().1)
}

fn columns(ch: char) -> usize {
    match u32::from(ch) {
        0x300..=0x36f | 0x1160..=0x11ff | 0xfe00..=0xfe0f => 0,
        // Hangul, and Chinese and Japanese characters.
        0x1100..=0x115f | 0xac00..=0xd7a3 | 0x2e80..=0xa4cf | 0xf900..=0xfaff => 2,
        // Full-width forms, emoji and rare Chinese characters.
        0xfe30..=0xfe6f | 0xff00..=0xff60 | 0xffe0..=0xffe6 => 2,
        0x1f300..=0x1faff | 0x20000..=0x3fffd => 2,
        _ => 1,
    }
}

/// As many of the first letters as fit in `room` columns, and `…` if there are more.
pub fn start(letters: &[String], room: usize) -> String {
    let count = fitting(letters.iter(), room);
    letters[..count].concat() + if count < letters.len() { "…" } else { "" }
}

/// The same from the other end.
pub fn end(letters: &[String], room: usize) -> String {
    let skipped = letters.len() - fitting(letters.iter().rev(), room);
    format!("{}{}", if skipped > 0 { "…" } else { "" }, letters[skipped..].concat())
}

fn fitting<'a>(letters: impl Iterator<Item = &'a String>, room: usize) -> usize {
    let mut used = 0;

    letters
        .take_while(|letter| {
            used += width(letter);
            used <= room
        })
        .count()
}
