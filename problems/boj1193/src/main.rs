//! Baekjoon 1193, 분수찾기: <https://www.acmicpc.net/problem/1193>
//!
//! Diagonal d holds d fractions, so the X-th lies on the first diagonal with d(d+1)/2 >= X.
//! On it, row + column = d + 1. Even diagonals run down the table and odd ones up. O(1).

use std::io::{self, Read, Write};
use std::process::ExitCode;

const MAX_POSITION: u32 = 10_000_000;

/// The row and column of the fraction at `position`, counted from 1.
fn fraction(position: u32) -> (u32, u32) {
    let diagonal = ((f64::from(8 * position + 1).sqrt() - 1.0) / 2.0).ceil() as u32;
    let step = position - diagonal * (diagonal - 1) / 2;
    match diagonal % 2 {
        0 => (step, diagonal + 1 - step),
        _ => (diagonal + 1 - step, step),
    }
}

fn read_position() -> Option<u32> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).ok()?;
    let position = input.trim_start_matches('\u{feff}').trim().parse().ok()?;
    (1..=MAX_POSITION).contains(&position).then_some(position)
}

fn main() -> ExitCode {
    let Some(position) = read_position() else {
        eprintln!("expected one integer X from 1 to {MAX_POSITION}");
        return ExitCode::FAILURE;
    };
    let (row, column) = fraction(position);
    let written = io::stdout().write_all(format!("{row}/{column}\n").as_bytes());
    written.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_position_matches_a_walk_of_the_table() {
        let mut cell = (1, 1);
        for position in 1..=MAX_POSITION {
            assert_eq!(fraction(position), cell, "X = {position}");
            let going_up = (cell.0 + cell.1) % 2 == 0;
            cell = match (going_up, cell) {
                (true, (1, column)) => (1, column + 1),
                (true, (row, column)) => (row - 1, column + 1),
                (false, (row, 1)) => (row + 1, 1),
                (false, (row, column)) => (row + 1, column - 1),
            };
        }
    }
}
