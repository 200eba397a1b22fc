fn main() {
    let mut out = Output(std::io::BufWriter::with_capacity(65536, std::io::stdout()));
    solve(&mut Input::default(), &mut out);
    out.flush();
}

use stdio::*;

#[allow(unused)]
mod stdio {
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
        pub fn vec<T: Readable>(&mut self, count: usize) -> Vec<T> {
            let mut items = Vec::new();
            for _ in 0..count {
                items.push(T::read(self));
            }
            items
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
            let has_bom = self.buffer.is_empty() && chunk.starts_with("\u{feff}".as_bytes());
            let start = if has_bom { 3 } else { 0 };
            self.buffer.extend(&chunk[start..size]);
            self.has_ended = size == 0;
        }
    }

    /// Reads a usual integer in one pass over its digits. Any other token is left to `parse`.
    #[track_caller]
    fn integer<T: TryFrom<i64> + str::FromStr>(input: &mut Input) -> T {
        input.take_while(|byte| byte <= b' ');
        let unread = &input.buffer[input.at..];
        let minus = unread.starts_with(b"-");

        // 18 digits always fit in an i64.
        let (mut size, mut length) = (0, usize::from(minus));
        for byte in unread[length..].iter().take(18) {
            let b'0'..=b'9' = byte else { break };
            size = 10 * size + i64::from(byte - b'0');
            length += 1;
        }

        // A token at the buffer's end may not be whole yet, and "-" and "-0" are not usual.
        let value = T::try_from(if minus { -size } else { size });
        match (value, unread.get(length)) {
            (Ok(value), Some(..=b' ')) if size > 0 || !minus => {
                input.at += length;
                value
            }
            _ => parse(input.token()),
        }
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
    readable!(f32 f64 bool char String: |input| parse(input.token()));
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

    pub struct Output(pub io::BufWriter<io::Stdout>);

    impl Output {
        /// What `write!` and `writeln!` call.
        pub fn write_fmt(&mut self, text: fmt::Arguments) {
            self.0.write_fmt(text).unwrap();
        }

        pub fn int(&mut self, number: impl fmt::Display) -> &mut Self {
            write!(self, "{number}");
            self
        }

        pub fn bytes(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
            self.0.write_all(text.as_ref()).unwrap();
            self
        }

        pub fn list(&mut self, items: impl IntoIterator<Item = impl fmt::Display>) {
            for (index, item) in items.into_iter().enumerate() {
                self.bytes(if index == 0 { "" } else { " " }).int(item);
            }
            self.bytes("\n");
        }

        pub fn flush(&mut self) {
            self.0.flush().unwrap();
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
