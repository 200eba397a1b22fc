fn main() -> impl std::process::Termination {
    let mut stdin = std::io::stdin().lock();
    let mut stdout = std::io::stdout().lock();
    let mut out = Output::new(&mut stdout);
    solve(&mut Input::new(&mut stdin), &mut out)
}

use stdio::*; // A glob import never clashes with your own `use` lines.
#[allow(dead_code, unused_imports)]
mod stdio {
    pub use self::{Input as Reader, Output as Writer};
    pub use std::io::{self, Write};
    use std::{any::type_name, fmt, ops::Range, str};

    const CAPACITY: usize = 1 << 17;
    const EACH: u64 = 0x0101_0101_0101_0101; // A one in each byte, to work on eight at a time.
    const ZEROS: u128 = u128::from_le_bytes([b'0'; 16]);
    const E8: u64 = 100_000_000;

    pub struct Input<'a> {
        source: &'a mut dyn io::Read,
        buffer: Box<Buffer>, // Slow calls get only this, so the rest can stay in registers.
        at: usize,           // The first unread byte in the buffer.
        blanks: u64,         // A bit for each unread blank in the 64 bytes before `searched`.
    }

    impl<'a> Input<'a> {
        pub fn new(source: &'a mut dyn io::Read) -> Self {
            Self {
                source,
                buffer: Box::default(),
                at: 0,
                blanks: 0,
            }
        }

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
        pub fn int<T: TryFrom<i64> + str::FromStr>(&mut self) -> T {
            let token = self.next_token();
            let window = &self.buffer.bytes[token.start..token.start + 32];
            let minus = window[0] == b'-' && T::try_from(-1).is_ok();
            match plain_int(window, token.end - token.start, minus).map(T::try_from) {
                Some(Ok(number)) => number,
                _ => parse(self.buffer.text(token), |_| true),
            }
        }

        #[track_caller]
        pub fn float(&mut self) -> f64 {
            self.read()
        }

        #[track_caller]
        pub fn token(&mut self) -> &str {
            let token = self.next_token();
            self.buffer.text(token)
        }

        #[track_caller]
        pub fn bytes(&mut self) -> &[u8] {
            let token = self.next_token();
            &self.buffer.bytes[token]
        }

        pub fn line(&mut self) -> Option<&str> {
            let mut line = self.take_until(|byte| byte == b'\n')?;
            if line.start > 0 && self.buffer.bytes[line.start - 1] != b'\n' {
                // After a token comes the rest of its line, if there is more on it.
                match line.clone().find(|&index| self.buffer.bytes[index] > b' ') {
                    Some(start) => line.start = start,
                    None => return self.line(),
                }
            }
            Some(self.buffer.text(line).trim_end_matches('\r'))
        }

        pub fn at_end(&mut self) -> bool {
            let unread = &self.buffer.bytes[self.at..self.buffer.end];
            unread.iter().all(|&byte| byte <= b' ') && (!self.refill() || self.at_end())
        }

        #[inline(always)]
        #[track_caller]
        fn next_token(&mut self) -> Range<usize> {
            while let Some(token) = self.take_until(|_| true) {
                if !token.is_empty() {
                    return token;
                }
            }
            fail("expected another token, but the input ran out")
        }

        /// Blanks come from a mask, so finding a token never waits for the last one's digits.
        #[inline(always)]
        fn take_until(&mut self, is_wanted: impl Fn(u8) -> bool) -> Option<Range<usize>> {
            loop {
                while self.blanks == 0 {
                    if self.buffer.searched == self.buffer.end && !self.refill() {
                        return None;
                    }
                    self.blanks = self.buffer.next_block();
                }
                let blank = self.buffer.searched + self.blanks.trailing_zeros() as usize - 64;
                self.blanks &= self.blanks - 1;
                if is_wanted(*self.buffer.bytes.get(blank).unwrap_or(&0)) {
                    return Some(std::mem::replace(&mut self.at, blank + 1)..blank);
                }
            }
        }

        fn refill(&mut self) -> bool {
            let passed = self.at.saturating_sub(64); // Some CPUs copy slowly to a page's start.
            self.at -= passed;
            self.buffer.refill(self.source, passed)
        }
    }

    #[derive(Default)]
    struct Buffer {
        bytes: Vec<u8>, // Input up to `end`, and at least 64 spare bytes.
        end: usize,
        searched: usize,      // How far the blanks have been found.
        text: Option<String>, // A copy: one UTF-8 check is cheaper than one for each token.
    }

    impl Buffer {
        /// The mask of the blanks in the next 64 bytes, or in as many as have arrived.
        #[inline(never)]
        fn next_block(&mut self) -> u64 {
            let bytes = &self.bytes[self.searched..][..64];
            let count = (self.end - self.searched).min(64);
            self.searched += count;
            // The compiler vectorises these comparisons. A multiplication gathers eight results.
            let flags: [u8; 64] = std::array::from_fn(|index| u8::from(bytes[index] <= b' '));
            let word = |at: usize| u64::from_le_bytes(flags[at..at + 8].try_into().unwrap());
            let gather = |at: usize| (word(at).wrapping_mul(0x0102_0408_1020_4080) >> 56) << at;
            (0..8).fold(0, |mask, group| mask | gather(8 * group)) << (64 - count)
        }

        /// Waits for at least one more byte. The buffer grows only for a long token or line.
        #[cold]
        fn refill(&mut self, source: &mut dyn io::Read, passed: usize) -> bool {
            self.bytes.copy_within(passed..self.end, 0);
            self.searched -= passed;
            self.end -= passed;
            self.bytes.resize(self.end + CAPACITY + 64, 0);
            self.text = None;
            let room = &mut self.bytes[self.end..][..CAPACITY];
            let mut count = source.read(room).expect("cannot read");
            // With a final newline, every token and line has a blank that ends it.
            if count == 0 && self.end > 0 && self.bytes[self.end - 1] != b'\n' {
                self.bytes[self.end] = b'\n';
                count = 1;
            }
            self.end += count;
            if self.searched == 0 && self.bytes[..self.end].starts_with(b"\xef\xbb\xbf") {
                self.bytes.drain(..3);
                self.end -= 3;
            }
            let may_be_bom = self.searched == 0 && b"\xef\xbb".starts_with(&self.bytes[..self.end]);
            count > 0 && (!may_be_bom || self.refill(source, 0))
        }

        fn text(&mut self, range: Range<usize>) -> &str {
            let copy = self.text.get_or_insert_with(|| {
                let boundary = self.bytes[..self.end].iter().rposition(u8::is_ascii);
                String::from_utf8(self.bytes[..boundary.unwrap_or(0)].into()).unwrap_or_default()
            });
            let checked = copy.get(range.clone());
            let text = checked.or_else(|| str::from_utf8(&self.bytes[range]).ok());
            text.unwrap_or_else(|| fail("the input is not UTF-8"))
        }
    }

    /// The first `length` bytes as a number, if they are a plain one. Others go to `parse`.
    #[inline(always)]
    fn plain_int(window: &[u8], length: usize, minus: bool) -> Option<i64> {
        let bytes = |start: usize| u128::from_le_bytes(window[start..][..16].try_into().unwrap());
        // The minus is read as a leading zero, so that the sign needs no branch.
        let first = bytes(0) ^ ZEROS ^ (u128::from(minus) * (0x2d ^ 0x30));
        // Shifting drops the bytes after the wanted digits, and puts zeros before them.
        let head = |n: usize| Some(fours(u64::from((first as u32) << (32 - 8 * n)))? & 0xffff);
        let eight = |digits: u128| Some(fours(digits as u64)?.wrapping_mul(10_000 << 32 | 1) >> 32);
        let sixteen = |digits: u128| Some(eight(digits)? * E8 + eight(digits >> 64)?);
        let size = match length {
            1..=4 if length > minus.into() => head(length)?,
            5..=16 => sixteen(first << (128 - 8 * length))?,
            17..=19 => head(length - 16)? * E8 * E8 + sixteen(bytes(length - 16) ^ ZEROS)?,
            _ => return None,
        };
        let size = i64::try_from(size).ok()?;
        Some(if minus { -size } else { size })
    }

    /// Eight bytes of 0 to 9 as two numbers of four digits: each multiplication joins neighbours.
    fn fours(digits: u64) -> Option<u64> {
        let over_nine = (digits | digits.wrapping_add(EACH * 0x76)) & (EACH * 0x80);
        let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
        (over_nine == 0).then_some((pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0xffff_0000_ffff)
    }

    #[track_caller]
    fn parse<T: str::FromStr>(token: &str, is_valid: impl Fn(&T) -> bool) -> T {
        match token.parse() {
            Ok(value) if is_valid(&value) => value,
            _ => fail(&format!("expected {}, found {token:.40}", type_name::<T>())),
        }
    }

    pub trait Readable {
        #[track_caller]
        fn read(input: &mut Input) -> Self;
    }

    macro_rules! readable {
        (tuples $([$($item:ident)*])*) => {$(
            impl<$($item: Readable),*> Readable for ($($item,)*) {
                #[inline(always)]
                fn read(input: &mut Input) -> Self { ($($item::read(input),)*) }
            }
        )*};
        ($($kind:ty)*: |$input:ident| $value:expr) => {$(
            impl Readable for $kind {
                #[inline(always)]
                fn read($input: &mut Input) -> Self { $value }
            }
        )*};
    }
    readable!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize: |input| input.int());
    readable!(f32 f64: |input| parse(input.token(), |number: &Self| number.is_finite()));
    readable!(bool char String: |input| parse(input.token(), |_| true));
    readable!(Vec<u8>: |input| input.bytes().into());
    readable!(tuples [A] [A B] [A B C] [A B C D] [A B C D E] [A B C D E F]);

    pub struct Output<'a> {
        sink: &'a mut dyn Write,
        buffer: Box<[u8; CAPACITY]>,
        end: usize,
        by4: [[u8; 4]; 10_000], // The four digits of each number below 10,000.
    }

    impl<'a> Output<'a> {
        pub fn new(sink: &'a mut dyn Write) -> Self {
            Self {
                sink,
                buffer: Box::new([0; CAPACITY]),
                end: 0,
                by4: std::array::from_fn(|n| [1000, 100, 10, 1].map(|unit| (n / unit % 10) as u8)),
            }
        }

        #[inline(always)]
        pub fn int<T: TryInto<i64> + Copy + ToString>(&mut self, number: T) -> &mut Self {
            let Ok(signed) = number.try_into() else {
                return self.bytes(number.to_string());
            };
            if self.end > CAPACITY - 32 {
                self.flush();
            }
            let room = &mut self.buffer[self.end..self.end + 32];
            room[0] = b'-';
            let mut length = usize::from(signed < 0);
            let four = |number: u64| u64::from(u32::from_le_bytes(self.by4[number as usize]));
            let eight = |number: u64| four(number / 10_000) | four(number % 10_000) << 32;
            // Writes eight digits at once. The group that leads a number loses its first zeros.
            let mut put = |digits: u64, leads: bool| {
                let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8 * usize::from(leads);
                let text = (digits | ZEROS as u64) >> (8 * zeros);
                room[length..length + 8].copy_from_slice(&text.to_le_bytes());
                length += 8 - zeros;
            };
            let size = signed.unsigned_abs();
            if size < 10_000 {
                put(four(size) << 32, true);
            } else if size < E8 {
                put(eight(size), true);
            } else if size < E8 * E8 {
                put(eight(size / E8), true);
                put(eight(size % E8), false);
            } else {
                put(four(size / (E8 * E8)) << 32, true);
                put(eight(size / E8 % E8), false);
                put(eight(size % E8), false);
            }
            self.end += length;
            self
        }

        #[inline(always)]
        pub fn bytes(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
            for piece in bytes.as_ref().chunks(CAPACITY) {
                if self.end > CAPACITY - piece.len() {
                    self.flush();
                }
                self.buffer[self.end..self.end + piece.len()].copy_from_slice(piece);
                self.end += piece.len();
            }
            self
        }

        pub fn write_fmt(&mut self, text: fmt::Arguments) {
            Write::write_fmt(self, text).expect("cannot write");
        }

        pub fn list(&mut self, items: impl IntoIterator<Item = impl fmt::Display>) {
            for (index, item) in items.into_iter().enumerate() {
                write!(self.bytes(if index == 0 { "" } else { " " }), "{item}");
            }
            self.bytes("\n");
        }

        #[cold]
        pub fn flush(&mut self) {
            let pending = &self.buffer[..std::mem::take(&mut self.end)];
            let written = self.sink.write_all(pending).and(self.sink.flush());
            written.unwrap_or_else(|error| fail(&format!("cannot write: {error}")));
        }
    }

    impl Write for Output<'_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.bytes(bytes);
            Ok(bytes.len())
        }
        fn flush(&mut self) -> io::Result<()> {
            Output::flush(self);
            Ok(())
        }
    }

    impl Drop for Output<'_> {
        fn drop(&mut self) {
            self.flush();
        }
    }

    #[track_caller]
    fn fail(message: &str) -> ! {
        eprintln!("{}: {message}", std::panic::Location::caller());
        std::process::exit(1)
    }
}
