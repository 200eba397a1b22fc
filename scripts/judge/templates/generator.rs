#![allow(dead_code)]

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};

// Write the problem's real bounds here. Many bugs show only at a bound.
const MIN_N: usize = 1;
const MAX_N: usize = usize::MAX;
const MIN_VALUE: i64 = 1;
const MAX_VALUE: i64 = 1_000_000_000;

// random.range(low, high)          a number, both ends included
// random.index(count)              a number from 0 to count - 1
// random.pick(&choices)            one of them
// random.numbers(n, low, high)     n numbers, in patterns that find bugs
// random.vec(n, low, high)         n numbers, drawn evenly
// random.distinct(n, low, high)    n different numbers
// random.permutation(n)            1 to n, shuffled
// random.string(n, "ab")           n of those letters
// random.grid(rows, columns, ".#") a string for each row
// random.tree(n)                   edges, on the nodes 1 to n
// random.connected_graph(n, m)     m edges, on the nodes 1 to n
// joined(&items)                   the items, with spaces between
#[allow(unreachable_code, unused_variables)]
fn generate(random: &mut Random, size: usize, out: &mut impl Write) -> io::Result<()> {
    todo!("write the generator: adapt the lines below, and delete this one");

    let n = size.clamp(MIN_N, MAX_N);
    let numbers = random.numbers(n, MIN_VALUE, MAX_VALUE);
    writeln!(out, "{n}")?;
    writeln!(out, "{}", joined(&numbers))
}

fn main() -> io::Result<()> {
    let (seed, size) = (argument(1), argument(2));
    let mut out = BufWriter::new(io::stdout().lock());
    generate(&mut Random::new(seed), size as usize, &mut out)?;
    out.flush()
}

fn argument(index: usize) -> u64 {
    let text = std::env::args().nth(index).unwrap_or_default();
    text.parse().expect("usage: generator SEED SIZE")
}

/// The items, with a space between them.
fn joined(items: &[impl ToString]) -> String {
    let mut text = String::new();
    for item in items {
        text += &item.to_string();
        text += " ";
    }

    text.pop();
    text
}

/// Any integer type, so that no call needs a cast.
trait Integer: Copy + Ord + TryFrom<i128> + TryInto<i128> {
    fn wide(self) -> i128 {
        self.try_into().ok().expect("it fits in i128")
    }

    fn narrow(number: i128) -> Self {
        Self::try_from(number).ok().expect("it is in bounds")
    }
}

impl<T: Copy + Ord + TryFrom<i128> + TryInto<i128>> Integer for T {}

#[derive(Clone, Copy)]
enum Pattern {
    Uniform,
    Ascending,
    Descending,
    Highest,
    Bounds,
    Tiny,
    Equal,
}

/// From round to round, SEED goes through all of these.
const PATTERNS: [Pattern; 7] = {
    use Pattern::*;
    [Uniform, Ascending, Descending, Highest, Bounds, Tiny, Equal]
};

#[derive(Clone, Copy)]
enum Shape {
    Path,
    Star,
    Deep,
    Bushy,
}

/// SplitMix64.
struct Random {
    state: u64,
    next_pattern: Pattern,
}

impl Random {
    fn new(seed: u64) -> Self {
        Self {
            state: seed,
            next_pattern: PATTERNS[seed as usize % PATTERNS.len()],
        }
    }

    /// From `low` to `high`, both included.
    #[track_caller]
    fn range<T: Integer>(&mut self, low: T, high: T) -> T {
        let (from, to) = (low.wide(), high.wide());
        assert!(
            from <= to,
            "no number is from {from} to {to}. SIZE starts at 1, so clamp it to the problem's bounds"
        );

        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        T::narrow(from + i128::from(mixed ^ (mixed >> 31)) % (to - from + 1))
    }

