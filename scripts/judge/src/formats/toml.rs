//! Reads a Cargo.toml key by key, and keeps none of it in memory.

use super::{too_deep, MAX_DEPTH};
use crate::util::error::Result;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    String(String),
    /// A number, a boolean or a date, as written.
    Bare(String),
    /// With those of its items that are strings.
    Array(Vec<String>),
    /// In braces.
    Table,
    /// A `[header]`, under which a key can be added on a line of its own.
    Header,
}

/// One key or header.
pub struct Entry<'a> {
    /// The keys from the top of the document down to this one.
    pub path: &'a [&'a str],
    pub value: Value,
    pub line: usize,
}

struct Parser<'a> {
    rest: &'a str,
    line: usize,
    /// The keys that lead to the current place.
    path: Vec<String>,
    visit: &'a mut dyn FnMut(Entry) -> Result,
}

/// Calls `visit` for each key and header. An error, also one of `visit`, starts with its line.
pub fn read(source: &str, mut visit: impl FnMut(Entry) -> Result) -> Result {
    let mut parser = Parser { rest: source, line: 1, path: Vec::new(), visit: &mut visit };
    parser.document().map_err(|cause| format!("{}: {cause}", parser.line))
}

impl<'a> Parser<'a> {
    fn document(&mut self) -> Result {
        self.skip_blank_lines();

        while !self.rest.is_empty() {
            if self.eat("[") {
                self.header()?;
            } else {
                self.pair()?;
            }

            self.skip_spaces();
            if !self.rest.is_empty() && !self.rest.starts_with(['\n', '#']) {
                bail!("expected the end of the line; text goes in quotes");
            }
            self.skip_blank_lines();
        }
        Ok(())
    }

    fn header(&mut self) -> Result {
        let close = if self.eat("[") { "]]" } else { "]" };
        self.path.clear();

        self.key()?;
        self.require(close)?;
        self.report(Value::Header, self.line)
    }

    fn pair(&mut self) -> Result {
        let line = self.line;
        let depth = self.path.len();

        self.key()?;
        self.require("=")?;
        let value = self.value()?;
        self.report(value, line)?;

        self.path.truncate(depth);
        Ok(())
    }

    fn report(&mut self, value: Value, line: usize) -> Result {
        let path: Vec<&str> = self.path.iter().map(String::as_str).collect();
        let visited = (self.visit)(Entry { path: &path, value, line });

        if visited.is_err() {
            self.line = line;
        }
        visited
    }

    /// Adds each part of a dotted key to the path.
    fn key(&mut self) -> Result {
        loop {
            self.skip_spaces();
            let part = match self.take_while(|ch| ch.is_alphanumeric() || "-_".contains(ch)) {
                "" => self.string()?.ok_or("expected a key")?,
                bare => bare.into(),
            };
            self.enter(part)?;

            self.skip_spaces();
            if !self.eat(".") {
                return Ok(());
            }
        }
    }

    fn enter(&mut self, part: String) -> Result {
        if self.path.len() == MAX_DEPTH {
            return Err(too_deep());
        }
        self.path.push(part);
        Ok(())
    }

    fn value(&mut self) -> Result<Value> {
        self.skip_spaces();

        if let Some(text) = self.string()? {
            return Ok(Value::String(text));
        }

        if self.eat("[") {
            self.enter("[]".into())?;
            let mut strings = Vec::new();
            self.items("]", |parser| {
                if let Value::String(text) = parser.value()? {
                    strings.push(text);
                }
                Ok(())
            })?;
            self.path.pop();
            return Ok(Value::Array(strings));
        }

        if self.eat("{") {
            // In an array, it stands for a `[[header]]`.
            if self.path.last().is_some_and(|part| part == "[]") {
                self.report(Value::Header, self.line)?;
            }
            self.items("}", Self::pair)?;
            return Ok(Value::Table);
        }

        match self.take_while(|ch| !",]}#\n".contains(ch)).trim() {
            "" => bail!("expected a value"),
            bare => Ok(Value::Bare(bare.into())),
        }
    }

    fn items(&mut self, close: &str, mut item: impl FnMut(&mut Self) -> Result) -> Result {
        loop {
            self.skip_blank_lines();
            if self.eat(close) {
                return Ok(());
            }

            item(self)?;

            self.skip_blank_lines();
            if !self.eat(",") {
                return self.require(close);
            }
        }
    }

