//! `judge stress` calls this as `generator SEED SIZE`.
//! It prints one random input: in the problem's input format.

use std::io::{self, BufWriter, Write};

/// Write here the largest n that the problem allows. Until then, n is SIZE.
const MAX_N: usize = usize::MAX;

fn generate(random: &mut Random, size: usize, out: &mut impl Write) -> io::Result<()> {
    // Replace this with what the problem needs.
    let n = size.clamp(1, MAX_N);
    let numbers = random.vec(n, 1, 1_000_000.min(10 * n as i64));
    writeln!(out, "{n}")?;
    writeln!(out, "{}", joined(&numbers))
}

fn main() -> io::Result<()> {
    let (seed, size) = (argument(1), argument(2));
    let mut out = BufWriter::new(io::stdout().lock());
    generate(&mut Random(seed), size as usize, &mut out)?;
    out.flush()
}

fn argument(index: usize) -> u64 {
    let text = std::env::args().nth(index).unwrap_or_default();
    text.parse().expect("usage: generator SEED SIZE")
}

/// The items, with a space between them.
#[allow(dead_code)]
fn joined(items: &[impl ToString]) -> String {
    let mut text = String::new();
    for item in items {
        text += &item.to_string();
        text += " ";
    }

    text.pop();
    text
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
        let mut edges = Vec::new();
        for child in 1..n {
            let parent = child - 1 - self.index(child.min(reach));
            edges.push((nodes[parent], nodes[child]));
        }
        edges
    }
}
