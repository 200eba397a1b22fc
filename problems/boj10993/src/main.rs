//! Baekjoon 10993, 별 찍기 - 18: <https://www.acmicpc.net/problem/10993>
//!
//! All the triangles share one centre column, and the outermost fixes each line's length. So lay
//! out blank lines of those lengths, then draw the outlines from the outside in. O(output).

use std::io::{self, Read, Write};
use std::process::ExitCode;

/// How far the sides of triangle `level` lie from the centre on its `row`. Odd levels point up.
fn reach(level: u32, row: usize) -> usize {
    match level % 2 {
        1 => row,
        _ => (1 << level) - 2 - row,
    }
}

fn figure(levels: u32) -> Vec<u8> {
    let rows = (1 << levels) - 1;
    let mut picture = Vec::with_capacity(rows * (3 * rows + 1) / 2);
    let mut centres = Vec::with_capacity(rows);
    for row in 0..rows {
        centres.push(picture.len() + rows - 1);
        picture.resize(picture.len() + rows + reach(levels, row), b' ');
        picture.push(b'\n');
    }
    let mut top = 0;
    for level in (1..=levels).rev() {
        let height = (1 << level) - 1;
        for (row, centre) in centres[top..top + height].iter().enumerate() {
            let reach = reach(level, row);
            if reach == height - 1 {
                picture[centre - reach..centre + reach].fill(b'*');
            }
            picture[centre - reach] = b'*';
            picture[centre + reach] = b'*';
        }
        top += if level % 2 == 1 { height / 2 } else { 1 };
    }
    picture
}

fn read_levels() -> Option<u32> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).ok()?;
    let levels = input.trim_start_matches('\u{feff}').trim().parse().ok()?;
    (1..=10).contains(&levels).then_some(levels)
}

fn main() -> ExitCode {
    let Some(levels) = read_levels() else {
        eprintln!("expected one integer N from 1 to 10");
        return ExitCode::FAILURE;
    };
    let written = io::stdout().write_all(&figure(levels));
    written.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether the cell `above` rows from the base and `aside` columns from the centre is a star.
    fn is_star(level: u32, above: i32, aside: i32) -> bool {
        let apex = (1 << level) - 2;
        if level == 0 || above < 0 || above + aside > apex {
            return false;
        }
        above == 0 || above + aside == apex || is_star(level - 1, apex / 2 - above, aside)
    }

    #[test]
    fn every_figure_matches_the_cell_by_cell_definition() {
        for level in 1..=10 {
            let last = (1 << level) - 2;
            let mut expected = String::new();
            for row in 0..=last {
                let above = if level % 2 == 1 { last - row } else { row };
                let line: String = (-last..=last)
                    .map(|column| is_star(level, above, i32::abs(column)))
                    .map(|star| if star { '*' } else { ' ' })
                    .collect();
                expected += line.trim_end();
                expected.push('\n');
            }
            assert!(figure(level) == expected.as_bytes(), "N = {level}");
        }
    }
}
