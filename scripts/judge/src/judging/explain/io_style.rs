//! How a solution reads and prints, as far as its source shows.

use crate::build::bundle::Bundle;
use crate::formats::rust::{self, Token};

/// The methods of `out` that print.
const PRINTING_METHODS: [&str; 6] = ["line", "list", "int", "bytes", "write", "write_all"];

/// What a solution's code does about input and output.
pub struct IoStyle {
    pub has_println: bool,
    pub mixes_printing: bool,
    /// `println!` flushes by itself.
    pub needs_no_flush: bool,
    pub reads_all_at_once: bool,
    pub exits_without_flush: bool,
}

impl IoStyle {
    pub fn of(source: &Bundle) -> Self {
        let text = String::from_utf8_lossy(&source.text);
        let tokens = rust::tokens(&text);
        let has_print = rust::contains(&tokens, &["print", "!"]);
        let has_println = rust::contains(&tokens, &["println", "!"]);
        let uses_out = prints_to_out(&tokens);

        Self {
            has_println,
            mixes_printing: (has_print || has_println) && uses_out,
            needs_no_flush: has_println && !has_print && !uses_out,
            exits_without_flush: (uses_out || !has_println) && exits_without_flush(&tokens),
            reads_all_at_once: mentions(&tokens, &["read_to_string", "read_to_end"]),
        }
    }

    /// `None` unless the solution keeps its input, and would have fitted without it.
    pub fn for_memory_limit(
        &self,
        input_bytes: u64,
        peak_kb: u64,
        limit_mb: u64,
    ) -> Option<String> {
        let (input_kb, limit_kb) = (input_bytes / 1024, limit_mb * 1024);
        let is_the_cause = 4 * input_kb >= limit_kb && peak_kb <= limit_kb + input_kb;

        (self.reads_all_at_once && is_the_cause).then(|| {
            format!(
                "the input is {:.1} MB. This solution reads all of it into memory, as --tiny does.\n\
                 The default template keeps none of it",
                input_kb as f64 / 1024.0
            )
        })
    }
}

fn mentions(tokens: &[Token], names: &[&str]) -> bool {
    tokens.iter().any(|token| names.contains(&token.text))
}

/// Whether `exit(0)` is called, with no flush in the statement before it.
fn exits_without_flush(tokens: &[Token]) -> bool {
    let statements: Vec<&[Token]> = tokens.split(|token| token.text == ";").collect();

    statements.windows(2).any(|pair| {
        rust::contains(pair[1], &["exit", "(", "0", ")"]) && !mentions(pair[0], &["flush"])
    })
}

fn prints_to_out(tokens: &[Token]) -> bool {
    ["write", "writeln"].iter().any(|name| rust::contains(tokens, &[name, "!", "(", "out"]))
        || PRINTING_METHODS.iter().any(|name| rust::contains(tokens, &["out", ".", name, "("]))
}
