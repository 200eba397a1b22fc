//! boj1, 되풀이: <https://www.acmicpc.net/problem/1>

fn solve(input: &mut Input, out: &mut Output) {
    let n: i64 = input.read();
    writeln!(out, "{n}");
}

#[allow(clippy::let_unit_value)]
fn main() -> impl std::process::Termination {
    let source = std::io::BufReader::with_capacity(1 << 16, std::io::stdin());
    let mut out = Output(BufWriter::with_capacity(1 << 16, std::io::stdout()));
    let result = solve(&mut Input { source, text: "" }, &mut out);
    out.flush();
    result
}

use stdio::*; // A glob import never clashes with your own `use` lines.
#[allow(dead_code, unused_imports)]
mod stdio {
    pub use std::io::{self, BufRead as _, BufWriter, Write};

    pub struct Input<'a> {
        pub source: io::BufReader<io::Stdin>,
        pub text: &'a str, // Starts with the blank that ended the last token or line.
    }

    impl<'a> Input<'a> {
        #[inline(always)]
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

        #[inline(always)]
        #[track_caller]
        pub fn token(&mut self) -> &'a str {
            while self.text.len() > 1 || self.refill() {
                let rest = &self.text[1..];
                let length = rest.bytes().position(|b| b <= b' ').unwrap_or(rest.len());
                self.text = &rest[length..];
                if length > 0 {
                    return &rest[..length];
                }
            }
            fail("expected another token, but the input ran out")
        }

        pub fn line(&mut self) -> Option<&'a str> {
            self.text = self.text.trim_start_matches(|ch| ch <= ' ' && ch != '\n');
            if self.text.len() <= 1 {
                self.refill();
            }
            let rest = self.text.strip_prefix('\n').unwrap_or(self.text);
            let line = rest.split_terminator('\n').next()?;
            self.text = &rest[line.len()..];
            Some(line.trim_end_matches('\r'))
        }

        pub fn at_end(&mut self) -> bool {
            self.text.bytes().all(|byte| byte <= b' ') && (!self.refill() || self.at_end())
        }

        /// Waits for one line and adds the whole lines behind it. Leaking keeps tokens valid.
        #[cold]
        fn refill(&mut self) -> bool {
            let mut text = self.text.to_owned();
            let count = self.source.read_line(&mut text).expect("cannot read");
            if self.text.is_empty() {
                text.replace_range(..if text.starts_with('\u{feff}') { 3 } else { 0 }, "\n");
            }
            let ready = self.source.buffer().iter().rposition(|&byte| byte == b'\n');
            let lines = &self.source.buffer()[..ready.map_or(0, |last| last + 1)];
            self.text = (text + std::str::from_utf8(lines).expect("cannot read")).leak();
            self.source.consume(lines.len());
            count > 0
        }
    }

    pub trait Readable {
        #[track_caller]
        fn read(input: &mut Input) -> Self;
    }

    macro_rules! readable {
        (tuples $([$($item:ident)*])*) => {$(
            impl<$($item: Readable),*> Readable for ($($item,)*) {
                fn read(input: &mut Input) -> Self { ($($item::read(input),)*) }
            }
        )*};
        ($($kind:ty)*: |$token:ident| $parsed:expr) => {$(
            impl Readable for $kind {
                #[inline(always)]
                fn read(input: &mut Input) -> Self {
                    let $token = input.token();
                    if let Some(value) = $parsed { return value; }
                    fail(&format!("expected {}, found {:.40}", stringify!($kind), $token))
                }
            }
        )*};
    }
    readable!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize: |token| token.parse().ok());
    readable!(f32 f64: |token| token.parse().ok().filter(|it: &Self| it.is_finite()));
    readable!(bool char String: |token| token.parse().ok());
    readable!(Vec<u8>: |token| Some(token.into()));
    readable!(tuples [A] [A B] [A B C] [A B C D] [A B C D E] [A B C D E F]);

    pub struct Output(pub BufWriter<io::Stdout>);

    impl Output {
        pub fn write_fmt(&mut self, text: std::fmt::Arguments) {
            self.0.write_fmt(text).expect("cannot write");
        }

        pub fn list(&mut self, items: impl IntoIterator<Item = impl std::fmt::Display>) {
            for (index, item) in items.into_iter().enumerate() {
                write!(self, "{}{item}", if index == 0 { "" } else { " " });
            }
            writeln!(self);
        }

        pub fn flush(&mut self) {
            self.0.flush().expect("cannot write");
        }
    }

    impl Write for Output {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.write(bytes)
        }
        fn flush(&mut self) -> io::Result<()> {
            self.0.flush()
        }
    }

    #[track_caller]
    pub fn fail(message: &str) -> ! {
        eprintln!("{}: {message}", std::panic::Location::caller());
        std::process::exit(1)
    }
}
