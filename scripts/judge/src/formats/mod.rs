//! Readers that cover what this tool meets of each format, and no more.

pub mod html;
pub mod http;
pub mod json;
pub mod text;
pub mod toml;

pub const MAX_DEPTH: usize = 64;
pub const MAX_DOCUMENT_BYTES: usize = 16 << 20;

pub fn too_deep() -> String {
    format!("it is nested deeper than {MAX_DEPTH} levels")
}
