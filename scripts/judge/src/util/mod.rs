//! Small tools that know nothing about judging.

pub mod hash;
pub mod parallel;
pub mod paths;
pub mod random;
pub mod suggest;
