//! A seeded random source (SplitMix64), the same on every system.

pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }
}

#[cfg(test)]
mod tests {
    impl super::Random {
        pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
            choices[self.below(choices.len())]
        }

        pub fn text(&mut self, pieces: &[&str], most: usize) -> String {
            (0..self.below(most + 1)).map(|_| self.pick(pieces)).collect()
        }

        /// The text truncated, or with a few pieces dropped, repeated or put in.
        pub fn damage(&mut self, text: &str) -> String {
            let mut letters: Vec<char> = text.chars().collect();
            for _ in 0..=self.below(3) {
                let start = self.below(letters.len() + 1);
                let end = letters.len().min(start + self.below(12));
                let new = match self.below(4) {
                    0 => {
                        letters.truncate(start);
                        continue;
                    }
                    1 => Vec::new(),
                    2 => letters[start..end].repeat(2),
                    _ => vec![self.pick(&Vec::from_iter("<>&#;\"'\\[]{}|`=.,-9\n\t 한🚀".chars()))],
                };
                letters.splice(start..end, new);
            }
            letters.into_iter().collect()
        }
    }
}
