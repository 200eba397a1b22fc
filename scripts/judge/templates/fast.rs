fn main() {
    solve(&mut Input::default(), &mut Output::default());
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
    use std::{any::type_name, fmt, io, io::Read, mem, ops::Range, str};

    const CAPACITY: usize = 1 << 17;
    const BOM: &[u8] = b"\xef\xbb\xbf";
    /// A one in each byte, to work on eight bytes at a time.
    const EACH: u64 = 0x0101_0101_0101_0101;
    const ZEROS: u128 = u128::from_le_bytes([b'0'; 16]);
    const E8: u64 = 100_000_000;

    /// Reads stdin as a stream. A token or a line is valid until the next read.
    #[derive(Default)]
    pub struct Input {
        /// Slow calls get only this, so that the other fields can stay in registers.
        buffer: Box<Buffer>,
        /// The first unread byte in the buffer.
        at: usize,
        /// A bit for each unread blank in the 64 bytes before `searched`.
        blanks: u64,
    }

    impl Input {
        /// Reads a number, `bool`, `char` or `String`; one token as `Vec<u8>` or `Vec<char>`;
        /// or a tuple or an array of those.
        #[inline(always)]
        #[track_caller]
        pub fn read<T: Readable /* for a list, use input.vec(n) */>(&mut self) -> T {
            T::read(self)
        }

        /// Reads `count` values of any type that `read` takes.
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

        /// Reads `rows` lists of `columns` values each.
        #[track_caller]
        pub fn grid<T: Readable>(&mut self, rows: usize, columns: usize) -> Vec<Vec<T>> {
            let mut grid = Vec::new();
            for _ in 0..rows {
                grid.push(self.vec(columns));
            }
            grid
        }

        /// Reads one token as text. A token is a run of bytes between blanks.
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

        /// Reads a line, or gives `None` at the end. After a token, it gives the rest of that
        /// line, or the next line if nothing is left.
        #[track_caller]
        pub fn line(&mut self) -> Option<&str> {
            let mut line = self.take_until(|byte| byte == b'\n')?;

            let is_after_token = line.start > 0 && self.buffer.bytes[line.start - 1] != b'\n';
            if is_after_token {
                match line.clone().find(|&index| self.buffer.bytes[index] > b' ') {
                    Some(start) => line.start = start,
                    None => return self.line(),
                }
            }
            Some(self.buffer.text(line).trim_end_matches('\r'))
        }

        /// Tells whether no token is left.
        pub fn at_end(&mut self) -> bool {
            while !self.buffer.has_token_from(self.at) {
                if !self.refill() {
                    return true;
                }
            }
            false
        }

        #[inline(always)]
        #[track_caller]
        fn next_integer<T: TryFrom<i64> + str::FromStr>(&mut self) -> T {
            let token = self.next_token();
            let window = &self.buffer.bytes[token.start..token.start + 32];
            let minus = window[0] == b'-' && T::try_from(-1).is_ok();

            match plain_int(window, token.end - token.start, minus).map(T::try_from) {
                Some(Ok(number)) => number,
                _ => parse(self.buffer.text(token)),
            }
        }

        #[inline(always)]
        #[track_caller]
        fn next_token(&mut self) -> Range<usize> {
            while let Some(token) = self.take_until(|_| true) {
                if !token.is_empty() {
                    return token;
                }
            }
            panic!("the input ran out")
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

                // The lowest bit is the next blank. Subtracting one and masking clears that bit.
                let blank = self.buffer.searched + self.blanks.trailing_zeros() as usize - 64;
                self.blanks &= self.blanks - 1;

                if is_wanted(*self.buffer.bytes.get(blank).unwrap_or(&0)) {
                    return Some(mem::replace(&mut self.at, blank + 1)..blank);
                }
            }
        }

        /// Waits for at least one more byte, or gives false at the end.
        fn refill(&mut self) -> bool {
            if self.buffer.has_ended {
                return false;
            }

            // `line` looks at the byte before `at`, so a few used bytes stay.
            let used = self.at.saturating_sub(64);
            self.at -= used;
            self.buffer.forget(used);
            self.buffer.extend()
        }
    }

    #[derive(Default)]
    struct Buffer {
        /// Input up to `end`, and at least 64 spare bytes.
        bytes: Vec<u8>,
        end: usize,
        has_ended: bool,
        /// How far the blanks have been found.
        searched: usize,
        /// How far `at_end` has seen only blanks.
        seen: usize,
        /// A copy of `bytes`. One UTF-8 check is cheaper than one for each token.
        text: Option<String>,
    }

    impl Buffer {
        /// The mask of the blanks in the next 64 bytes, or in as many as have arrived.
        #[inline(never)]
        fn next_block(&mut self) -> u64 {
            let bytes = &self.bytes[self.searched..][..64];
            let count = (self.end - self.searched).min(64);
            self.searched += count;

            // The compiler vectorises these comparisons.
            let flags: [u8; 64] = std::array::from_fn(|index| u8::from(bytes[index] <= b' '));

            // The multiplication gathers eight flags, one from each byte, into its top byte.
            let mut mask = 0;
            for group in 0..8 {
                let word = u64::from_le_bytes(flags[8 * group..][..8].try_into().unwrap());
                mask |= (word.wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * group);
            }
            mask << (64 - count)
        }

        fn has_token_from(&mut self, at: usize) -> bool {
            self.seen = self.seen.max(at);
            while self.seen < self.end && self.bytes[self.seen] <= b' ' {
                self.seen += 1;
            }
            self.seen < self.end
        }

        /// Moves all but the first `count` bytes to the front.
        #[cold]
        fn forget(&mut self, count: usize) {
            self.bytes.copy_within(count..self.end, 0);
            self.seen = self.seen.saturating_sub(count);
            self.searched -= count;
            self.end -= count;
            self.text = None;
        }

        /// Tells whether any byte was added. The buffer grows only for a long token or line.
        #[cold]
        fn extend(&mut self) -> bool {
            let old_end = self.end;
            self.bytes.resize(old_end + CAPACITY + 64, 0);
            let room = &mut self.bytes[old_end..][..CAPACITY];
            self.end += io::stdin().read(room).expect("cannot read");
            self.has_ended = self.end == old_end;

            // A file from Windows may start with a BOM.
            if old_end == 0 && self.bytes.starts_with(BOM) {
                self.bytes.drain(..BOM.len());
                self.end -= BOM.len();
                return self.end > 0 || self.extend();
            }

            // With a last newline, every token and line has a blank that ends it.
            if self.has_ended && self.end > 0 && self.bytes[self.end - 1] != b'\n' {
                self.bytes[self.end] = b'\n';
                self.end += 1;
            }
            self.end > old_end
        }

        #[inline]
        #[track_caller]
        fn text(&mut self, range: Range<usize>) -> &str {
            let copy = self.text.get_or_insert_with(|| {
                let boundary = self.bytes[..self.end].iter().rposition(u8::is_ascii);
                String::from_utf8(self.bytes[..boundary.unwrap_or(0)].into()).unwrap_or_default()
            });

            match copy.get(range.clone()) {
                Some(text) => text,
                None => str::from_utf8(&self.bytes[range]).expect("the input is not UTF-8"),
            }
        }
    }

    /// The first `length` bytes as a number, if they are a plain one. Others go to `parse`.
    ///
    /// The digits are taken many at a time. Here is `"537 9"`, with bytes in the input's order:
    ///
    /// ```text
    /// '5' '3' '7' ' '    four bytes, loaded as one number
    ///  5   3   7   ?     XOR with '0' turns each digit into its value
    ///  0   5   3   7     a shift drops what follows the token, and puts zeros before it
    ///    5      37       one multiplication joins each pair: 10 * first + second
    ///       537          another joins the pairs: 100 * first + second
    /// ```
    #[inline(always)]
    fn plain_int(window: &[u8], length: usize, minus: bool) -> Option<i64> {
        // The minus is read as a leading zero, so that the sign needs no branch.
        let first = values_at(window, 0) ^ (u128::from(minus) * u128::from(b'-' ^ b'0'));

        let size = match length {
            1..=4 if length > minus.into() => first_few(first, length)?,
            5..=16 => sixteen(first << (128 - 8 * length))?,
            17..=19 => {
                let extra = length - 16;
                first_few(first, extra)? * E8 * E8 + sixteen(values_at(window, extra))?
            }
            _ => return None,
        };

        let size = i64::try_from(size).ok()?;
        Some(if minus { -size } else { size })
    }

    /// Sixteen bytes, with each digit turned into its value.
    #[inline(always)]
    fn values_at(window: &[u8], start: usize) -> u128 {
        u128::from_le_bytes(window[start..][..16].try_into().unwrap()) ^ ZEROS
    }

    /// The number that the first one to four digits make.
    #[inline(always)]
    fn first_few(digits: u128, count: usize) -> Option<u64> {
        let padded = (digits as u32) << (32 - 8 * count);
        Some(fours(padded.into())? & 0xffff)
    }

    #[inline(always)]
    fn sixteen(digits: u128) -> Option<u64> {
        Some(eight(digits as u64)? * E8 + eight((digits >> 64) as u64)?)
    }

    #[inline(always)]
    fn eight(digits: u64) -> Option<u64> {
        Some(fours(digits)?.wrapping_mul(10_000 << 32 | 1) >> 32)
    }

    /// Eight digits as two numbers of four digits, or `None` if a byte is over nine.
    fn fours(digits: u64) -> Option<u64> {
        // Adding 0x76 carries any byte from 10 up into its top bit.
        let over_nine = (digits | digits.wrapping_add(EACH * 0x76)) & (EACH * 0x80);
        let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
        (over_nine == 0).then_some((pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0xffff_0000_ffff)
    }

    #[track_caller]
    fn parse<T: str::FromStr>(word: &str) -> T {
        match word.parse() {
            Ok(value) => value,
            _ => panic!("expected {}, found {word:.40}", type_name::<T>()),
        }
    }

    /// A type that `read` takes. You can implement it for a type of your own.
    pub trait Readable {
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
    readable!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize: |input| input.next_integer());
    readable!(f32 f64 char String: |input| parse(input.token()));
    readable!(bool: |input| match input.token() { "0" => false, "1" => true, word => parse(word) });
    readable!(Vec<u8>: |input| input.bytes().into());
    readable!(Vec<char>: |input| input.token().chars().collect());

    /// Makes a tuple readable, from left to right, when each of its items is.
    macro_rules! tuples {
        ($([$($T:ident)*])*) => {$(
            impl<$($T: Readable),*> Readable for ($($T,)*) {
                #[inline(always)]
                fn read(input: &mut Input) -> Self { ($($T::read(input),)*) }
            }
        )*};
    }
    tuples!([A] [A B] [A B C] [A B C D] [A B C D E] [A B C D E F]);

    impl<T: Readable, const N: usize> Readable for [T; N] {
        #[inline(always)]
        fn read(input: &mut Input) -> Self {
            std::array::from_fn(|_| T::read(input))
        }
    }

    /// Buffers the output. It is sent when the buffer is full, and when `solve` ends.
    pub struct Output {
        buffer: Box<[u8; CAPACITY]>,
        end: usize,
        /// The four digits of each number below 10,000.
        by4: [[u8; 4]; 10_000],
    }

    impl Default for Output {
        fn default() -> Self {
            Self {
                buffer: Box::new([0; CAPACITY]),
                end: 0,
                by4: std::array::from_fn(|n| [1000, 100, 10, 1].map(|unit| (n / unit % 10) as u8)),
            }
        }
    }

    impl Output {
        /// Writes an integer, faster than `write!`. Calls can be chained: `out.int(n).bytes("\n")`.
        #[inline(always)]
        pub fn int(&mut self, number: impl Integer) -> &mut Self {
            let Some(signed) = Integer::as_i64(number) else {
                return self.bytes(number.to_string());
            };
            if self.end > CAPACITY - 32 {
                self.flush();
            }

            // The digits overwrite this minus, unless the number is negative.
            let mut digits = Digits {
                room: &mut self.buffer[self.end..self.end + 32],
                length: usize::from(signed < 0),
                by4: &self.by4,
            };
            digits.room[0] = b'-';

            let size = signed.unsigned_abs();
            if size < 10_000 {
                digits.lead(digits.four(size) << 32);
            } else if size < E8 {
                digits.lead(digits.eight(size));
            } else if size < E8 * E8 {
                digits.lead(digits.eight(size / E8));
                digits.put(digits.eight(size % E8), 0);
            } else {
                digits.lead(digits.four(size / (E8 * E8)) << 32);
                digits.put(digits.eight(size / E8 % E8), 0);
                digits.put(digits.eight(size % E8), 0);
            }

            self.end += digits.length;
            self
        }

        /// Writes a string or bytes. Calls can be chained.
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

        /// What `write!` and `writeln!` call.
        pub fn write_fmt(&mut self, text: fmt::Arguments) {
            Write::write_fmt(self, text).unwrap();
        }

        /// Writes the value, and then a newline.
        pub fn line(&mut self, value: impl fmt::Display) {
            writeln!(self, "{value}");
        }

        /// Writes the items with a space between them, and then a newline. It goes through
        /// `Display`, so for a long list of integers a loop over `int` is faster.
        pub fn list(&mut self, items: impl IntoIterator<Item = impl fmt::Display>) {
            for (index, item) in items.into_iter().enumerate() {
                write!(self.bytes(if index == 0 { "" } else { " " }), "{item}");
            }
            self.bytes("\n");
        }

        /// Sends the output now, as an interactive problem needs.
        #[cold]
        pub fn flush(&mut self) {
            let pending = &self.buffer[..mem::take(&mut self.end)];
            if let Err(error) = io::stdout().write_all(pending).and(io::stdout().flush()) {
                eprintln!("cannot write: {error}");
                std::process::exit(1);
            }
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

    /// Writes one number, eight digits at a time. A `u64` holds them, one in each byte.
    ///
    /// For 537, the table gives `0 5 3 7`, and with four zeros before it that is one group.
    /// `lead` counts five zero bytes and shifts them out. An OR with '0' makes the rest "537".
    struct Digits<'a> {
        room: &'a mut [u8],
        length: usize,
        by4: &'a [[u8; 4]; 10_000],
    }

    impl Digits<'_> {
        #[inline(always)]
        fn four(&self, number: u64) -> u64 {
            u32::from_le_bytes(self.by4[number as usize]).into()
        }

        #[inline(always)]
        fn eight(&self, number: u64) -> u64 {
            self.four(number / 10_000) | self.four(number % 10_000) << 32
        }

        /// The first group loses its leading zeros, but never its last digit.
        #[inline(always)]
        fn lead(&mut self, group: u64) {
            self.put(group, (group | 1 << 56).trailing_zeros() as usize / 8);
        }

        #[inline(always)]
        fn put(&mut self, group: u64, skipped: usize) {
            let text = (group | ZEROS as u64) >> (8 * skipped);
            self.room[self.length..self.length + 8].copy_from_slice(&text.to_le_bytes());
            self.length += 8 - skipped;
        }
    }

    impl Write for Output {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.bytes(bytes);
            Ok(bytes.len())
        }

        fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
            self.bytes(bytes);
            Ok(())
        }

        fn flush(&mut self) -> io::Result<()> {
            Output::flush(self);
            Ok(())
        }
    }

    impl Drop for Output {
        fn drop(&mut self) {
            self.flush();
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
