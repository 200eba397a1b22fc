//! The tiles of a random carpet. Choosing its sides first makes every input a valid one.

fn generate(random: &mut Random, size: i64) {
    let half_border = random.range(6, (5 + 3 * size).min(2502));
    let height = random.range(3, half_border / 2);
    let width = half_border - height;
    let yellow = (width - 2) * (height - 2);
    println!("{} {yellow}", width * height - yellow);
}

fn main() {
    let argument = |index| std::env::args().nth(index)?.parse::<u64>().ok();
    let (seed, size) = argument(1).zip(argument(2)).expect("generator SEED SIZE");
    generate(&mut Random(seed), size as i64);
}

/// SplitMix64.
struct Random(u64);

impl Random {
    /// From `low` to `high`, both included.
    fn range(&mut self, low: i64, high: i64) -> i64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        let choices = i128::from(high) - i128::from(low) + 1;
        (i128::from(low) + i128::from(mixed ^ (mixed >> 31)) % choices) as i64
    }
}
