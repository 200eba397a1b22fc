//! Baekjoon's page, as HTML or as text.

pub mod html;
pub mod languages;
pub mod loose_sample;
pub mod sample_blocks;
pub mod text;
pub mod tolerance;
