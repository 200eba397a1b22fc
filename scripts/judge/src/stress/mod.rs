//! Looks for an input on which the solution fails.
//!
//! `helpers` gathers and builds the programs, and `brutes` vets those that give answers. `play` plays one
//! round and confirms its failure. It returns a value, and changes nothing. `search` is the one loop:
//! it takes those values in the rounds' order, and owns what has been dropped. `shrink` uses it too.
//!
//! A round follows from the run's seed and its own number. So once all is built, the timing of the
//! cores changes nothing.

mod brutes;
mod counterexample;
mod helpers;
mod play;
mod round;
mod search;
mod shrink;
mod sizes;
mod stages;
mod summary;
mod validator;

pub use brutes::{Answer, Brutes};
pub use counterexample::Counterexample;
pub use helpers::{missing_roles, Helpers};
pub use play::Stress;
pub use round::Glimpse;
pub use search::Search;
pub use stages::Plan;
pub use summary::{Gap, Summary};
