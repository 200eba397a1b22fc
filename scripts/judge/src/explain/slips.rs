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
const KEEPS_TEXT: &str =
    "token() and line() keep what they return, and an older template keeps all.\n\
    In the default template, input.read() and input.bytes() keep nothing";

/// The methods of `out` that print.
const PRINTING_METHODS: [&str; 5] = ["list", "int", "bytes", "write", "write_all"];

/// What a solution's code does about input and output.
pub struct Slips {
    mixes_printing: bool,
    reads_all_at_once: bool,
    keeps_text: bool,
}

impl Slips {
    pub fn of(source: &Bundle) -> Self {
        let text = String::from_utf8_lossy(&source.text);
        let tokens = rust::tokens(&text);

        Self {
            mixes_printing: calls_print(&tokens) && prints_to_out(&tokens),
            reads_all_at_once: mentions(&tokens, &["read_to_string", "read_to_end"]),
            keeps_text: mentions(&tokens, &["leak"]) && asks_for_text(&tokens),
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

    /// `None` unless the solution keeps its input, and would have fitted without it.
    pub fn for_memory_limit(
        &self,
        input_bytes: u64,
        peak_kb: u64,
        limit_mb: u64,
    ) -> Option<String> {
        let advice = match (self.reads_all_at_once, self.keeps_text) {
            (true, _) => READS_ALL,
            (false, true) => KEEPS_TEXT,
            (false, false) => return None,
        };

        let (input_kb, limit_kb) = (input_bytes / 1024, limit_mb * 1024);
        let is_the_cause = 4 * input_kb >= limit_kb && peak_kb <= limit_kb + input_kb;
        is_the_cause.then(|| format!("the input is {:.1} MB. {advice}", input_kb as f64 / 1024.0))
    }
}

fn mentions(tokens: &[Token], names: &[&str]) -> bool {
    tokens.iter().any(|token| names.contains(&token.text))
}

fn asks_for_text(tokens: &[Token]) -> bool {
    ["token", "line"].iter().any(|name| rust::contains(tokens, &["input", ".", name, "("]))
}

fn calls_print(tokens: &[Token]) -> bool {
    ["print", "println"].iter().any(|name| rust::contains(tokens, &[name, "!"]))
}

fn prints_to_out(tokens: &[Token]) -> bool {
    ["write", "writeln"].iter().any(|name| rust::contains(tokens, &[name, "!", "(", "out"]))
        || PRINTING_METHODS.iter().any(|name| rust::contains(tokens, &["out", ".", name, "("]))
}
