//! What rustc says about a text, and which of it the user is shown.

use crate::build::bundle::Bundle;
use crate::formats::json::{self, Value};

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

/// Reads what `--error-format=json` prints. Any other line counts as an error.
pub fn parse(stderr: &str, source: &Bundle) -> Vec<Diagnostic> {
    let lines = stderr.lines().filter(|line| !line.trim().is_empty());

    lines
        .map(|line| match json::parse(line, MACRO_LEVELS) {
            Ok(message @ Value::Object(_)) => read_message(&message, source),
            _ => Diagnostic::verbatim_error(format!("{line}\n")),
        })
        .collect()
}

/// Unless the first error is about a line, the fault may be the machine's.
pub fn blame_a_line(diagnostics: &[Diagnostic]) -> bool {
    let first_error = diagnostics.iter().find(|found| found.level == Level::Error);
    first_error.is_some_and(|error| error.place.is_some())
}

fn read_message(message: &Value, source: &Bundle) -> Diagnostic {
    let text = |key| message.field(key).as_str().unwrap_or_default();
    let mut diagnostic = Diagnostic {
        level: level(text("level")),
        code: message.field("code").field("code").as_str().map(String::from),
        message: text("message").into(),
        rendered: source.map.with_real_lines(text("rendered")),
        ..Diagnostic::default()
    };

    let spans = message.field("spans").items().iter();
    let mut primary_spans = spans.filter(|span| *span.field("is_primary") == Value::Bool(true));
    if let Some(number) = primary_spans.find_map(|span| line_in_bundle(span, source)) {
        let place = source.map.origin(number);
        let code = source.text.split(|&byte| byte == b'\n').nth(number - 1).unwrap_or_default();

        diagnostic.place = Some((place.file.into(), place.line));
        diagnostic.source_line = String::from_utf8_lossy(code).into();
    }
    diagnostic
}

/// For a span in a macro of std, it is the line of the call.
fn line_in_bundle(span: &Value, source: &Bundle) -> Option<usize> {
    let file = source.map.with_usual_label(span.field("file_name").as_str()?);
    // A message about the whole crate, such as a missing std, has an empty span at byte 0.
    let is_empty = span.field("byte_end").number() == Some(0);

    if file == source.label() && !is_empty {
        return span.field("line_start").number();
    }
    line_in_bundle(span.field("expansion").field("span"), source)
}

fn level(name: &str) -> Level {
    match name {
        "warning" => Level::Warning,
        "note" | "help" | "failure-note" => Level::Other,
        _ => Level::Error,
    }
}

impl Diagnostic {
    pub fn verbatim_error(rendered: String) -> Self {
        Self { level: Level::Error, rendered, ..Self::default() }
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
