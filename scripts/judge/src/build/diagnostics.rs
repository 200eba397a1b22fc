//! What rustc says about a text, and which of it the user is shown.

use crate::build::bundle::Bundle;
use crate::formats::json::{self, Scalar};
use crate::formats::{Text, TextKind};
use crate::util::error::Result;

/// In a library, these are about code that this one solution happens not to need.
const UNUSED_CODE_LINTS: [&str; 3] = ["dead_code", "unused_imports", "unused_macros"];

/// A message is nested two levels deeper for each macro call that led to it.
const MACRO_LEVELS: usize = 2048;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Level {
    Error,
    Warning,
    /// A closing remark, such as where to read more.
    #[default]
    Other,
}

/// One message of the compiler, with the real files and lines in it.
#[derive(Clone, Default)]
pub struct Diagnostic {
    pub level: Level,
    /// An error's number, or a lint's name.
    pub code: Option<String>,
    message: String,
    /// As the compiler would print it.
    pub rendered: String,
    /// Its real file and line, if it is about the user's code.
    place: Option<(String, usize)>,
    /// The code on that line.
    pub source_line: String,
}

/// A part of a source that a message points to.
#[derive(Default)]
struct Span {
    is_primary: bool,
    /// In the bundle. For a span in a macro of std, it is the line of the call.
    line: Option<usize>,
}

/// Reads what `--error-format=json` prints. Any other line counts as an error.
pub fn parse(stderr: &str, source: &Bundle) -> Vec<Diagnostic> {
    let lines = stderr.lines().filter(|line| !line.trim().is_empty());

    lines
        .map(|line| match parse_line(line, source) {
            Ok(diagnostic) => diagnostic,
            Err(_) => Diagnostic {
                level: Level::Error,
                rendered: format!("{line}\n"),
                ..Diagnostic::default()
            },
        })
        .collect()
}

/// Unless the first error is about a line, the fault may be the machine's.
pub fn blame_a_line(diagnostics: &[Diagnostic]) -> bool {
    let first_error = diagnostics.iter().find(|found| found.level == Level::Error);
    first_error.is_some_and(|error| error.place.is_some())
}

fn parse_line(line: &str, source: &Bundle) -> Result<Diagnostic> {
    let mut diagnostic = Diagnostic::default();
    let mut primary_line = None;

    json::each_field(&mut Text::of(line.as_bytes(), TextKind::Printed), |key, text| {
        match (key.as_str(), json::upcoming(text)?) {
            ("message", _) => diagnostic.message = string(text)?,
            ("rendered", _) => diagnostic.rendered = source.map.with_real_lines(&string(text)?),
            ("level", _) => diagnostic.level = level(&string(text)?),
            ("code", Some(b'{')) => json::each_field(text, |key, text| {
                let value = string(text)?;
                if key == "code" {
                    diagnostic.code = Some(value);
                }
                Ok(())
            })?,
            ("spans", _) => json::each_item(text, |_, text| {
                let span = read_span(text, source)?;
                primary_line = primary_line.or(span.line.filter(|_| span.is_primary));
                Ok(())
            })?,
            _ => json::skip_within(text, MACRO_LEVELS)?,
        }
        Ok(())
    })?;

    if let Some(number) = primary_line {
        let place = source.map.origin(number);
        let code = source.text.split(|&byte| byte == b'\n').nth(number - 1).unwrap_or_default();

        diagnostic.place = Some((place.file.into(), place.line));
        diagnostic.source_line = String::from_utf8_lossy(code).into();
    }
    Ok(diagnostic)
}

/// It also reads a span's `expansion`, which holds the span of the macro's call.
fn read_span(text: &mut Text, source: &Bundle) -> Result<Span> {
    let (mut file, mut line, mut call) = (String::new(), None, Span::default());
    let (mut is_primary, mut is_empty) = (false, false);

    json::each_field(text, |key, text| {
        match (key.as_str(), json::upcoming(text)?) {
            ("file_name", _) => file = source.map.with_usual_label(&string(text)?),
            ("line_start", _) => line = json::scalar(text)?.number(),
            // A message about the whole crate, such as a missing std, has an empty span at byte 0.
            ("byte_end", _) => is_empty = json::scalar(text)?.number() == Some(0),
            ("is_primary", _) => is_primary = json::scalar(text)? == Scalar::Bool(true),
            ("expansion" | "span", Some(b'{')) => call = read_span(text, source)?,
            _ => json::skip_within(text, MACRO_LEVELS)?,
        }
        Ok(())
    })?;

    let is_in_bundle = file == source.label() && !is_empty;
    Ok(Span { is_primary, line: if is_in_bundle { line } else { call.line } })
}

fn string(text: &mut Text) -> Result<String> {
    Ok(json::scalar(text)?.as_str().unwrap_or_default().into())
}

fn level(name: &str) -> Level {
    match name {
        "warning" => Level::Warning,
        "note" | "help" | "failure-note" => Level::Other,
        _ => Level::Error,
    }
}

impl Diagnostic {
    pub fn error(message: String) -> Self {
        Self { level: Level::Error, rendered: format!("error: {message}\n"), ..Self::default() }
    }

    pub fn is_in(&self, label: &str) -> bool {
        self.place.as_ref().is_some_and(|(file, _)| file == label)
    }
}

/// The errors of the text that would be submitted, with those in the root file first.
///
/// The untrimmed text may word one better, since only there can rustc suggest a name that is unused.
pub fn errors(
    trimmed: &[Diagnostic],
    untrimmed: &[Diagnostic],
    source: &Bundle,
) -> Vec<Diagnostic> {
    let mut errors: Vec<Diagnostic> = Vec::new();

    for error in trimmed.iter().filter(|diagnostic| diagnostic.level == Level::Error) {
        let duplicates: Vec<&Diagnostic> = untrimmed
            .iter()
            .filter(|other| {
                other.level == Level::Error
                    && other.place == error.place
                    && other.code == error.code
            })
            .collect();

        match duplicates[..] {
            [duplicate] if error.place.is_some() => errors.push(duplicate.clone()),
            _ => errors.push(error.clone()),
        }
    }

    // An error with no place only counts the others, unless there are no others.
    if errors.iter().any(|error| error.place.is_some()) {
        errors.retain(|error| error.place.is_some() || error.code.is_some());
    }
    errors.dedup_by(|later, earlier| later.rendered == earlier.rendered);
    errors.sort_by_key(|error| !error.is_in(source.label()));
    errors
}

/// One line for each warning about the user's own code.
pub fn brief_warnings(diagnostics: &[Diagnostic], source: &Bundle) -> Vec<String> {
    let mut lines = Vec::new();

    for warning in diagnostics.iter().filter(|diagnostic| diagnostic.level == Level::Warning) {
        let Some((file, line)) = &warning.place else { continue };
        let is_about_unused_code =
            warning.code.as_deref().is_some_and(|lint| UNUSED_CODE_LINTS.contains(&lint));

        if warning.is_in(source.label()) || !is_about_unused_code {
            lines.push(format!("{file}:{line}: {}", warning.message.lines().next().unwrap_or("")));
        }
    }
    lines
}

pub fn render(diagnostics: &[Diagnostic]) -> String {
    diagnostics.iter().map(|diagnostic| diagnostic.rendered.as_str()).collect()
}
