//! Readers that cover what this tool meets of each format, and no more.

pub mod json;
pub mod text;
pub mod toml;

pub const MAX_DEPTH: usize = 64;

pub fn too_deep() -> String {
    format!("it is nested deeper than {MAX_DEPTH} levels")
}
