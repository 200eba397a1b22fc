//! One file a command. Each only arranges calls.

mod copy;
mod test;

pub const ALL: &[crate::cli::Command] = &[test::COMMAND, copy::COMMAND];
