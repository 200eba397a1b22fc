//! The usual slips with input and output, which can be seen in a solution's source.

use crate::bundle::Bundle;
use crate::formats::rust::{self, Token};

const MIXED_PRINTING: &str = "it prints with both println! and out, so the order is mixed.\n\
    Print everything with writeln!(out, ..), and debugging text with eprintln!";
const WAITS_FOR_THE_END: &str =
    "it reads all of stdin first, but a dialogue has no end to wait for.\n\
    The default template reads only what it needs";
const READS_ALL: &str = "This solution reads all of it into memory, as --tiny does.\n\
    In the default template, input.read() and input.bytes() keep nothing";
const MAY_KEEP_TEXT: &str =
    "In the default template, input.read() and input.bytes() keep none of it,\n\
    but token() and line() keep what they return. An older release's template keeps everything";

/// The methods of `out` that print.
const PRINTING_METHODS: [&str; 5] = ["list", "int", "bytes", "write", "write_all"];

/// What a solution's code does about input and output.
pub struct Slips {
    mixes_printing: bool,
    reads_all_at_once: bool,
}

impl Slips {
    pub fn of(source: &Bundle) -> Self {
        let text = String::from_utf8_lossy(&source.text);
        let tokens = rust::tokens(&text);

        Self {
            mixes_printing: calls_print(&tokens) && prints_to_out(&tokens),
            reads_all_at_once: mentions(&tokens, &["read_to_string", "read_to_end"]),
        }
    }

    pub fn for_wrong_answer(&self) -> Vec<&'static str> {
        let mut hints = Vec::new();
        if self.mixes_printing {
            hints.push(MIXED_PRINTING);
        }
        hints
    }

    pub fn for_stuck_dialogue(&self) -> Option<&'static str> {
        self.reads_all_at_once.then_some(WAITS_FOR_THE_END)
    }

    /// `None` unless the input is a large part of the limit.
    pub fn for_memory_limit(&self, input_bytes: u64, limit_mb: u64) -> Option<String> {
        let input_mb = input_bytes as f64 / f64::from(1 << 20);
        if 4.0 * input_mb < limit_mb as f64 {
            return None;
        }

        let advice = if self.reads_all_at_once { READS_ALL } else { MAY_KEEP_TEXT };
        Some(format!("the input is {input_mb:.1} MB. {advice}"))
    }
}

fn mentions(tokens: &[Token], names: &[&str]) -> bool {
    tokens.iter().any(|token| names.contains(&token.text))
}

fn calls_print(tokens: &[Token]) -> bool {
    ["print", "println"].iter().any(|name| rust::contains(tokens, &[name, "!"]))
}

fn prints_to_out(tokens: &[Token]) -> bool {
    ["write", "writeln"].iter().any(|name| rust::contains(tokens, &[name, "!", "(", "out"]))
        || PRINTING_METHODS.iter().any(|name| rust::contains(tokens, &["out", ".", name, "("]))
}