    /// From 0 to `count - 1`.
    fn index(&mut self, count: usize) -> usize {
        self.range(0, count - 1)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.index(choices.len())]
    }

    /// Drawn evenly.
    fn vec<T: Integer>(&mut self, n: usize, low: T, high: T) -> Vec<T> {
        (0..n).map(|_| self.range(low, high)).collect()
    }

    /// In one of the patterns that find bugs.
    #[track_caller]
    fn numbers<T: Integer>(&mut self, n: usize, low: T, high: T) -> Vec<T> {
        let any = self.range(low, high);
        let nearest_zero = 0.clamp(low.wide(), high.wide());
        let tiny_low = T::narrow(low.wide().max(nearest_zero - 3));
        let tiny_high = T::narrow(high.wide().min(nearest_zero + 3));
        let mut numbers = self.vec(n, low, high);

        match self.next_pattern {
            Pattern::Uniform => {}
            Pattern::Ascending => numbers.sort(),
            Pattern::Descending => numbers.sort_by(|left, right| right.cmp(left)),
            Pattern::Highest => numbers.fill(high),
            Pattern::Bounds => numbers.fill_with(|| self.pick(&[low, high])),
            Pattern::Tiny => numbers = self.vec(n, tiny_low, tiny_high),
            Pattern::Equal => numbers.fill(self.pick(&[low, any])),
        }

        self.next_pattern = self.pick(&PATTERNS);
        numbers
    }

    /// No two are equal.
    fn distinct<T: Integer>(&mut self, n: usize, low: T, high: T) -> Vec<T> {
        let choices = high.wide() - low.wide() + 1;
        assert!(n.wide() <= choices, "the range is too small");
        let mut seen = HashSet::new();
        let mut numbers = Vec::new();

        while numbers.len() < n {
            let number = self.range(low, high);
            if seen.insert(number.wide()) {
                numbers.push(number);
            }
        }
        numbers
    }

    fn string(&mut self, n: usize, alphabet: &str) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        (0..n).map(|_| self.pick(&letters)).collect()
    }

    /// Its rows. Write a letter twice to get more of it, as in "..#".
    fn grid(&mut self, rows: usize, columns: usize, alphabet: &str) -> Vec<String> {
        (0..rows).map(|_| self.string(columns, alphabet)).collect()
    }

    /// The numbers from 1 to `n`, shuffled.
    fn permutation(&mut self, n: usize) -> Vec<usize> {
        let mut numbers: Vec<usize> = (1..=n).collect();
        for last in 1..n {
            numbers.swap(last, self.index(last + 1));
        }
        numbers
    }

    /// The edges of a tree on the nodes 1 to `n`: a path, a star, a deep tree or a bushy one.
    /// The edges come in any order, and so do the two ends of each.
    fn tree(&mut self, n: usize) -> Vec<(usize, usize)> {
        let nodes = self.permutation(n);
        let shape = self.pick(&[Shape::Path, Shape::Star, Shape::Deep, Shape::Bushy]);
        let mut edges = Vec::new();

        for child in self.permutation(n.saturating_sub(1)) {
            let parent = match shape {
                Shape::Path => child - 1,
                Shape::Star => 0,
                Shape::Deep => child - 1 - self.index(child.min(3)),
                Shape::Bushy => self.index(child),
            };
            let (a, b) = (nodes[parent], nodes[child]);
            edges.push(self.pick(&[(a, b), (b, a)]));
        }
        edges
    }

    /// The edges of a connected graph on the nodes 1 to `n`, with no loop and no edge twice.
    /// There are `m`, or the nearest number that is possible.
    fn connected_graph(&mut self, n: usize, m: usize) -> Vec<(usize, usize)> {
        let mut edges = self.tree(n);
        let mut seen: HashSet<_> = edges.iter().map(|&(a, b)| (a.min(b), a.max(b))).collect();

        while edges.len() < m.min(n * n.saturating_sub(1) / 2) {
            let (a, b) = (1 + self.index(n), 1 + self.index(n));
            if a != b && seen.insert((a.min(b), a.max(b))) {
                edges.push((a, b));
            }
        }
        edges
    }
}
