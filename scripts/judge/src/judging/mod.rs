//! Judges a solution on a case. Running and deciding are two steps, and every command takes both:
//!
//! ```text
//! suite, submission   many cases at once; the last checks before a paste
//! explain             what is shown with a verdict
//! judge               the one way to judge a case, through the builds of `solution`
//! decider             decides on a finished run: by comparing, by a checker or by an interactor
//! run                 runs any program on an input
//! ```

mod checker;
mod comparing;
mod decider;
pub mod explain;
pub mod helper;
mod inexact_case;
mod interactor;
mod judge;
mod node;
mod ruling;
mod run;
mod solution;
pub mod submission;
pub mod suite;
mod trust;
mod verdict;

pub use decider::{Author, Decider};
pub use judge::{Builds, Judge};
pub use run::{Call, FinishedRun, Panic, Time};
pub use solution::Solution;
pub use verdict::{Compared, DecidedBy, JudgedRun, Ruling, Verdict};
