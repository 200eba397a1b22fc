//! A hash that may be stored, or become a part of a name.

/// FNV-1a, which comes out the same in every release.
pub fn stable_hash(bytes: &[u8]) -> u32 {
    continued(0x811c_9dc5, bytes)
}

/// The hash of a longer text, from that of its start.
pub fn continued(hash: u32, bytes: &[u8]) -> u32 {
    bytes.iter().fold(hash, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
