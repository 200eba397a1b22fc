//! Readers that cover what this tool meets of each format, and no more.

pub mod entities;
pub mod hangul;
pub mod html;
pub mod http;
pub mod json;
pub mod make;
pub mod rust;
pub mod text;
pub mod toml;

pub use text::{Text, TextKind};

use std::io::{self, Read};

pub const MAX_DEPTH: usize = 64;
pub const MAX_DOCUMENT_BYTES: usize = 16 << 20;

pub fn too_deep() -> String {
    format!("nested deeper than {MAX_DEPTH} levels")
}

/// Reads one byte more than a document may have at most, so that a larger one can be refused.
pub fn read_document(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_DOCUMENT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether the text is one or more digits, and nothing else.
pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
