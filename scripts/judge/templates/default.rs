fn main() {
    let mut out = Output(std::io::BufWriter::with_capacity(65536, std::io::stdout()));
    solve(&mut Input::default(), &mut out);
    out.flush();
}

use stdio::*;

#[allow(unused)]
mod stdio {
    // let (rows, columns): (usize, usize) = input.read();
    // let numbers: Vec<Vec<i32>> = input.grid(rows, columns); // 1 2 3
    // let letters: Vec<Vec<char>> = input.vec(rows); // #.#
    // let first: String = input.line().unwrap().to_owned(); // to keep it past the next read
    // let second: &str = input.line().unwrap();
    // out.line(first == second); // any value, and a newline
    // let mut sum = 0.0;
    // while !input.at_end() { sum += input.read::<f64>(); }
    // writeln!(out, "{sum:.2}"); // two decimals
    // out.list(&numbers[0]); // with spaces between, and a newline
    // out.int(letters.len()).bytes("\n"); // the fastest way to print a number

    pub use std::io::Write;
    use std::{any::type_name, fmt, io, io::Read, ops::Range, str};

    /// Streams stdin. A token (the bytes between blanks) or a line is valid until the next read.
    #[derive(Default)]
    pub struct Input {
        buffer: Vec<u8>,
        at: usize,
        /// From `at` up to here there are only blanks, so `at_end` need not look again.
        blank_until: usize,
        has_ended: bool,
    }

    impl Input {
        /// Reads a number, `bool`, `char`, `String`, `Vec<u8>`, `Vec<char>`, or a tuple or array.
        // The compiler quotes the line below when a type cannot be read, so its comment is the hint.
        #[track_caller]
        pub fn read<T: Readable /* for a list, use input.vec(n) */>(&mut self) -> T {
            T::read(self)
        }

        #[track_caller]
        pub fn vec<T: Readable /* for rows, use input.grid(rows, columns) */>(
            &mut self,
            count: usize,
        ) -> Vec<T> {
            let mut items = Vec::new();
            for _ in 0..count {
                items.push(T::read(self));
            }
            items
        }

        #[track_caller]
        pub fn grid<T: Readable>(&mut self, rows: usize, columns: usize) -> Vec<Vec<T>> {
            let mut grid = Vec::new();
            for _ in 0..rows {
                grid.push(self.vec(columns));
            }
            grid
        }

        #[track_caller]
        pub fn bytes(&mut self) -> &[u8] {
            self.take_while(|byte| byte <= b' ');
            let token = self.take_while(|byte| byte > b' ');
            assert!(!token.is_empty(), "the input ran out");
            &self.buffer[token]
        }

        #[track_caller]
        pub fn token(&mut self) -> &str {
            str::from_utf8(self.bytes()).expect("the input is not UTF-8")
        }

        /// After a token, it gives the rest of that line, or the next line if nothing is left.
        #[track_caller]
        pub fn line(&mut self) -> Option<&str> {
            if self.at > 0 && self.buffer[self.at - 1] != b'\n' {
                self.take_while(|byte| byte <= b' ' && byte != b'\n');
                if self.peek(0)? == b'\n' {
                    self.at += 1;
                }
            }

            self.peek(0)?;
            let line = self.take_while(|byte| byte != b'\n');
            self.at = self.buffer.len().min(self.at + 1);
            let line = str::from_utf8(&self.buffer[line]).expect("the input is not UTF-8");
            Some(line.trim_end_matches('\r'))
        }

        /// Tells whether no token is left. It uses up no blanks, since `line` may want them.
        pub fn at_end(&mut self) -> bool {
            let mut blanks = self.blank_until.saturating_sub(self.at);
            while let Some(..=b' ') = self.peek(blanks) {
                blanks += 1;
            }
            self.blank_until = self.at + blanks;
            self.peek(blanks).is_none()
        }

        fn take_while(&mut self, test: impl Fn(u8) -> bool) -> Range<usize> {
            let mut count = 0;
            while self.peek(count).is_some_and(&test) {
                count += 1;
            }
            self.at += count;
            self.at - count..self.at
        }

        fn peek(&mut self, ahead: usize) -> Option<u8> {
            while self.at + ahead >= self.buffer.len() && !self.has_ended {
                self.refill();
            }
            self.buffer.get(self.at + ahead).copied()
        }

        /// Forgets what has been read, except the last byte for `line`, and waits for more.
        #[cold]
        fn refill(&mut self) {
            let used = self.at.saturating_sub(1);
            self.buffer.drain(..used);
            self.at -= used;
            self.blank_until = 0;

            let mut chunk = [0; 65536];
            let size = io::stdin().read(&mut chunk).unwrap();
            let bom = self.buffer.is_empty() && chunk.starts_with(b"\xef\xbb\xbf");
            self.buffer.extend(&chunk[if bom { 3 } else { 0 }..size]);
            self.has_ended = size == 0;
        }
    }

