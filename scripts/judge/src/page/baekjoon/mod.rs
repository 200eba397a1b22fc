//! Baekjoon's page, as HTML or as text.

pub mod html;
pub mod languages;
mod loose_sample;
mod prose;
pub mod sample_blocks;
pub mod text;
pub mod tolerance;
