//! The runs of `judge` that `test --watch` starts: after each save, and for a typed letter.

use super::{interrupt, os, tool};
use crate::util::error::{At, Result};
use std::process::{Child, Stdio};
use std::{env, io, thread};

const RERUN_VARIABLE: &str = "JUDGE_INTERNAL_RERUN";

/// Gives the terminal to another run of `judge`, until it ends. A Ctrl-C ends only that one.
/// From then on, the caller must look at `interrupt::was_pressed`.
pub fn run_in_foreground(arguments: &[&str]) -> Result {
    interrupt::catch_ctrl_c();
    tool::own_command()?.args(arguments).status().at("cannot start judge again")?;
    interrupt::forget_press();
    Ok(())
}

/// Another run of `judge` on the same terminal. It ends, with its compiler, as soon as its stdin
/// closes: when this is dropped, or when this process ends in any way.
pub struct Rerun {
    process: Child,
    _descendants: os::Descendants,
}

impl Rerun {
    pub fn start(arguments: &[String]) -> Result<Self> {
        let mut command = tool::own_command()?;
        command.args(arguments).env(RERUN_VARIABLE, "1").stdin(Stdio::piped());
        os::shield_from_ctrl_c(&mut command);

        let process = command.spawn().at("cannot start judge again")?;
        Ok(Self { _descendants: os::Descendants::of(&process), process })
    }

    pub fn has_ended(&mut self) -> bool {
        !matches!(self.process.try_wait(), Ok(None))
    }

    pub fn is_this_process() -> bool {
        env::var_os(RERUN_VARIABLE).is_some()
    }

    /// For the rerun itself to call.
    pub fn exit_when_stdin_closes() {
        thread::spawn(|| {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            os::exit_with_children();
        });
    }
}

impl Drop for Rerun {
    fn drop(&mut self) {
        // Waiting closes its stdin.
        let _ = self.process.wait();
    }
}
