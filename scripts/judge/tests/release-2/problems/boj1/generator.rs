//! Prints one random input for `judge stress`, which calls it as `generator SEED SIZE`.

use std::io::{self, BufWriter, Write};

/// The largest n that the problem allows.
const MAX_N: usize = 1_000_000;

fn generate(random: &mut Random, size: usize, out: &mut impl Write) -> io::Result<()> {
    // Replace this with the problem's input format.
    let n = size.min(MAX_N);
    let numbers = random.vec(n, 1, 1_000_000.min(10 * n as i64));
    writeln!(out, "{n}")?;
    writeln!(out, "{}", joined(&numbers))
}

fn main() -> io::Result<()> {
    let argument = |index| std::env::args().nth(index)?.parse::<u64>().ok();
    let (seed, size) = argument(1).zip(argument(2)).expect("generator SEED SIZE");
    let mut out = BufWriter::new(io::stdout().lock());
    generate(&mut Random(seed), size as usize, &mut out)?;
    out.flush()
}

/// The items, with a space between them.
#[allow(dead_code)]
fn joined(items: &[impl ToString]) -> String {
    let texts: Vec<String> = items.iter().map(ToString::to_string).collect();
    texts.join(" ")
}

/// SplitMix64.
struct Random(u64);

#[allow(dead_code)]
impl Random {
    /// From `low` to `high`, both included.
    fn range(&mut self, low: i64, high: i64) -> i64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        let choices = i128::from(high) - i128::from(low) + 1;
        (i128::from(low) + i128::from(mixed ^ (mixed >> 31)) % choices) as i64
    }

    /// From 0 to `count - 1`.
    fn index(&mut self, count: usize) -> usize {
        self.range(0, count as i64 - 1) as usize
    }

    fn vec(&mut self, n: usize, low: i64, high: i64) -> Vec<i64> {
        (0..n).map(|_| self.range(low, high)).collect()
    }

    fn string(&mut self, n: usize, alphabet: &str) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        (0..n).map(|_| letters[self.index(letters.len())]).collect()
    }

    /// The numbers from 1 to `n`, shuffled.
    fn permutation(&mut self, n: usize) -> Vec<usize> {
        let mut numbers: Vec<usize> = (1..=n).collect();
        for last in 1..n {
            numbers.swap(last, self.index(last + 1));
        }
        numbers
    }

    /// The edges of a tree on the nodes 1 to `n`. It may be bushy, or as deep as a path.
    fn tree(&mut self, n: usize) -> Vec<(usize, usize)> {
        let nodes = self.permutation(n);
        let reach = [1, 3, n][self.index(3)];
        let edge = |child: usize| {
            (
                nodes[child - 1 - self.index(child.min(reach))],
                nodes[child],
            )
        };
        (1..n).map(edge).collect()
    }
}
