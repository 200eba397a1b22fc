//! The only code that writes to the terminal.

use super::visible::safe;
use crate::process;
use crate::util::error::Result;
use std::env;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::LazyLock;

static PROGRESS_IS_SHOWN: AtomicBool = AtomicBool::new(false);
static UNDERSTANDS_ESCAPES: LazyLock<bool> = LazyLock::new(|| {
    env::var_os("TERM").is_none_or(|term| term != "dumb") && process::enable_escape_codes()
});
static COLOUR_IS_WANTED: LazyLock<bool> = LazyLock::new(|| {
    env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) && *UNDERSTANDS_ESCAPES
});
static STDOUT_IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
static STDERR_IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stderr().is_terminal());

#[derive(Clone, Copy, Default)]
pub enum Stream {
    #[default]
    Out,
    Err,
}

/// Each has the number of its escape code.
#[derive(Clone, Copy)]
pub enum Style {
    Bold = 1,
    Dim = 2,
    Red = 31,
    Green = 32,
    Yellow = 33,
}

impl Stream {
    /// Writes the bytes as they are. A closed pipe, as under `| head`, is no error: the command
    /// goes on, so that its exit status is still true.
    pub fn write(self, bytes: &[u8]) -> Result {
        clear_progress();
        let written = match self {
            Self::Out => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Self::Err => io::stderr().write_all(bytes),
        };

        match written {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                bail!("cannot write the output: {error}")
            }
            _ => Ok(()),
        }
    }

    /// Writes a line that is already safe.
    pub(super) fn line(self, line: &str) {
        let _ = self.write(format!("{line}\n").as_bytes());
    }

    pub(super) fn lines(self, lines: &[String]) {
        for line in lines {
            self.line(line);
        }
    }

    pub fn say(self, message: &str) {
        for line in message.split('\n') {
            self.line(&safe(line));
        }
    }

    pub(super) fn paint(self, style: Style, text: &str) -> String {
        if self.is_terminal() && *COLOUR_IS_WANTED {
            return format!("\x1b[{}m{text}\x1b[0m", style as u8);
        }
        text.into()
    }

    pub(super) fn is_terminal(self) -> bool {
        match self {
            Self::Out => *STDOUT_IS_TERMINAL,
            Self::Err => *STDERR_IS_TERMINAL,
        }
    }
}

pub fn say(message: &str) {
    Stream::Out.say(message);
}

/// Clears a terminal. Anywhere else, a blank line sets the next output apart.
pub fn clear_screen() {
    let can_clear = Stream::Out.is_terminal() && Stream::Err.is_terminal() && *UNDERSTANDS_ESCAPES;
    let _ = Stream::Err.write(if can_clear { b"\x1b[H\x1b[2J" } else { b"\n" });
}

pub fn warn(message: &str) {
    labelled(Style::Yellow, "warning:", message);
}

pub fn error(message: &str) {
    labelled(Style::Red, "error:", message);
}

fn labelled(style: Style, label: &str, message: &str) {
    let lines: Vec<String> = message.lines().map(safe).collect();
    Stream::Err.line(&format!("{} {}", Stream::Err.paint(style, label), lines.join("\n")));
}

/// A line on a terminal that the next output replaces.
pub fn progress(message: &str) {
    if Stream::Err.is_terminal() && *UNDERSTANDS_ESCAPES {
        PROGRESS_IS_SHOWN.store(true, Relaxed);
        let _ = io::stderr().write_all(format!("\r\x1b[K{}\r", safe(message)).as_bytes());
    }
}

pub fn clear_progress() {
    if PROGRESS_IS_SHOWN.swap(false, Relaxed) {
        let _ = io::stderr().write_all(b"\x1b[K");
    }
}
