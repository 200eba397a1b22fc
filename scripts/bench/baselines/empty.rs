//! Writes as many bytes as its argument says, in one write, as a solution does.

use std::io::{self, Write};

fn main() -> io::Result<()> {
    let wanted = std::env::args().nth(1).and_then(|count| count.parse().ok());
    io::stdout().write_all(&vec![b'\n'; wanted.unwrap_or(0)])
}
