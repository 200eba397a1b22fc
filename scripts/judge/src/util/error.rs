//! An error is the sentence that the user reads: the thing, the cause and the way out.

use crate::util::paths::shown;
use std::fmt::Display;
use std::path::Path;

pub type Result<T = (), E = String> = std::result::Result<T, E>;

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
