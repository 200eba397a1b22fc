//! Programmers 42842, 카펫: <https://school.programmers.co.kr/learn/courses/30/lessons/42842>
//!
//! The border gives width + height = brown / 2 + 2, and the area gives width * height =
//! brown + yellow. So the sides are the two roots of a quadratic. O(1).

/// `[width, height]`, or nothing when no carpet has these tiles.
pub fn solution(brown: i32, yellow: i32) -> Vec<i32> {
    let (border, inside) = (i64::from(brown), i64::from(yellow));
    let sum = border / 2 + 2;
    let gap = ((sum * sum - 4 * (border + inside)).max(0) as f64).sqrt() as i64;
    let (width, height) = ((sum + gap) / 2, (sum - gap) / 2);
    if height < 3 || 2 * (width + height) - 4 != border || width * height != border + inside {
        return Vec::new();
    }
    vec![width as i32, height as i32]
}

use std::io::{self, Read, Write};
use std::process::ExitCode;

fn read_tiles() -> Option<(i32, i32)> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).ok()?;
    let input = input.trim_start_matches('\u{feff}').replace(',', " ");
    let numbers: Vec<_> = input.split_whitespace().map(str::parse).collect();
    match numbers[..] {
        [Ok(brown @ 8..=5_000), Ok(yellow @ 1..=2_000_000)] => Some((brown, yellow)),
        _ => None,
    }
}

fn main() -> ExitCode {
    let Some((brown, yellow)) = read_tiles() else {
        eprintln!("expected two integers: brown from 8 to 5000, then yellow from 1 to 2000000");
        return ExitCode::FAILURE;
    };
    let sides = solution(brown, yellow);
    if sides.is_empty() {
        eprintln!("expected a carpet, but {brown} brown tiles cannot border {yellow} yellow ones");
        return ExitCode::FAILURE;
    }
    let written = io::stdout().write_all(format!("{sides:?}\n").as_bytes());
    written.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tiles(width: i32, height: i32) -> (i32, i32) {
        let yellow = (width - 2) * (height - 2);
        (width * height - yellow, yellow)
    }

    #[test]
    fn every_carpet_is_recovered_from_its_tiles() {
        let mut carpets = 0;
        for height in 3..=1_251 {
            for width in height..=2_502 - height {
                let (brown, yellow) = tiles(width, height);
                assert_eq!(solution(brown, yellow), [width, height]);
                carpets += 1;
            }
        }
        assert_eq!(carpets, 1_560_001);
    }

    #[test]
    fn only_carpets_get_an_answer() {
        for brown in 0..=60 {
            for yellow in 0..=250 {
                let exists = (3..30).any(|w| (3..=w).any(|h| tiles(w, h) == (brown, yellow)));
                assert_eq!(!solution(brown, yellow).is_empty(), exists);
            }
        }
    }
}