    /// Reads a usual integer in one pass over its digits. Any other token is left to `parse`.
    #[inline(always)]
    #[track_caller]
    fn integer<T: TryFrom<i64> + str::FromStr>(input: &mut Input) -> T {
        // A blank, up to 18 digits (which always fit in an i64), and the blank after them.
        while let Some([..=b' ', bytes @ ..]) = input.buffer.get(input.at..input.at + 21) {
            let minus = usize::from(bytes[0] == b'-');
            let (mut size, mut end) = (0, minus);
            while end < 18 && bytes[end].is_ascii_digit() {
                size = 10 * size + i64::from(bytes[end] - b'0');
                end += 1;
            }

            // "-" and "-0" are not usual. With no digit and no minus, it was a second blank.
            match T::try_from(if minus == 1 { -size } else { size }) {
                Ok(value) if bytes[end] <= b' ' && size >= minus as i64 => {
                    input.at += 1 + end;
                    if end > 0 {
                        return value;
                    }
                }
                _ => break,
            }
        }
        parse(input.token())
    }

    #[track_caller]
    fn parse<T: str::FromStr>(token: &str) -> T {
        match token.parse() {
            Ok(value) => value,
            _ => panic!("expected {}, found {token:.40}", type_name::<T>()),
        }
    }

    /// A type that `read` takes. You can implement it for a type of your own.
    pub trait Readable {
        #[track_caller]
        fn read(input: &mut Input) -> Self;
    }

    macro_rules! readable {
        ($($T:ty)*: |$input:ident| $value:expr) => {$(
            impl Readable for $T {
                fn read($input: &mut Input) -> Self { $value }
            }
        )*};
    }
    readable!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize: |input| integer(input));
    readable!(f32 f64 char String: |input| parse(input.token()));
    readable!(bool: |input| match input.token() { "0" => false, "1" => true, word => parse(word) });
    readable!(Vec<u8>: |input| input.bytes().into());
    readable!(Vec<char>: |input| input.token().chars().collect());

    macro_rules! tuples {
        ($([$($T:ident)*])*) => {$(
            impl<$($T: Readable),*> Readable for ($($T,)*) {
                fn read(input: &mut Input) -> Self { ($($T::read(input),)*) }
            }
        )*};
    }
    tuples!([A] [A B] [A B C] [A B C D] [A B C D E] [A B C D E F]);

    impl<T: Readable, const N: usize> Readable for [T; N] {
        fn read(input: &mut Input) -> Self {
            std::array::from_fn(|_| T::read(input))
        }
    }

    /// It is sent when it is full, and when `solve` ends or panics.
    pub struct Output(pub io::BufWriter<io::Stdout>);

    impl Output {
        /// What `write!` and `writeln!` call.
        pub fn write_fmt(&mut self, text: fmt::Arguments) {
            self.0.write_fmt(text).unwrap();
        }

        #[inline(always)]
        pub fn int(&mut self, number: impl Integer) -> &mut Self {
            let Some(number) = Integer::as_i64(number) else {
                return self.bytes(number.to_string());
            };
            if number < 0 {
                self.bytes("-");
            }

            // Two digits at a time, from the right. The first one or two are left in `rest`.
            let (mut pairs, mut count, mut rest) = ([0; 9], 0, number.unsigned_abs());
            while rest >= 100 {
                pairs[count] = (rest % 100) as u8;
                (count, rest) = (count + 1, rest / 100);
            }

            if rest >= 10 {
                self.bytes([b'0' + rest as u8 / 10]);
            }
            self.bytes([b'0' + rest as u8 % 10]);
            for pair in pairs[..count].iter().rev() {
                self.bytes([b'0' + pair / 10, b'0' + pair % 10]);
            }
            self
        }

        #[inline(always)]
        pub fn bytes(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
            self.0.write_all(text.as_ref()).unwrap();
            self
        }

        pub fn line(&mut self, value: impl fmt::Display) {
            writeln!(self, "{value}");
        }

        pub fn list(&mut self, items: impl IntoIterator<Item = impl fmt::Display>) {
            for (index, item) in items.into_iter().enumerate() {
                write!(self.bytes(if index == 0 { "" } else { " " }), "{item}");
            }
            self.bytes("\n");
        }

        pub fn flush(&mut self) {
            self.0.flush().unwrap();
        }
    }

    /// What `int` takes: an integer, or a reference to one.
    pub trait Integer: Copy + fmt::Display {
        fn as_i64(number: Self) -> Option<i64>;
    }

    macro_rules! integers {
        ($($T:ty)*) => {$(
            impl Integer for $T {
                fn as_i64(number: $T) -> Option<i64> { number.try_into().ok() }
            }
        )*};
    }
    integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

    impl<T: Integer> Integer for &T {
        fn as_i64(number: &T) -> Option<i64> {
            T::as_i64(*number)
        }
    }

    impl Write for Output {
        fn write(&mut self, data: &[u8]) -> io::Result<usize> {
            self.0.write_all(data)?;
            Ok(data.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            self.0.flush()
        }
    }

    /// `writeln!(out, ..)` needs no `.unwrap()`. This lets you write one all the same.
    pub trait Written: Sized {
        fn unwrap(self) {}
        fn expect(self, _: &str) {}
        fn ok(self) {}
    }

    impl Written for () {}
}
