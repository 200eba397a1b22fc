//! What is pasted into a judge: how it is made, and how it is checked.

pub mod checks;
pub mod javascript;
pub mod node_check;

use crate::builder::{Builder, Built};
use crate::error::{At, Result};
use crate::judging::{Judge, Outcome};

/// The result of a check before pasting.
pub enum Finding {
    Note(String),
    Warning(String),
    /// Why the judge would not accept it, with the name and the outcome of a case that shows it.
    Failure(String, Option<(String, Outcome)>),
}
