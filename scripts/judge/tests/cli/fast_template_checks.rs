// Appended to the fast template by fast_template.rs, since `mod io` is private to that file.

#[cfg(test)]
mod checks {
    use super::io::{Reader, Writer};
    use std::fmt::Debug;
    use std::io::Read;
    use std::str::FromStr;

    struct Random(u64);

    impl Random {
        fn next(&mut self) -> u64 {
            self.0 ^= self.0 << 13;
            self.0 ^= self.0 >> 7;
            self.0 ^= self.0 << 17;
            self.0
        }

        /// Of any length and either sign.
        fn integer(&mut self) -> i128 {
            let bits = i128::from(self.next()) << 64 | i128::from(self.next());
            bits >> (self.next() % 128)
        }

        fn gap(&mut self) -> &'static str {
            [" ", " ", "\n", "\r\n", "\t", " \n\n  "][self.next() as usize % 6]
        }
    }

    /// Gives at most `.1` bytes a read.
    struct Chunks<'a>(&'a [u8], usize);

    impl Read for Chunks<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            let count = self.1.min(buffer.len());
            self.0.read(&mut buffer[..count])
        }
    }

    fn in_chunks_of_every_size(text: &str, check: impl Fn(&mut Reader)) {
        for size in (1..=48).chain([4096, usize::MAX]) {
            check(&mut Reader::new(&mut Chunks(text.as_bytes(), size)));
        }
    }

    fn integers_agree<T>(extremes: [T; 2])
    where
        T: TryFrom<i64> + TryInto<i64> + FromStr<Err: Debug> + ToString + Copy + PartialEq + Debug,
    {
        let mut random = Random(1);
        let mut tokens: Vec<String> = (0..600).map(|_| random.integer().to_string()).collect();
        for power in (0..39).map(|exponent| 10_i128.pow(exponent)) {
            tokens.extend([power - 1, power, -power, 1 - power].map(|edge| edge.to_string()));
        }
        tokens.extend(extremes.map(|extreme| extreme.to_string()));
        tokens.extend((1..30).map(|zeros| format!("{}7", "0".repeat(zeros))));
        tokens.push("+5".into());
        tokens.retain(|token| token.parse::<T>().is_ok());
        let numbers: Vec<T> = tokens.iter().map(|token| token.parse().unwrap()).collect();
        let text: String = tokens.iter().flat_map(|token| [random.gap(), token]).collect();
        in_chunks_of_every_size(&format!("\u{feff}{text}"), |input| {
            numbers.iter().for_each(|&number| assert_eq!(input.int::<T>(), number));
            assert!(input.at_end());
        });

        // Enough to fill the buffer several times.
        let many = || numbers.iter().cycle().take(50_000);
        let mut written = Vec::new();
        let mut out = Writer::new(&mut written);
        for &number in many() {
            out.int(number).bytes(" ");
        }
        drop(out);
        let expected: String = many().map(|number| format!("{number:?} ")).collect();
        assert!(written == expected.as_bytes());
    }

    #[test]
    fn every_integer_type_agrees_with_parse_and_format() {
        macro_rules! each {
            ($($kind:ty)*) => { $(integers_agree([<$kind>::MIN, <$kind>::MAX]);)* };
        }
        each!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
    }

    #[test]
    fn floats_agree_with_parse() {
        let mut random = Random(2);
        let floats = (0..200).map(|_| f64::from_bits(random.next())).filter(|it| it.is_finite());
        let floats: Vec<f64> = floats.chain([f64::MIN, f64::MAX, 0.1, 3.0]).collect();
        let text: String = floats.iter().map(|float| format!("{float:?}\r\n")).collect();
        in_chunks_of_every_size(&text, |input| {
            floats.iter().for_each(|&float| assert_eq!(input.float(), float));
        });
    }

    #[test]
    fn tokens_and_lines_mix() {
        in_chunks_of_every_size(
            "\u{feff} a \r\n1 \r\n b c\r\n\n2  한 글\n\u{ff21} end",
            |input| {
                assert_eq!(input.line(), Some(" a "));
                assert_eq!(input.int::<u8>(), 1);
                assert!(!input.at_end());
                assert_eq!(input.line(), Some(" b c"));
                assert_eq!(input.line(), Some(""));
                assert_eq!(input.bytes(), b"2");
                assert_eq!(input.line(), Some("한 글"));
                assert_eq!(input.token(), "\u{ff21}");
                assert_eq!(input.line(), Some("end"));
                assert_eq!(input.line(), None);
            },
        );
        in_chunks_of_every_size("\u{ff21}", |input| assert_eq!(input.token(), "\u{ff21}"));
        in_chunks_of_every_size("", |input| assert!(input.at_end() && input.line().is_none()));
    }

    #[test]
    fn tokens_lines_and_writes_may_exceed_the_buffer() {
        let long = "x".repeat(200_000);
        let text = format!("{long} {}9\n{long}", "0".repeat(200_000));
        let mut source = Chunks(text.as_bytes(), 50_000);
        let mut input = Reader::new(&mut source);
        assert!(input.token() == long && input.int::<u8>() == 9 && input.line() == Some(&long));
        let mut written = Vec::new();
        writeln!(Writer::new(&mut written).bytes(&long).bytes(b"!"), "{:.2}{long}", 0.5);
        assert!(written == format!("{long}!0.50{long}\n").as_bytes());
    }

    #[test]
    fn nothing_is_read_past_what_a_token_needs() {
        struct Waits;
        impl Read for Waits {
            fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
                panic!("this would wait for ever")
            }
        }
        assert_eq!(Reader::new(&mut b"1\n".chain(Waits)).int::<i32>(), 1);
        assert_eq!(Reader::new(&mut b"\n".chain(Waits)).line(), Some(""));
        assert_eq!(Reader::new(&mut b"<\n".chain(Waits)).token(), "<");
    }
}
