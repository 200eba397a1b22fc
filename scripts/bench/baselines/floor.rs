//! Reads all of stdin, and writes as many bytes as its argument says, computing nothing.

use std::io::{self, Read, Write};

fn main() -> io::Result<()> {
    let mut buffer = vec![0; 1 << 16];
    while io::stdin().read(&mut buffer)? > 0 {}
    let wanted = std::env::args().nth(1).and_then(|count| count.parse().ok());
    let mut left: usize = wanted.unwrap_or(0);
    buffer.fill(b'\n');
    while left > 0 {
        let count = left.min(buffer.len());
        io::stdout().write_all(&buffer[..count])?;
        left -= count;
    }
    Ok(())
}
