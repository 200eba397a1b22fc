//! Leads from a bundle's lines back to the files that they came from.

/// Where each line of a bundle came from.
#[derive(Clone)]
pub struct SourceMap {
    label: String,
    /// In order. With none, the bundle is the root file itself.
    ranges: Vec<LineRange>,
}

/// Lines that follow one another in the bundle and in one file.
#[derive(Clone)]
struct LineRange {
    first_line: usize,
    file: String,
    line_in_file: usize,
}

/// A line of one of the user's files.
#[derive(Clone, Copy, PartialEq)]
pub struct Place<'a> {
    pub file: &'a str,
    pub line: usize,
}

impl SourceMap {
    pub(super) fn of(label: &str) -> Self {
        Self { label: label.into(), ranges: Vec::new() }
    }

    pub(super) fn label(&self) -> &str {
        &self.label
    }

    pub(super) fn start_range(&mut self, first_line: usize, file: &str, line_in_file: usize) {
        self.ranges.push(LineRange { first_line, file: file.into(), line_in_file });
    }

    /// Says where the next line came from.
    pub(super) fn add_line(&mut self, line: usize, origin: Place) {
        if self.origin(line) != origin {
            self.start_range(line, origin.file, origin.line);
        }
    }

    pub fn origin(&self, line: usize) -> Place<'_> {
        let started = self.ranges.partition_point(|range| range.first_line <= line);

        match self.ranges[..started].last() {
            Some(range) => {
                Place { file: &range.file, line: range.line_in_file + (line - range.first_line) }
            }
            None => Place { file: &self.label, line },
        }
    }

    /// MSVC's debug info spells the label with backslashes. This spells it as everywhere else.
    pub fn with_usual_label(&self, text: &str) -> String {
        text.replace(&self.label.replace('/', "\\"), &self.label)
    }

    /// The text with each place in the bundle, `label:line`, changed to the real one.
    pub fn with_real_places(&self, text: &str) -> String {
        let text = self.with_usual_label(text);
        let marker = format!("{}:", self.label);
        let mut pieces = text.split(&marker);
        let mut result = pieces.next().unwrap_or("").to_owned();

        for piece in pieces {
            match leading_number(piece) {
                Some((line, rest)) => {
                    let Place { file, line } = self.origin(line);
                    result += &format!("{file}:{line}{rest}");
                }
                None => result.extend([&marker, piece]),
            }
        }
        result
    }

    /// The same for a program's stderr, which may hold any bytes.
    pub fn bytes_with_real_places(&self, bytes: &[u8]) -> Vec<u8> {
        let mut result = Vec::new();

        for chunk in bytes.utf8_chunks() {
            result.extend(self.with_real_places(chunk.valid()).bytes());
            result.extend(chunk.invalid());
        }
        result
    }

    /// The same for the compiler's messages, which also number the lines that they quote.
    pub fn with_real_lines(&self, message: &str) -> String {
        let mut result = String::new();
        // The file of the quoted lines, while they are the bundle's.
        let mut quoted_file = None;

        for row in message.split_inclusive('\n') {
            if let Some(("-->" | ":::", place)) = row.trim().split_once(' ') {
                quoted_file = self.line_in(place).map(|line| self.origin(line).file);
            }

            let (Some((line, code)), Some(earlier_file)) =
                (leading_number(row.trim_start()), quoted_file)
            else {
                result += &self.with_real_places(row);
                continue;
            };

            let Place { file, line } = self.origin(line);
            let width = row.len() - code.len();
            if file != earlier_file {
                result += &format!("{:width$}::: {file}\n", "");
                quoted_file = Some(file);
            }
            result += &format!("{line:>width$}{code}");
        }
        result
    }

    /// The line of a place such as `label:12:5`, if it is in the bundle.
    fn line_in(&self, place: &str) -> Option<usize> {
        let (line, _) = leading_number(place.strip_prefix(&self.label)?.strip_prefix(':')?)?;
        Some(line)
    }
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse::<u32>().ok()? as usize, rest))
}
