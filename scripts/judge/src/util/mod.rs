//! Small tools that know nothing about judging.

pub mod hash;
pub mod parallel;
pub mod paths;
pub mod preview;
pub mod random;
pub mod suggest;
