//! Starts every process that the runner starts, and holds all of its `unsafe` and per-OS code.
//!
//! A judged program is not the runner's child but a server's: a small, idle copy of this
//! binary. On Linux a child's peak memory starts from its parent's, so the parent must be small.
//! The server also outlives a runner that is interrupted or killed, and cleans up after it.

pub mod clipboard;
mod dialogue;
pub mod interrupt;
mod job;
pub mod keyboard;
mod launcher;
mod protocol;
mod rerun;
pub mod serve;
pub mod tool;
mod watchdog;

#[cfg(unix)]
mod libc;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
use unix as os;
#[cfg(windows)]
use windows as os;

pub use job::{Exit, Job, JobKind, Limits, Stdin, Stop, Usage};
pub use launcher::Launcher;
pub use os::{
    cpp_link_flags, enable_escape_codes, rename, signal_name, stack_link_flag,
    survive_file_size_limit, END_OF_INPUT, QUICK_START_FLAGS, TRAPS,
};
pub use rerun::{run_in_foreground, Rerun};
