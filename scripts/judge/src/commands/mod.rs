//! One file a command. Each only arranges calls.

mod copy;
mod import;
mod init;
mod listen;
mod new;
mod stress;
mod test;

pub const ALL: &[crate::cli::Command] = &[
    test::COMMAND,
    copy::COMMAND,
    new::COMMAND,
    import::COMMAND,
    listen::COMMAND,
    stress::COMMAND,
    init::COMMAND,
];
