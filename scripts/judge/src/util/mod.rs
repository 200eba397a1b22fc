//! Small tools that know nothing about judging, and the error type.

#[macro_use]
pub mod error;
pub mod hash;
pub mod parallel;
pub mod paths;
pub mod preview;
pub mod random;
pub mod suggest;
pub mod temp_file;
