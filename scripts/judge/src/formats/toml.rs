//! Reads a Cargo.toml as a flat list of keys, each with the line it stands on.

use super::{too_deep, MAX_DEPTH};
use crate::error::Result;

#[derive(Debug, PartialEq)]
pub enum Value {
    String(String),
    /// A number, a boolean or a date, as written.
    Bare(String),
    Array,
    Table,
}

#[derive(Debug)]
pub struct Entry {
    pub path: Vec<String>,
    pub value: Value,
    pub line: usize,
    /// Whether this is a `[header]`, under which a key can be added on a line of its own.
    pub is_header: bool,
}

struct Parser<'a> {
    rest: &'a str,
    line: usize,
    entries: Vec<Entry>,
}

/// An error starts with its line number.
pub fn parse(source: &str) -> Result<Vec<Entry>> {
    let mut parser = Parser { rest: source, line: 1, entries: Vec::new() };
    match parser.document() {
        Ok(()) => Ok(parser.entries),
        Err(cause) => Err(format!("{}: {cause}", parser.line)),
    }
}

impl<'a> Parser<'a> {
    fn document(&mut self) -> Result<()> {
        let mut table = Vec::new();
        while self.skip_blank_lines() {
            if self.eat("[") {
                let close = if self.eat("[") { "]]" } else { "]" };
                table = self.key(&[])?;
                self.require(close)?;
                let (path, line) = (table.clone(), self.line);
                self.entries.push(Entry { path, value: Value::Table, line, is_header: true });
            } else {
                self.pair(&table)?;
            }
            self.skip_spaces();
            if !self.rest.is_empty() && !self.rest.starts_with(['\n', '#']) {
                return Err("expected the end of the line; text goes in quotes".into());
            }
        }
        Ok(())
    }

    fn pair(&mut self, table: &[String]) -> Result<()> {
        let (line, path) = (self.line, self.key(table)?);
        self.require("=")?;
        let value = self.value(&path)?;
        self.entries.push(Entry { path, value, line, is_header: false });
        Ok(())
    }

    fn key(&mut self, table: &[String]) -> Result<Vec<String>> {
        let mut path = table.to_vec();
        loop {
            self.skip_spaces();
            path.push(match self.string()? {
                Some(quoted) => quoted,
                None => match self.take_while(|c| c.is_alphanumeric() || "-_".contains(c)) {
                    "" => return Err("expected a key".into()),
                    bare => bare.into(),
                },
            });
            self.skip_spaces();
            if !self.eat(".") {
                return Ok(path);
            }
        }
    }

    fn value(&mut self, path: &[String]) -> Result<Value> {
        self.skip_spaces();
        if path.len() > MAX_DEPTH {
            Err(too_deep())
        } else if let Some(text) = self.string()? {
            Ok(Value::String(text))
        } else if self.eat("[") {
            let inside = [path, &["[]".into()]].concat();
            self.items("]", |parser| parser.value(&inside).map(drop))?;
            Ok(Value::Array)
        } else if self.eat("{") {
            self.items("}", |parser| parser.pair(path))?;
            Ok(Value::Table)
        } else {
            match self.take_while(|c| !",]}#\n".contains(c)).trim() {
                "" => Err("expected a value".into()),
                bare => Ok(Value::Bare(bare.into())),
            }
        }
    }

    fn items(&mut self, close: &str, item: impl Fn(&mut Self) -> Result<()>) -> Result<()> {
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

    fn string(&mut self) -> Result<Option<String>> {
        let Some(quote) = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|q| self.eat(q)) else {
            return Ok(None);
        };
        let multiline = quote.len() == 3;
        if multiline {
            self.eat("\n");
        }
        let mut text = String::new();
        loop {
            // Of four quotes in a row, the first is still text.
            let quote_is_text = multiline && self.rest.get(1..4) == Some(quote);
            if !quote_is_text && self.eat(quote) {
                return Ok(Some(text));
            }
            match self.rest.chars().next().filter(|&letter| multiline || letter != '\n') {
                None => return Err("a string is not closed".into()),
                Some('\\') if quote.starts_with('"') => text.extend(self.escape()?),
                Some(letter) => text += self.take(letter.len_utf8()),
            }
        }
    }

    fn escape(&mut self) -> Result<Option<char>> {
        self.take(1);
        if !self.take_while(char::is_whitespace).is_empty() {
            return Ok(None);
        }
        let names = ["n", "t", "r", "b", "f", "e", "\"", "\\"];
        let mut letters = names.into_iter().zip("\n\t\r\x08\x0c\x1b\"\\".chars());
        if let Some((_, letter)) = letters.find(|(name, _)| self.eat(name)) {
            return Ok(Some(letter));
        }
        let hex = [("x", 2), ("u", 4), ("U", 8)].into_iter().find(|(name, _)| self.eat(name));
        let letter = hex.and_then(|(_, digits)| {
            let code = u32::from_str_radix(self.rest.get(..digits)?, 16).ok()?;
            self.take(digits);
            char::from_u32(code)
        });
        letter.map(Some).ok_or("a string has an unknown escape".into())
    }

    /// Skips white space and comments; true when something follows.
    fn skip_blank_lines(&mut self) -> bool {
        loop {
            self.take_while(char::is_whitespace);
            if !self.eat("#") {
                return !self.rest.is_empty();
            }
            self.take_while(|letter| letter != '\n');
        }
    }

    fn skip_spaces(&mut self) {
        self.take_while(|letter| letter == ' ' || letter == '\t');
    }

    fn require(&mut self, token: &str) -> Result<()> {
        self.eat(token).then_some(()).ok_or_else(|| format!("expected {token}"))
    }

    fn eat(&mut self, token: &str) -> bool {
        self.rest.starts_with(token) && self.take(token.len()) == token
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|letter| !wanted(letter)).unwrap_or(self.rest.len()))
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
    use crate::random::Random;

    const MANIFEST: &str = "[package] # c\ntext = \"\"\"\n[fake]\\u0041\\\n  \"\"\"\"\n\
        list = [\n 1, # ]\n { x = 'y\\' },\n]\n'a' . b = { c = 1_0 }\n";

    #[test]
    fn strings_arrays_and_inline_tables_keep_their_lines() {
        let entries = parse(MANIFEST).unwrap();
        let find = |path: &str| {
            let entry = entries.iter().find(|entry| entry.path.join(".") == path).unwrap();
            (entry.line, &entry.value)
        };
        assert_eq!(find("package.text"), (2, &Value::String("[fake]A\"".into())));
        assert_eq!(find("package.list.[].x"), (7, &Value::String("y\\".into())));
        assert_eq!(find("package.a.b.c"), (9, &Value::Bare("1_0".into())));
    }

    #[test]
    fn a_damaged_manifest_is_read_or_refused_with_a_line() {
        let mut random = Random(3);
        for _ in 0..5000 {
            let damaged = random.damage(MANIFEST);
            if let Err(error) = parse(&damaged) {
                let line: usize = error.split(':').next().unwrap().parse().unwrap();
                assert!(line <= damaged.lines().count() + 1, "{damaged:?}");
            }
        }
    }
}
