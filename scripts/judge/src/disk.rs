//! Tells a full disk from a fault in the user's program.

use crate::error::{At, Result};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

/// A program that could not write its output has left the disk with less than this.
pub const FOR_OUTPUT: u64 = 64 << 10;
/// A linker removes its files when it fails, and so does a worker that goes on to its next input.
pub const FOR_WORK: u64 = 64 << 20;

/// It writes that many bytes, since the standard library cannot ask how many are free.
pub fn require_free_space(folder: &Path, bytes: u64) -> Result {
    let probe = folder.join("free-space");
    let written = File::create(&probe)
        .and_then(|mut file| io::copy(&mut io::repeat(0).take(bytes), &mut file));
    let _ = fs::remove_file(probe);

    written.map(drop).map_err(|cause| format!("the disk is full, or nearly so: {cause}")).at(folder)
}
