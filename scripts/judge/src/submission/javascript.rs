//! Packs a function problem's Rust into one JavaScript file, since Programmers takes no Rust.

use crate::builder::{Builder, Built, Recipe, Rejected};
use crate::error::{At, Result};
use crate::workspace::problem::Problem;
use std::fs;

const BRIDGE: &str = include_str!("../../templates/wasm_bridge.rs");
const LOADER: &str = include_str!("../../templates/submission.js");
const FLAGS: [&str; 9] = [
    "--target=wasm32-unknown-unknown",
    "--crate-type=cdylib",
    "--cap-lints=allow",
    "-Clto",
    "-Cpanic=abort",
    "-Cstrip=symbols",
    "-Ccodegen-units=1",
    // Node 16 refuses the padded table indices that the linker otherwise leaves.
    "-Clink-arg=--compress-relocations",
    // The default of 1 MiB is less than a large local array needs.
    "-Clink-arg=-zstack-size=67108864",
];

pub fn build(builder: &Builder, problem: &Problem) -> Result<Built<String>> {
    // The bridge goes last, so that a panic's line is the user's own.
    let source = [&problem.source, &b"\n"[..], BRIDGE.as_bytes()].concat();
    let recipe = Recipe { flags: &FLAGS, suffix: ".wasm", ..Recipe::new(problem, "wasm", &source) };
    let module = match builder.compile(&recipe)? {
        Ok(module) => fs::read(&module).at(&module)?,
        Err(Rejected(message)) if message.contains("target may not be installed") => {
            return Err("a submission for Programmers needs Rust's WebAssembly target. \
                        Add it with: rustup target add wasm32-unknown-unknown"
                .into())
        }
        Err(rejected) => return Ok(Err(rejected)),
    };
    let comment = as_comment(&String::from_utf8_lossy(&problem.source));
    Ok(Ok(format!("{comment}\n{}", LOADER.replace("BASE64", &base64(&module)))))
}

/// Line comments, begun anew after each of the four letters that end a line in JavaScript.
fn as_comment(source: &str) -> String {
    let lines = source
        .trim_start_matches('\u{feff}')
        .lines()
        .flat_map(|line| line.split(['\r', '\u{2028}', '\u{2029}']));
    lines.map(|line| if line.is_empty() { "//\n".into() } else { format!("// {line}\n") }).collect()
}

fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut text = String::new();
    for group in bytes.chunks(3) {
        let bits = group.iter().fold(0, |bits, &byte| bits << 8 | usize::from(byte))
            << (8 * (3 - group.len()));
        text.extend((0..4).map(|index| match index <= group.len() {
            true => char::from(DIGITS[bits >> (18 - 6 * index) & 63]),
            false => '=',
        }));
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
