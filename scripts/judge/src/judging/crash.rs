//! Reads why a program died from its exit status and its stderr.

use crate::process::{self, Exit};

pub struct Panic<'a> {
    pub message: &'a str,
    /// `file:line:column`
    place: &'a str,
    backtrace: &'a str,
}

impl<'a> Panic<'a> {
    /// The first panic: a later one is often only `join().unwrap()` passing it on.
    pub fn find(stderr: &'a str) -> Option<Self> {
        let (place, rest) = stderr.split_once(" panicked at ")?.1.split_once('\n')?;
        let (message, backtrace) = rest.split_once('\n').unwrap_or((rest, ""));
        Some(Self {
            message: message.trim_end(),
            place: place.trim_end().trim_end_matches(':'),
            backtrace,
        })
    }

    /// `file:line`, in the user's own file if the backtrace leads there from the standard library.
    pub fn line(&self, source: &str) -> &'a str {
        let mut places = std::iter::once(self.place).chain(self.backtrace.lines());
        let own = places.find_map(|place| Some(&place[place.find(source)?..]));
        let place = own.unwrap_or(self.place);
        place.rsplit_once(':').map_or(place, |(line, _column)| line)
    }
}

pub fn explain(exit: Exit, stderr: &str) -> String {
    if let Some(panic) = Panic::find(stderr) {
        return format!("panicked at {}: {}", panic.line("problems/"), panic.message);
    }
    let allocation = stderr.lines().find(|line| line.starts_with("memory allocation of"));
    let how = match exit {
        Exit::Code(code) => format!("exited with code {code}"),
        Exit::Signal(signal) => match process::signal_name(signal) {
            Some(name) => format!("killed by {name}"),
            None => format!("killed by signal {signal}"),
        },
    };
    allocation.map_or(how.clone(), |failed| format!("{failed}; {how}"))
}
