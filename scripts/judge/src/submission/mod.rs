//! What is pasted into a judge.

pub mod javascript;
pub mod node_check;
