//! An error is the sentence that the user reads: the thing, the cause and the way out.

use crate::util::paths::shown;
use std::fmt::Display;
use std::path::Path;

pub type Result<T = (), E = String> = std::result::Result<T, E>;

/// An error that says whose fault it is. A plain error is never a program's.
#[derive(Clone, Debug)]
pub enum Fault {
    /// A solution or a helper does not compile, or a helper fails.
    Program(String),
    /// The runner could not do its job, as on a full disk. No program may be blamed for that.
    Machine(String),
}

impl From<String> for Fault {
    fn from(cause: String) -> Self {
        Self::Machine(cause)
    }
}

impl From<Fault> for String {
    fn from(fault: Fault) -> Self {
        let (Fault::Program(cause) | Fault::Machine(cause)) = fault;
        cause
    }
}

/// Sets the two apart, so that `?` passes on the machine's fault and leaves the program's.
pub fn unless_machine_failed<T>(result: Result<T, Fault>) -> Result<Result<T>> {
    match result {
        Ok(value) => Ok(Ok(value)),
        Err(Fault::Program(cause)) => Ok(Err(cause)),
        Err(Fault::Machine(cause)) => Err(cause),
    }
}

/// Returns an error, which is written as for `format!`.
macro_rules! bail {
    ($($message:tt)*) => { return Err(format!($($message)*).into()) };
}

pub trait At<T> {
    /// Names the file that the error is about.
    fn at(self, path: impl AsRef<Path>) -> Result<T>;
}

impl<T, E: Display> At<T> for Result<T, E> {
    fn at(self, path: impl AsRef<Path>) -> Result<T> {
        self.map_err(|cause| format!("{}: {cause}", shown(path.as_ref())))
    }
}
