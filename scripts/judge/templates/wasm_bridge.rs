/// Appended to a function problem's source to call `solution` from submission.js.
///
/// A value crosses as a tag byte and then, little-endian: an f64; one byte for a boolean; or a
/// u32 count and that many UTF-16 units or values.
mod judge_wasm_bridge {
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

    const NUMBER: u8 = 0;
    const BOOLEAN: u8 = 1;
    const STRING: u8 = 2;
    const ARRAY: u8 = 3;
    /// Beyond this a JavaScript number may be a neighbouring integer, rounded.
    const MAX_SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;
    /// Set when an argument is refused only because it is beyond that.
    static SAW_HUGE_NUMBER: AtomicBool = AtomicBool::new(false);

    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        fn write_arguments(to: *mut u8);
        fn read_result(from: *const u8);
        fn throw_error(message: *const u8) -> !;
    }

    #[unsafe(no_mangle)]
    extern "C" fn judge_call(argument_bytes: usize) {
        std::panic::set_hook(Box::new(|panic| fail(panic.to_string())));
        let mut input = vec![0; argument_bytes];
        // SAFETY: the host writes as many bytes as it has just announced.
        unsafe { write_arguments(input.as_mut_ptr()) };
        let result = Solution::call(super::solution, &mut &input[..]);
        // SAFETY: the host reads one whole value, which is what `result` holds.
        unsafe { read_result(result.as_ptr()) };
    }

    fn fail(message: String) -> ! {
        let message = encode(&message);
        // SAFETY: as for `read_result`.
        unsafe { throw_error(message.as_ptr()) }
    }

    fn encode(value: &impl Wire) -> Vec<u8> {
        let mut output = Vec::new();
        value.write(&mut output);
        output
    }

    fn take<const N: usize>(input: &mut &[u8]) -> Option<[u8; N]> {
        let bytes = input.get(..N)?.try_into().ok()?;
        *input = &input[N..];
        Some(bytes)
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
        fn call(self, input: &mut &[u8]) -> Vec<u8>;
    }

    macro_rules! solutions {
        ($($kind:ident)*) => {
            impl<S: Fn($($kind),*) -> R, R: Wire, $($kind: Wire),*> Solution<($($kind,)*)> for S {
                #[allow(non_snake_case, unused_mut)]
                fn call(self, input: &mut &[u8]) -> Vec<u8> {
                    let mut count = 0;
                    $(let $kind = argument(input, &mut count);)*
                    if !input.is_empty() {
                        fail(format!("argument {} is one too many", count + 1));
                    }
                    encode(&self($($kind),*))
                }
            }
            solutions!(@fewer $($kind)*);
        };
        (@fewer $($first:ident $($rest:ident)*)?) => { $(solutions!($($rest)*);)? };
    }
    solutions!(A B C D E F G H I J K L);

    trait Wire: Sized {
        fn read(input: &mut &[u8]) -> Option<Self>;
        fn write(&self, output: &mut Vec<u8>);
    }

    impl Wire for f64 {
        fn read(input: &mut &[u8]) -> Option<Self> {
            take_tagged(input, NUMBER).map(f64::from_le_bytes)
        }

        fn write(&self, output: &mut Vec<u8>) {
            output.push(NUMBER);
            output.extend_from_slice(&self.to_le_bytes());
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

                fn write(&self, output: &mut Vec<u8>) {
                    if (*self as f64).abs() > MAX_SAFE_INTEGER {
                        fail(format!("the result {self} is past 2^53, so JavaScript would round it"));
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

        fn write(&self, output: &mut Vec<u8>) {
            self.to_string().write(output);
        }
    }

    impl Wire for bool {
        fn read(input: &mut &[u8]) -> Option<Self> {
            take_tagged(input, BOOLEAN).map(|byte| byte == [1])
        }

        fn write(&self, output: &mut Vec<u8>) {
            output.extend_from_slice(&[BOOLEAN, u8::from(*self)]);
        }
    }

    impl Wire for String {
        fn read(input: &mut &[u8]) -> Option<Self> {
            let count = u32::from_le_bytes(take_tagged(input, STRING)?);
            let units = (0..count).map_while(|_| take(input).map(u16::from_le_bytes));
            char::decode_utf16(units).map(Result::ok).collect()
        }

        fn write(&self, output: &mut Vec<u8>) {
            output.push(STRING);
            output.extend_from_slice(&(self.encode_utf16().count() as u32).to_le_bytes());
            output.extend(self.encode_utf16().flat_map(u16::to_le_bytes));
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

        fn write(&self, output: &mut Vec<u8>) {
            output.push(ARRAY);
            output.extend_from_slice(&(self.len() as u32).to_le_bytes());
            self.iter().for_each(|item| item.write(output));
        }
    }
}
