//! One file a command. Each only arranges calls.

mod test;

pub const ALL: &[crate::cli::Command] = &[test::COMMAND];
