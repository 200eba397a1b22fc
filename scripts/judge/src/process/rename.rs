//! Renames a new file or folder, which on Windows a virus scanner can hold for a moment.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

/// Windows' ERROR_SHARING_VIOLATION.
const FILE_IS_IN_USE: i32 = 32;
const PAUSES_MS: [u64; 6] = [10, 30, 100, 300, 600, 1000];

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry_while_blocked(|| fs::rename(from, to))
}

fn retry_while_blocked(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for pause_ms in PAUSES_MS {
        match attempt() {
            Err(error) if is_blocked(&error) => thread::sleep(Duration::from_millis(pause_ms)),
            result => return result,
        }
    }
    attempt()
}

fn is_blocked(error: &io::Error) -> bool {
    error.kind() == ErrorKind::PermissionDenied || error.raw_os_error() == Some(FILE_IS_IN_USE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_blocked_rename_is_tried_again() {
        let blocked = [ErrorKind::PermissionDenied.into(), io::Error::from_raw_os_error(32)];
        let mut errors = blocked.into_iter();
        assert!(retry_while_blocked(|| errors.next().map_or(Ok(()), Err)).is_ok());

        let mut errors = [ErrorKind::NotFound.into()].into_iter();
        assert!(retry_while_blocked(|| errors.next().map_or(Ok(()), Err)).is_err());
    }
}
