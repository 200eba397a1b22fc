//! Packs a function problem's Rust into one JavaScript file, since Programmers takes no Rust.

use super::{BuildKind, Builder, Built, Profile, Recipe};
use crate::build::bundle::without_harness;
use crate::formats::rust;
use crate::util::error::{At, Fault};
use crate::workspace::Problem;
use std::fs;

const BRIDGE: &str = include_str!("../../templates/wasm_bridge.rs");
const LOADER: &str = include_str!("../../templates/submission.js");
const ONLY_ON_WASM: &str =
    "hint: for Programmers it is built as WebAssembly, where usize has 32 bits.\n";

impl Builder {
    /// `None` when Rust's WebAssembly target is not installed.
    pub fn javascript(&self, problem: &Problem, profile: Profile) -> Built<Option<String>> {
        let (mut sources, _) = self.solution_sources(problem, profile)?;

        // A program can have only one allocator.
        let text = String::from_utf8_lossy(&sources[0].text);
        let bridge = match rust::contains(&rust::tokens(&text), &["[", "global_allocator", "]"]) {
            true => format!("\n{}", BRIDGE.replace("#[global_allocator]", "")),
            false => format!("\n{BRIDGE}"),
        };

        // The bridge goes last, so that a panic's line is the user's own.
        for source in &mut sources {
            source.text.extend(bridge.bytes());
        }

        let built = match self.compile(Recipe::new(problem, BuildKind::Wasm), sources) {
            Err(Fault::Machine(_)) if !self.compiler.has_wasm_target() => return Ok(None),
            Err(Fault::Program(errors)) => {
                return Err(Fault::Program(format!("{ONLY_ON_WASM}{errors}")))
            }
            built => built?,
        };
        let module = base64(&fs::read(built.file()).at(built.file())?);

        let text = String::from_utf8_lossy(&built.source.text);
        let comment = as_comment(&without_harness(text.trim_end_matches(&bridge)));
        Ok(Some(format!("{comment}\n{LOADER}\nfunction compiledRust() {{\n  return Buffer.from(\"{module}\", \"base64\");\n}}\n")))
    }
}

/// Line comments, begun anew after each of the four letters that end a line in JavaScript.
fn as_comment(source: &str) -> String {
    let lines = source.trim_start_matches('\u{feff}').lines();

    let mut comment = String::new();
    for line in lines.flat_map(|line| line.split(['\r', '\u{2028}', '\u{2029}'])) {
        let mark = if line.is_empty() { "//" } else { "// " };
        comment.extend([mark, line, "\n"]);
    }
    comment
}

fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut text = String::new();

    for group in bytes.chunks(3) {
        let mut padded = [0; 4];
        padded[1..=group.len()].copy_from_slice(group);
        let bits = u32::from_be_bytes(padded) as usize;

        for (index, shift) in [18, 12, 6, 0].into_iter().enumerate() {
            let digit = if index <= group.len() { DIGITS[bits >> shift & 63] } else { b'=' };
            text.push(char::from(digit));
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_in_the_source_ends_the_comment() {
        assert_eq!(as_comment("*/\r\na\rb\u{2028}c\u{2029}d"), "// */\n// a\n// b\n// c\n// d\n");
    }

    #[test]
    fn base64_pads_each_length() {
        assert_eq!([&b"f"[..], b"fo", b"\xfb\xff\xbf"].map(base64), ["Zg==", "Zm8=", "+/+/"]);
    }
}
