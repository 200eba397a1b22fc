fn main() -> impl std::process::Termination {
    let stdout = BufWriter::with_capacity(1 << 16, io::stdout());
    solve(&mut Input::default(), &mut Output(stdout))
}

use stdio::*;

#[allow(unused)]
mod stdio {
    // These reach your code by the `*` above, so they never clash with your own `use` lines.
    pub use std::io::{self, BufRead as _, BufWriter, Write};
    use std::{any::type_name, fmt, io::Read, mem, str};

    /// Reads stdin as a stream. A token is a run of bytes between blanks.
    #[derive(Default)]
    pub struct Input<'a> {
        /// The part of stdin that is being read.
        buffer: Vec<u8>,
        /// The first unread byte in the buffer.
        at: usize,
        /// From `at` up to here there are only blanks, so `at_end` need not look again.
        blank_until: usize,
        has_ended: bool,
        /// Memory that is never freed, for the next texts that `token` and `line` return.
        spare: &'a mut [u8],
    }

    impl<'a> Input<'a> {
        /// Reads a number, `bool`, `char` or `String`; one token as `Vec<u8>` or `Vec<char>`;
        /// or a tuple or an array of those.
        #[track_caller]
        pub fn read<T: Readable /* for a list, use input.vec(n) */>(&mut self) -> T {
            T::read(self)
        }

        /// Reads `count` values of any type that `read` takes.
        #[track_caller]
        pub fn vec<T: Readable>(&mut self, count: usize) -> Vec<T> {
            let mut items = Vec::new();
            for _ in 0..count {
                items.push(T::read(self));
            }
            items
        }

        /// Reads one token as bytes, which are valid until the next read.
        #[track_caller]
        pub fn bytes(&mut self) -> &[u8] {
            next(self)
        }

        /// Reads one token as text. It stays valid, and so it stays in memory.
        #[track_caller]
        pub fn token(&mut self) -> &'a str {
            let length = next(self).len();
            keep_last(self, length)
        }

        /// Reads a line, or gives `None` at the end. After a token, it gives the rest of that
        /// line, or the next line if nothing is left. It stays valid, and so it stays in memory.
        #[track_caller]
        pub fn line(&mut self) -> Option<&'a str> {
            let is_after_token = self.at > 0 && self.buffer[self.at - 1] != b'\n';
            if is_after_token {
                take_while(self, |byte| byte <= b' ' && byte != b'\n');
                skip_newline(self);
            }

            let length = take_while(self, |byte| byte != b'\n').len();
            let line = keep_last(self, length);
            let has_newline = skip_newline(self);
            (has_newline || length > 0).then(|| line.trim_end_matches('\r'))
        }

        /// Tells whether no token is left. It uses up no blanks, since `line` may want them.
        pub fn at_end(&mut self) -> bool {
            loop {
                self.blank_until = self.blank_until.max(self.at);
                match self.buffer.get(self.blank_until) {
                    Some(..=b' ') => self.blank_until += 1,
                    None if !self.has_ended => {
                        let blanks = self.blank_until - self.at;
                        refill(self);
                        self.blank_until = self.at + blanks;
                    }
                    next => return next.is_none(),
                }
            }
        }
    }

    #[inline]
    #[track_caller]
    fn next<'b>(input: &'b mut Input) -> &'b [u8] {
        take_while(input, |byte| byte <= b' ');
        let word = take_while(input, |byte| byte > b' ');
        assert!(!word.is_empty(), "the input ran out");
        word
    }

    /// Reads bytes for as long as they pass the test.
    #[inline(always)]
    fn take_while<'b>(input: &'b mut Input, test: impl Fn(u8) -> bool) -> &'b [u8] {
        let mut count = 0;
        loop {
            match input.buffer.get(input.at + count) {
                Some(&byte) if test(byte) => count += 1,
                None if !input.has_ended => refill(input),
                _ => break,
            }
        }

        input.at += count;
        &input.buffer[input.at - count..input.at]
    }

    /// Tells whether the next byte was a newline.
    fn skip_newline(input: &mut Input) -> bool {
        let is_newline = input.buffer.get(input.at) == Some(&b'\n');
        input.at += usize::from(is_newline);
        is_newline
    }

    /// Forgets what has been read, and waits for more of stdin.
    #[cold]
    fn refill(input: &mut Input) {
        // `line` looks at the last byte that was read, so that one stays.
        input.buffer.drain(..input.at.max(1) - 1);
        input.at = input.at.min(1);
        input.blank_until = 0;

        let mut chunk = [0; 1 << 16];
        let size = io::stdin().read(&mut chunk).unwrap();
        input.buffer.extend(&chunk[..size]);
        input.has_ended = size == 0;

        // A file from Windows may start with a BOM, whose three bytes may arrive one by one.
        match input.buffer[..] {
            [0xef] | [0xef, 0xbb] if size > 0 => refill(input),
            [0xef, 0xbb, 0xbf, ..] => drop(input.buffer.drain(..3)),
            _ => {}
        }
    }

    /// A lasting copy of the bytes that were just read.
    #[track_caller]
    fn keep_last<'a>(input: &mut Input<'a>, length: usize) -> &'a str {
        if input.spare.len() < length {
            input.spare = vec![0; length.max(1 << 16)].leak();
        }
        let (text, rest) = mem::take(&mut input.spare).split_at_mut(length);
        input.spare = rest;

        text.copy_from_slice(&input.buffer[input.at - length..input.at]);
        str::from_utf8(text).expect("the input is not UTF-8")
    }

    /// Reads a usual integer in one pass over its digits. Any other token is left to `parse`.
    #[track_caller]
    fn integer<T: TryFrom<i64> + str::FromStr>(input: &mut Input) -> T {
        take_while(input, |byte| byte <= b' ');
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
            _ => parse(input),
        }
    }

    #[track_caller]
    fn parse<T: str::FromStr>(input: &mut Input) -> T {
        let word = next(input);
        if let Ok(Ok(value)) = str::from_utf8(word).map(str::parse) {
            return value;
        }

        let word = String::from_utf8_lossy(word);
        panic!("expected {}, found {word:.40}", type_name::<T>())
    }

    /// Ends the program with this message and the caller's line.
    #[track_caller]
    pub fn fail(message: &str) -> ! {
        panic!("{message}")
    }

    /// A type that `read` takes. You can implement it for a type of your own.
    pub trait Readable {
        /// Reads one value.
        #[track_caller]
        fn read(input: &mut Input) -> Self;
    }

    /// Makes each of the types readable by the expression that follows them.
    macro_rules! readable {
        ($($T:ty)*: |$input:ident| $value:expr) => {$(
            impl Readable for $T {
                #[inline(always)]
                fn read($input: &mut Input) -> Self { $value }
            }
        )*};
    }
    readable!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize: |input| integer(input));
    readable!(f32 f64 bool char String: |input| parse(input));
    readable!(Vec<u8>: |input| next(input).into());
    readable!(Vec<char>: |input| String::read(input).chars().collect());

    /// Makes a tuple readable, from left to right, when each of its items is.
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

    /// Buffers the output. It is sent when the buffer is full, and when `solve` ends.
    pub struct Output(pub BufWriter<io::Stdout>);

    impl Output {
        /// What `write!` and `writeln!` call.
        pub fn write_fmt(&mut self, text: fmt::Arguments) {
            fmt::write(self, text).unwrap();
        }

        /// Writes an integer. Calls can be chained: `out.int(n).bytes("\n")`.
        pub fn int(&mut self, number: impl fmt::Display) -> &mut Self {
            write!(self, "{number}");
            self
        }

        /// Writes a string or bytes. Calls can be chained.
        pub fn bytes(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
            self.0.write_all(text.as_ref()).unwrap();
            self
        }

        /// Writes the items with a space between them, and then a newline.
        pub fn list(&mut self, items: impl IntoIterator<Item = impl fmt::Display>) {
            let mut gap = "";
            for item in items {
                write!(self.bytes(gap), "{item}");
                gap = " ";
            }
            self.bytes("\n");
        }

        /// Sends the output now, as an interactive problem needs.
        pub fn flush(&mut self) {
            self.0.flush().unwrap();
        }
    }

    impl fmt::Write for Output {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0.write_all(text.as_bytes()).or(Err(fmt::Error))
        }
    }

    impl Write for Output {
        fn write(&mut self, data: &[u8]) -> io::Result<usize> {
            self.0.write_all(data).and(Ok(data.len()))
        }

        fn flush(&mut self) -> io::Result<()> {
            self.0.flush()
        }
    }

    impl Drop for Output {
        fn drop(&mut self) {
            self.flush();
        }
    }

    /// `writeln!(out, ..)` needs no `.unwrap()`. This lets you write one all the same.
    pub trait Written: Sized {
        /// Does nothing.
        fn unwrap(self) {}

        /// Does nothing.
        fn expect(self, _: &str) {}

        /// Does nothing.
        fn ok(self) -> Option<()> {
            Some(())
        }
    }

    impl Written for () {}
}
