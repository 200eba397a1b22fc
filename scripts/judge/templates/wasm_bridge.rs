/// Appended to a function problem's source to call `solution` from submission.js.
///
/// A value crosses as a tag byte and then, little-endian: an f64; one byte for a boolean; or a
/// u32 count and that many UTF-16 units or values. On the way back, the letters of all strings go
/// apart as one text, which JavaScript decodes much faster. So do the digits of a BigInt.
mod judge_wasm_bridge {
    use std::alloc::{GlobalAlloc, Layout, System};
    use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

    const NUMBER: u8 = 0;
    const BOOLEAN: u8 = 1;
    const STRING: u8 = 2;
    const ARRAY: u8 = 3;
    const BIG_INTEGER: u8 = 4;
    /// Beyond this a JavaScript number may be a neighbouring integer, rounded.
    const MAX_SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;
    /// For the arguments and the result, each as bytes and as values, and for some work.
    const ROOM_PER_ARGUMENT_BYTE: usize = 8;
    /// Set when an argument is refused only because it is beyond that.
    static SAW_HUGE_NUMBER: AtomicBool = AtomicBool::new(false);

    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        fn write_arguments(to: *mut u8);
        fn read_result(values: *const u8, text: *const u8, text_bytes: usize);
        fn throw_error(text: *const u8, text_bytes: usize) -> !;
    }

    /// std grows the memory by 64 KiB at a time, and each step can cost Node a full garbage
    /// collection. This doubles it. A page that is never used takes no memory.
    struct Allocator {
        memory_end: AtomicUsize,
    }

    #[global_allocator]
    static ALLOCATOR: Allocator = Allocator {
        memory_end: AtomicUsize::new(0),
    };

    impl Allocator {
        /// std keeps a block that is freed, for the blocks that follow.
        fn make_room(&self, bytes: usize) {
            let mut end = usize::MAX;
            if let Ok(room) = Layout::from_size_align(bytes.max(1), 1) {
                // SAFETY: the size is not zero, and only a block that was allocated is freed.
                unsafe {
                    let block = std::hint::black_box(System.alloc(room));
                    if !block.is_null() {
                        end = block as usize + bytes;
                        System.dealloc(block, room);
                    }
                }
            }
            self.memory_end.store(end, Relaxed);
        }

        fn keep_room_after(&self, block: *mut u8, size: usize) -> *mut u8 {
            let end = block as usize + size;
            if end > self.memory_end.load(Relaxed) {
                self.make_room(end);
            }
            block
        }
    }

    // SAFETY: each call is passed on to std's own allocator.
    unsafe impl GlobalAlloc for Allocator {
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            self.keep_room_after(unsafe { System.alloc(layout) }, layout.size())
        }

        unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
            self.keep_room_after(unsafe { System.realloc(block, layout, size) }, size)
        }

        unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
            unsafe { System.dealloc(block, layout) }
        }
    }

    #[derive(Default)]
    struct Output {
        values: Vec<u8>,
        text: String,
    }

    #[unsafe(no_mangle)]
    extern "C" fn judge_call(argument_bytes: usize) {
        ALLOCATOR.make_room(argument_bytes.saturating_mul(ROOM_PER_ARGUMENT_BYTE));
        std::panic::set_hook(Box::new(|panic| fail(panic.to_string())));
        let mut input = vec![0; argument_bytes];
        // SAFETY: the host writes as many bytes as it has just announced.
        unsafe { write_arguments(input.as_mut_ptr()) };
        let Output { values, text } = Solution::call(super::solution, &mut &input[..]);
        // SAFETY: the host reads one whole value, and the text.
        unsafe { read_result(values.as_ptr(), text.as_ptr(), text.len()) };
    }

    fn fail(message: String) -> ! {
        // SAFETY: the host reads only the text.
        unsafe { throw_error(message.as_ptr(), message.len()) }
    }

    fn take<const N: usize>(input: &mut &[u8]) -> Option<[u8; N]> {
        let (bytes, rest) = input.split_first_chunk()?;
        *input = rest;
        Some(*bytes)
    }

    fn take_tagged<const N: usize>(input: &mut &[u8], tag: u8) -> Option<[u8; N]> {
        take(input).filter(|found| *found == [tag])?;
        take(input)
    }

    fn argument<T: Wire>(input: &mut &[u8], count: &mut usize) -> T {
        *count += 1;
        T::read(input).unwrap_or_else(|| {
            let kind = std::any::type_name::<T>();
            let kind = kind
                .replace("alloc::vec::", "")
                .replace("alloc::string::", "");
            let cause = match SAW_HUGE_NUMBER.load(Relaxed) {
                true => ": JavaScript holds integers exactly only below 2^53",
                false => "",
            };
            fail(format!("argument {count} is not a valid {kind}{cause}"))
        })
    }

    trait Solution<Arguments> {
        fn call(self, input: &mut &[u8]) -> Output;
    }

    macro_rules! solutions {
        ($($kind:ident)*) => {
            impl<S: Fn($($kind),*) -> R, R: Wire, $($kind: Wire),*> Solution<($($kind,)*)> for S {
                #[allow(non_snake_case, unused_mut)]
                fn call(self, input: &mut &[u8]) -> Output {
                    let mut count = 0;
                    $(let $kind = argument(input, &mut count);)*
                    if !input.is_empty() {
                        fail(format!("argument {} is one too many", count + 1));
                    }
                    // The instance is thrown away whole, so freeing each item would only take time.
                    let result = std::mem::ManuallyDrop::new(self($($kind),*));
                    let mut output = Output::default();
                    result.write(&mut output);
                    output
                }
            }
            solutions!(@fewer $($kind)*);
        };
        (@fewer $($first:ident $($rest:ident)*)?) => { $(solutions!($($rest)*);)? };
    }
    solutions!(A B C D E F G H I J K L);

    trait Wire: Sized {
        fn read(input: &mut &[u8]) -> Option<Self>;
        fn write(&self, output: &mut Output);
    }

    impl Wire for f64 {
        fn read(input: &mut &[u8]) -> Option<Self> {
            take_tagged(input, NUMBER).map(f64::from_le_bytes)
        }

        fn write(&self, output: &mut Output) {
            output.values.push(NUMBER);
            output.values.extend(self.to_le_bytes());
        }
    }

    macro_rules! integers {
        ($($kind:ty)*) => {$(
            impl Wire for $kind {
                fn read(input: &mut &[u8]) -> Option<Self> {
                    let number = f64::read(input)?;
                    let integer = Some(number as Self).filter(|&integer| integer as f64 == number)?;
                    if number.abs() > MAX_SAFE_INTEGER {
                        SAW_HUGE_NUMBER.store(true, Relaxed);
                        return None;
                    }
                    Some(integer)
                }

                fn write(&self, output: &mut Output) {
                    if (*self as f64).abs() > MAX_SAFE_INTEGER {
                        output.values.push(BIG_INTEGER);
                        return self.to_string().write(output);
                    }
                    (*self as f64).write(output);
                }
            }
        )*};
    }
    integers!(i32 i64 u8 u32 u64 usize);

    impl Wire for char {
        fn read(input: &mut &[u8]) -> Option<Self> {
            String::read(input)?.parse().ok()
        }

        fn write(&self, output: &mut Output) {
            self.to_string().write(output);
        }
    }

    impl Wire for bool {
        fn read(input: &mut &[u8]) -> Option<Self> {
            take_tagged(input, BOOLEAN).map(|byte| byte == [1])
        }

        fn write(&self, output: &mut Output) {
            output.values.extend([BOOLEAN, u8::from(*self)]);
        }
    }

    impl Wire for String {
        fn read(input: &mut &[u8]) -> Option<Self> {
            let count = u32::from_le_bytes(take_tagged(input, STRING)?);
            let bytes = input.get(..2 * count as usize)?;
            *input = &input[bytes.len()..];

            let unit = |at: usize| u16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]);
            let mut text = String::with_capacity(count as usize);
            for letter in char::decode_utf16((0..count as usize).map(unit)) {
                text.push(letter.ok()?);
            }
            Some(text)
        }

        fn write(&self, output: &mut Output) {
            let units = self.encode_utf16().count() as u32;
            output.values.push(STRING);
            output.values.extend(units.to_le_bytes());
            output.text.push_str(self);
        }
    }

    impl<T: Wire> Wire for Vec<T> {
        fn read(input: &mut &[u8]) -> Option<Self> {
            let count = u32::from_le_bytes(take_tagged(input, ARRAY)?);
            let mut items = Vec::with_capacity(count as usize);
            for _ in 0..count {
                items.push(T::read(input)?);
            }
            Some(items)
        }

        fn write(&self, output: &mut Output) {
            output.values.push(ARRAY);
            output.values.extend((self.len() as u32).to_le_bytes());
            self.iter().for_each(|item| item.write(output));
        }
    }
}
