//! What most Rust solutions do. With `--cfg sum` it adds up all the numbers instead of each pair.

use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let mut tokens = text.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<i64>().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    if cfg!(sum) {
        writeln!(out, "{}", (0..next()).map(|_| next()).sum::<i64>())?;
    } else {
        for _ in 0..next() {
            writeln!(out, "{}", next() + next())?;
        }
    }
    out.flush()
}
