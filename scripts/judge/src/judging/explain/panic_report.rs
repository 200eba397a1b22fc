//! Shortens what Rust prints for a panic. The rest of a program's stderr stays as it is.

const PANICKED: &[u8] = b"panicked at ";
const NOTES: [&[u8]; 2] = [
    b"note: run with `RUST_BACKTRACE=",
    b"note: Some details are omitted, run with `RUST_BACKTRACE=",
];

/// Without the thread, the empty line above it, and the note about backtraces.
pub fn shortened(stderr: &[u8]) -> Vec<u8> {
    without(stderr, 0)
}

/// Also without the place and the message of the first panic, which the verdict's line has.
pub fn without_first_panic(stderr: &[u8]) -> Vec<u8> {
    without(stderr, 1)
}

fn without(stderr: &[u8], mut panics_to_remove: usize) -> Vec<u8> {
    let mut kept: Vec<&[u8]> = Vec::new();
    let mut lines = stderr.split_inclusive(|&byte| byte == b'\n');

    while let Some(line) = lines.next() {
        match place_in_heading(line) {
            None if NOTES.iter().any(|note| line.starts_with(note)) => {}
            None => kept.push(line),
            Some(place) => {
                kept.pop_if(|above| *above == b"\n");
                if panics_to_remove == 0 {
                    kept.push(place);
                } else {
                    panics_to_remove -= 1;
                    let _message = lines.next();
                }
            }
        }
    }
    kept.concat()
}

/// `panicked at main.rs:3:5:` for `thread 'main' (77) panicked at main.rs:3:5:`.
fn place_in_heading(line: &[u8]) -> Option<&[u8]> {
    let rest = line.strip_prefix(b"thread '")?;
    let start = rest.windows(PANICKED.len()).position(|window| window == PANICKED)?;
    Some(&rest[start..])
}
