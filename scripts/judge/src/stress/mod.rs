//! The search for an input on which the solution fails. Each file uses only those below it:
//!
//! ```text
//! search      the one loop, which owns all state
//! summary     what has been tried, and whether that was enough
//! round       runs the programs on one input, and returns the evidence
//! answers     asks the `brutes` about one input
//! stages      which inputs are tried, and in which order
//! inputs      gets one input, from a file, a generator or the `validator`
//! decide      what the evidence shows
//! ```
//!
//! A round follows from the run's seed and its own number, so the timing of the cores changes nothing.

mod answers;
mod brutes;
mod decide;
mod inputs;
mod round;
mod search;
mod stages;
mod summary;
mod validator;

pub use answers::Inquiry;
pub use brutes::Brutes;
pub use inputs::{Input, InputSource};
pub use round::{Programs, Trial};
pub use search::{build_all, Search, SearchState};
pub use stages::{stages, Options};
pub use summary::{Summary, Untested};
