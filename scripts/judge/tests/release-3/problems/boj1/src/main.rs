//! boj1, 되풀이: <https://www.acmicpc.net/problem/1>

fn solve(input: &mut Input, out: &mut Output) {
    let n: i64 = input.read();
    writeln!(out, "{n}");
}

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
        buffer: Vec<u8>,
        /// The first unread byte. The byte before it is the blank that ended the last read.
        at: usize,
        /// How far into `buffer` `at_end` has seen only blanks.
        seen: usize,
        /// How many bytes of `buffer` were handed out by `token` and `line`.
        kept: usize,
        /// A lasting copy of `buffer`, if nearly all of it is handed out.
        copy: &'a str,
        /// Unused room for other text that must last.
        room: &'a mut [u8],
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
        #[inline(always)]
        #[track_caller]
        pub fn token(&mut self) -> &'a str {
            let rest = self.copy.get(self.at..).unwrap_or("");
            if let Some(length @ 1..) = rest.bytes().position(|byte| byte <= b' ') {
                self.at += length + 1;
                return &rest[..length];
            }

            let length = next(self).len();
            keep_last(self, length)
        }

        /// Reads a line, or gives `None` at the end. After a token, it gives the rest of that
        /// line, or the next line if nothing is left. It stays valid, and so it stays in memory.
        #[track_caller]
        pub fn line(&mut self) -> Option<&'a str> {
            let is_after_token = self.at > 0 && self.buffer[self.at - 1] != b'\n';
            if is_after_token {
                self.at += distance(self, 0, |byte| byte > b' ' || byte == b'\n')?;
                self.at += usize::from(self.buffer[self.at] == b'\n');
            }

            let rest = self.copy.get(self.at..).unwrap_or("");
            if let Some((line, _)) = rest.split_once('\n') {
                self.at += line.len() + 1;
                return Some(line.trim_end_matches('\r'));
            }

            let length = distance(self, 0, |byte| byte == b'\n')?;
            self.at += length + 1;
            Some(keep_last(self, length).trim_end_matches('\r'))
        }

        /// Tells whether no token is left.
        pub fn at_end(&mut self) -> bool {
            const FOR_EVER: usize = usize::MAX;

            if self.seen != FOR_EVER {
                let blanks = distance(self, self.seen.saturating_sub(self.at), |byte| byte > b' ');
                self.seen = blanks.map_or(FOR_EVER, |count| self.at + count);
            }
            self.seen == FOR_EVER
        }
    }

    /// Reads a usual integer in one pass over its digits. Any other token is left to `parse`.
    #[inline(always)]
    #[track_caller]
    fn integer<T: TryFrom<i64> + str::FromStr>(input: &mut Input) -> T {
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
            (Ok(value), Some(..=b' ')) if size > 0 || unread[0] == b'0' => {
                input.at += length + 1;
                value
            }
            _ => parse(input),
        }
    }

    #[inline]
    #[track_caller]
    fn parse<T: str::FromStr>(input: &mut Input) -> T {
        let word = next(input);
        if let Ok(Ok(value)) = str::from_utf8(word).map(str::parse) {
            return value;
        }

        let word = String::from_utf8_lossy(word);
        panic!("expected {}, found {word:.40}", type_name::<T>())
    }

    /// Reads the next token, and passes the blank after it.
    #[inline]
    #[track_caller]
    fn next<'b>(input: &'b mut Input) -> &'b [u8] {
        loop {
            let start = input.at;
            match input.buffer[start..].iter().position(|&b| b <= b' ') {
                Some(length) => input.at += length + 1,
                None => assert!(refill(input), "the input ran out"),
            }
            if input.at > start + 1 {
                return &input.buffer[start..input.at - 1];
            }
        }
    }

    /// Forgets what has been read, and waits until another blank arrives. False at the end.
    #[cold]
    fn refill(input: &mut Input) -> bool {
        let buffer = &mut input.buffer;
        buffer.drain(..input.at);
        (input.at, input.seen, input.kept, input.copy) = (0, 0, 0, "");

        let mut chunk = [0; 1 << 16];
        while let Ok(size @ 1..) = io::stdin().read(&mut chunk) {
            buffer.extend(&chunk[..size]);
            if buffer.starts_with("\u{feff}".as_bytes()) {
                buffer.drain(..3);
            }
            if chunk[..size].iter().any(|&b| b <= b' ') {
                return true;
            }
        }

        // With a last newline, every token and line has a blank that ends it.
        let is_open = buffer.last().is_some_and(|&b| b != b'\n');
        buffer.extend(is_open.then_some(b'\n'));
        is_open
    }

    /// How far ahead the next wanted byte is. The first `skip` bytes are known not to be it.
    fn distance(input: &mut Input, mut skip: usize, wanted: impl Fn(u8) -> bool) -> Option<usize> {
        loop {
            let unread = &input.buffer[input.at..];
            match unread[skip..].iter().position(|&byte| wanted(byte)) {
                Some(further) => return Some(skip + further),
                None => skip = unread.len(),
            }

            // `line` needs the last byte that was read, so that one is not forgotten.
            let last = input.at.min(1);
            input.at -= last;
            let has_more = refill(input);
            input.at += last;
            if !has_more {
                return None;
            }
        }
    }

    /// The token or line that was just read, in memory that is never freed.
    #[track_caller]
    fn keep_last<'a>(input: &mut Input<'a>, length: usize) -> &'a str {
        // When nearly all is handed out, one copy of the whole buffer is faster than many.
        const ENOUGH_TO_TELL: usize = 1000;
        let was_too_early = input.kept < ENOUGH_TO_TELL;
        input.kept += length + 1;
        if was_too_early && input.kept >= ENOUGH_TO_TELL && input.kept > input.at / 4 * 3 {
            input.copy = str::from_utf8(&input.buffer)
                .unwrap_or("")
                .to_owned()
                .leak();
        }

        let range = input.at - 1 - length..input.at - 1;
        if let Some(text) = input.copy.get(range.clone()) {
            return text;
        }

        if input.room.len() < length {
            input.room = vec![0; length.max(1 << 16)].leak();
        }
        let (text, rest) = mem::take(&mut input.room).split_at_mut(length);
        input.room = rest;
        text.copy_from_slice(&input.buffer[range]);
        str::from_utf8(text).expect("the input is not UTF-8")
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
            assert!(fmt::write(self, text).is_ok());
        }

        /// Writes an integer. Calls can be chained: `out.int(n).bytes("\n")`.
        pub fn int(&mut self, number: impl fmt::Display) -> &mut Self {
            write!(self, "{number}");
            self
        }

        /// Writes a string or bytes. Calls can be chained.
        pub fn bytes(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
            self.0.write_all(text.as_ref()).expect("cannot write");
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
            assert!(self.0.flush().is_ok());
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
