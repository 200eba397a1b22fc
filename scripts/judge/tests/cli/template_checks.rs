// templates.rs appends this to each template, since `mod stdio` is private to that file.

#[cfg(test)]
mod checks {
    use super::stdio::{Input, Readable};
    use std::cell::RefCell;
    use std::fmt::Debug;
    use std::io::Read;
    use std::str::FromStr;

    thread_local! {
        static SOURCE: RefCell<Box<dyn Read>> = RefCell::new(Box::new(std::io::empty()));
    }

    /// Stands in for stdin.
    pub struct Source;

    impl Read for Source {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            SOURCE.with_borrow_mut(|source| source.read(buffer))
        }
    }

    fn reading(source: impl Read + 'static, check: &dyn Fn(&mut Input)) {
        SOURCE.set(Box::new(source));
        check(&mut Input::default());
    }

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

        fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
            choices[self.next() as usize % choices.len()]
        }
    }

    /// Gives its first `.1` bytes in one read, and then at most `.2` bytes a read.
    struct Pieces(std::io::Cursor<Vec<u8>>, usize, usize);

    impl Read for Pieces {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            let count = std::mem::replace(&mut self.1, self.2).min(buffer.len());
            self.0.read(&mut buffer[..count])
        }
    }

    fn pieces(text: &str, first: usize, later: usize) -> Pieces {
        Pieces(std::io::Cursor::new(text.into()), first, later)
    }

    /// Pieces of every small size; a short text is also cut in two at every place.
    fn cut_everywhere(text: &str, check: &dyn Fn(&mut Input)) {
        // A BOM comes from a file, so it arrives whole.
        let first_cut = if text.starts_with('\u{feff}') { 3 } else { 1 };

        for size in (1..=66).chain([4096, usize::MAX]) {
            reading(pieces(text, size.max(first_cut), size), check);
        }
        for place in (first_cut..text.len()).filter(|_| text.len() < 300) {
            reading(pieces(text, place, usize::MAX), check);
        }
    }

    fn integers_agree<T>(extremes: [T; 2])
    where
        T: Readable + FromStr<Err: Debug> + ToString + PartialEq + Debug,
    {
        let mut random = Random(1);
        let mut tokens: Vec<String> = (0..600).map(|_| random.integer().to_string()).collect();
        for power in (0..39).map(|exponent| 10_i128.pow(exponent)) {
            tokens.extend([power - 1, power, -power, 1 - power].map(|edge| edge.to_string()));
        }
        tokens.extend(extremes.map(|extreme| extreme.to_string()));
        tokens.extend((1..30).map(|zeros| format!("{}7", "0".repeat(zeros))));
        tokens.extend(["+5", "-0"].map(String::from));
        tokens.retain(|token| token.parse::<T>().is_ok());
        let numbers: Vec<T> = tokens.iter().map(|token| token.parse().unwrap()).collect();
        let mut text = String::from('\u{feff}');
        for token in &tokens {
            text += random.pick(&[" ", " ", "\n", "\r\n", "\t", " \n\n  "]);
            text += token;
        }
        cut_everywhere(&text, &|input| {
            assert_eq!(input.vec::<T>(numbers.len()), numbers);
            assert!(input.at_end());
        });
    }

    #[test]
    fn every_integer_type_agrees_with_parse() {
        macro_rules! each {
            ($($kind:ty)*) => { $(integers_agree([<$kind>::MIN, <$kind>::MAX]);)* };
        }
        each!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
    }

    #[test]
    fn floats_agree_with_parse() {
        let mut random = Random(2);
        let mut floats: Vec<f64> = (0..200).map(|_| f64::from_bits(random.next())).collect();
        floats.retain(|float| float.is_finite());
        floats.extend([f64::MIN, f64::MAX, f64::INFINITY, 0.1, 3.0]);
        let text: String = floats.iter().map(|it| format!("{it:?}\r\n")).collect();
        cut_everywhere(&text, &|input| {
            assert_eq!(input.vec::<f64>(floats.len()), floats);
        });
    }

    #[test]
    fn tuples_hold_every_kind_of_value() {
        type Six = (u8, f32, bool, char, String, Vec<u8>);
        cut_everywhere("1 0.5 true 한\r\n글 #.\n2 -3 4 -5", &|input| {
            let six = (1, 0.5, true, '한', "글".into(), b"#.".into());
            assert_eq!(input.read::<Six>(), six);
            assert_eq!(input.vec::<(usize, i8)>(2), [(2, -3), (4, -5)]);
            assert_eq!(input.vec::<u8>(0), []);
        });
    }

    #[test]
    fn arrays_and_rows_of_letters_are_read() {
        cut_everywhere("1 2 3 4 가#b NaN x", &|input| {
            assert_eq!(input.read::<[[u8; 2]; 2]>(), [[1, 2], [3, 4]]);
            assert_eq!(input.read::<Vec<char>>(), ['가', '#', 'b']);
            assert!(input.read::<f32>().is_nan());
            assert_eq!(input.bytes(), b"x");
        });
    }

    #[test]
    fn a_long_mix_of_words_and_numbers_is_read_right() {
        let mut random = Random(4);
        for words_in_ten in [1, 9, 10] {
            let mut tokens = Vec::new();
            for number in 0..40_000 {
                let is_word = random.next() % 10 < words_in_ten;
                let start = if is_word { random.pick(&["w", "한"]) } else { "" };
                tokens.push(format!("{start}{number}"));
            }

            reading(pieces(&tokens.join(" "), 1, usize::MAX), &|input| {
                for token in &tokens {
                    match token.parse::<u32>() {
                        Ok(number) => assert_eq!(input.read::<u32>(), number),
                        Err(_) => assert_eq!(input.token(), token),
                    }
                }
            });
        }
    }

    #[test]
    fn a_long_mix_of_lines_and_tokens_is_read_right() {
        let text: String = (0..20_000).map(|n| format!("w{n} 한 {n}\r\n\r\n {n} \n")).collect();

        reading(pieces(&text, 1, usize::MAX), &|input| {
            for n in 0..20_000 {
                assert_eq!(input.token(), format!("w{n}"));
                for line in [format!("한 {n}"), String::new(), format!(" {n} ")] {
                    assert_eq!(input.line(), Some(line.as_str()));
                }
            }
            assert_eq!(input.line(), None);
        });
    }

    /// This would take hours if each call looked at all the blank lines again.
    #[test]
    fn a_million_blank_lines_are_passed_once() {
        let blanks = "\n".repeat(1_000_000);
        reading(pieces(&format!("{blanks}x{blanks}"), 1, 4096), &|input| {
            let mut lines_before_the_end = 0;
            while input.line().is_some() {
                lines_before_the_end += usize::from(!input.at_end());
            }
            assert_eq!(lines_before_the_end, 1_000_000);
        });
    }

    /// The manual's rules, on a whole string.
    struct Model<'a> {
        rest: &'a str,
        after_token: bool,
    }

    impl<'a> Model<'a> {
        fn token(&mut self) -> &'a str {
            let rest = self.rest.trim_start();
            let token = rest.split_whitespace().next().unwrap();
            self.rest = &rest[token.len()..];
            self.after_token = true;
            token
        }

        fn line(&mut self) -> Option<&'a str> {
            let whole = self.rest.split_inclusive('\n').next()?;
            self.rest = &self.rest[whole.len()..];
            let line = whole.trim_end_matches(['\r', '\n']);
            match (std::mem::take(&mut self.after_token), line.trim_start()) {
                (false, _) => Some(line),
                (true, "") => self.line(),
                (true, rest) => Some(rest),
            }
        }
    }

    #[test]
    fn any_mix_of_calls_follows_the_rules_wherever_the_input_is_cut() {
        let mut random = Random(3);
        let long = "x".repeat(70);
        let parts = ["7", "-12", "한", "\u{ff21}", &long, " ", " ", "\n", "\r\n"];
        for _ in 0..150 {
            let count = random.next() % 14;
            let text: String = (0..count).map(|_| random.pick(&parts)).collect();
            let calls: Vec<u64> = (0..20).map(|_| random.next() % 3).collect();
            let bom = random.pick(&["", "\u{feff}"]);
            cut_everywhere(&format!("{bom}{text}"), &|input| {
                let mut model = Model { rest: &text, after_token: false };
                for call in &calls {
                    let at_end = model.rest.trim().is_empty();
                    match call {
                        0 => assert_eq!(input.line(), model.line(), "{text:?}"),
                        1 if !at_end => assert_eq!(input.token(), model.token(), "{text:?}"),
                        _ => assert_eq!(input.at_end(), at_end, "{text:?}"),
                    }
                }
            });
        }
    }

    #[test]
    fn tokens_lines_and_gaps_may_exceed_the_buffer() {
        let long = "한".repeat(100_000);
        let text = format!("{long} {}9{}", "0".repeat(300_000), " ".repeat(300_000));
        reading(pieces(&format!("{text}\n{long}"), 1, 50_000), &|input| {
            assert!(input.token() == long && input.read::<u8>() == 9 && !input.at_end());
            assert!(input.line() == Some(&long));
        });
    }

    #[test]
    fn a_read_never_waits_for_more_than_its_line() {
        struct Waits;
        impl Read for Waits {
            fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
                panic!("this would wait for ever")
            }
        }
        reading(b"1\r\n\n< a\n2".chain(Waits), &|input| {
            assert_eq!(input.read::<i32>(), 1);
            assert_eq!(input.line(), Some(""));
            assert!(!input.at_end());
            assert_eq!(input.token(), "<");
            assert_eq!(input.line(), Some("a"));
        });
    }
}