    /// `None` when no string comes next.
    fn string(&mut self) -> Result<Option<String>> {
        let mut quotes = ["\"\"\"", "'''", "\"", "'"].into_iter();
        let Some(quote) = quotes.find(|quote| self.rest.starts_with(quote)) else {
            return Ok(None);
        };
        self.take(quote.len());

        let is_multiline = quote.len() == 3;
        if is_multiline {
            self.eat("\n");
        }

        let mut text = String::new();
        loop {
            // Of four quotes in a row, the first is still text.
            let quote_is_text = is_multiline && self.rest.get(1..4) == Some(quote);
            if !quote_is_text && self.eat(quote) {
                return Ok(Some(text));
            }

            match self.rest.chars().next() {
                Some('\\') if quote.starts_with('"') => text.extend(self.escape()?),
                Some(ch) if ch != '\n' || is_multiline => text += self.take(ch.len_utf8()),
                _ => bail!("a string is not closed"),
            }
        }
    }

    /// `None` for a backslash that joins two lines.
    fn escape(&mut self) -> Result<Option<char>> {
        self.take(1);
        if !self.take_while(char::is_whitespace).is_empty() {
            return Ok(None);
        }

        let name_length = self.rest.chars().next().map_or(0, char::len_utf8);
        let letter = match self.take(name_length) {
            "n" => Some('\n'),
            "t" => Some('\t'),
            "r" => Some('\r'),
            "b" => Some('\x08'),
            "f" => Some('\x0c'),
            "e" => Some('\x1b'),
            "\"" => Some('"'),
            "\\" => Some('\\'),
            "x" => self.hex_letter(2),
            "u" => self.hex_letter(4),
            "U" => self.hex_letter(8),
            _ => None,
        };

        if letter.is_none() {
            bail!("a string has an unknown escape");
        }
        Ok(letter)
    }

    fn hex_letter(&mut self, digits: usize) -> Option<char> {
        let code = u32::from_str_radix(self.rest.get(..digits)?, 16).ok()?;
        self.take(digits);
        char::from_u32(code)
    }

    /// Skips white space and comments.
    fn skip_blank_lines(&mut self) {
        self.take_while(char::is_whitespace);
        while self.eat("#") {
            self.take_while(|ch| ch != '\n');
            self.take_while(char::is_whitespace);
        }
    }

    fn skip_spaces(&mut self) {
        self.take_while(|ch| ch == ' ' || ch == '\t');
    }

    fn require(&mut self, token: &str) -> Result {
        if !self.eat(token) {
            bail!("expected {token}");
        }
        Ok(())
    }

    /// Passes the token if it comes next, and tells whether it did.
    fn eat(&mut self, token: &str) -> bool {
        let is_next = self.rest.starts_with(token);
        if is_next {
            self.take(token.len());
        }
        is_next
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|ch| !wanted(ch)).unwrap_or(self.rest.len()))
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.matches('\n').count();
        self.rest = rest;
        taken
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::util::random::Random;

    const MANIFEST: &str = "[package] # c\ntext = \"\"\"\n[fake]\\u0041\\\n  \"\"\"\"\n\
        list = [\n 1, # ]\n { x = 'y\\' },\n]\n'a' . b = { c = 1_0 }\n";

    #[test]
    fn strings_arrays_and_inline_tables_keep_their_lines() {
        let mut entries = std::collections::HashMap::new();
        let keep = |entry: Entry| {
            entries.insert(entry.path.join("."), (entry.line, entry.value));
            Ok(())
        };
        read(MANIFEST, keep).unwrap();
        let find = |path: &str| (entries[path].0, &entries[path].1);
        assert_eq!(find("package.text"), (2, &Value::String("[fake]A\"".into())));
        assert_eq!(find("package.list.[].x"), (7, &Value::String("y\\".into())));
        assert_eq!(find("package.a.b.c"), (9, &Value::Bare("1_0".into())));
    }

    #[test]
    fn a_damaged_manifest_is_read_or_refused_with_a_line() {
        let mut random = Random(3);
        let mut refused = 0;
        for _ in 0..5000 {
            let damaged = random.damage(MANIFEST);
            if let Err(error) = read(&damaged, |_| Ok(())) {
                refused += 1;
                let line: usize = error.split(':').next().unwrap().parse().unwrap();
                assert!(line <= damaged.lines().count() + 1, "{damaged:?}");
            }
        }
        assert!((1000..4900).contains(&refused), "{refused}");
    }
}
