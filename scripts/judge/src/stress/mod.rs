//! The search for an input on which the solution fails. Each file uses only those below it:
//!
//! ```text
//! starters    the helpers that the user has yet to write
//! shrink      saves a failure, and looks for a shorter one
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
mod shrink;
mod stages;
mod starters;
mod summary;
mod validator;

pub use answers::Inquiry;
pub use brutes::Brutes;
pub use inputs::Input;
pub use round::{Programs, Trial};
pub use search::{build_judge, Event, Search, SearchState};
pub use shrink::Found;
pub use stages::Options;
pub use starters::Starters;
pub use summary::Summary;
