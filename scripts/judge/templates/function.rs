fn main() {
    harness::run(solution);
}

/// Reads the arguments as JSON and prints the result. It follows any signature made of the
/// types that `run` lists, so there is nothing to edit here.
mod harness {
    use std::any::type_name;
    use std::io::Write;

    pub fn run<Arguments, S>(solution: S)
    where
        S: Solution<Arguments>, // Use only i32 i64 u8 u32 u64 usize f64 bool char String, and Vec.
    {
        let text = std::io::read_to_string(std::io::stdin());
        let text = text.unwrap_or_else(|error| fail(format!("cannot read the input: {error}")));

        let output = solution.call(&mut text.trim_start_matches('\u{feff}')) + "\n";
        let written = std::io::stdout().write_all(output.as_bytes());
        written.unwrap_or_else(|error| fail(format!("cannot write the result: {error}")));
    }

    fn fail(message: String) -> ! {
        eprintln!("{message}");
        std::process::exit(1)
    }

    fn skip<'a>(input: &mut &'a str) -> &'a str {
        *input = input.trim_start_matches([' ', '\t', '\r', '\n', ',']);
        input
    }

    fn argument<T: Json>(input: &mut &str, count: &mut usize) -> T {
        *count += 1;
        let is_missing = skip(input).is_empty();

        T::read(input).unwrap_or_else(|| {
            let fault = if is_missing { "missing" } else { "wrong" };
            let kind = type_name::<T>();
            fail(format!("argument {count} is {fault}: want {kind}"))
        })
    }

    pub trait Solution<Arguments> {
        fn call(self, input: &mut &str) -> String;
    }

    // Implements `Solution` for functions of 12 arguments, then of one fewer, and so on down to none.
    // Each `call` reads the arguments in order, calls the function, and writes its result.
    macro_rules! solutions {
        ($($kind:ident)*) => {
            impl<S: Fn($($kind),*) -> R, R: Json, $($kind: Json),*> Solution<($($kind,)*)> for S {
                #[allow(non_snake_case, unused_mut)]
                fn call(self, input: &mut &str) -> String {
                    let (mut count, mut output) = (0, String::new());
                    $(let $kind = argument(input, &mut count);)*
                    if !skip(input).is_empty() {
                        fail(format!("argument {} is one too many", count + 1));
                    }
                    self($($kind),*).write(&mut output);
                    output
                }
            }
            solutions!(@fewer $($kind)*);
        };
        (@fewer $($first:ident $($rest:ident)*)?) => { $(solutions!($($rest)*);)? };
    }
    solutions!(A B C D E F G H I J K L);

    pub trait Json: Sized {
        fn read(input: &mut &str) -> Option<Self>;
        fn write(&self, output: &mut String);
    }

    macro_rules! scalars {
        ($($kind:ty)*) => {$(
            impl Json for $kind {
                fn read(input: &mut &str) -> Option<Self> {
                    let word = skip(input).split([' ', '\t', '\r', '\n', ',', ']']).next()?;
                    *input = &input[word.len()..];
                    word.parse().ok()
                }

                fn write(&self, output: &mut String) {
                    output.push_str(&format!("{self:?}"));
                }
            }
        )*};
    }
    scalars!(i32 i64 u8 u32 u64 usize f64 bool);

    impl Json for char {
        fn read(input: &mut &str) -> Option<Self> {
            String::read(input)?.parse().ok()
        }

        fn write(&self, output: &mut String) {
            self.to_string().write(output);
        }
    }

    impl Json for String {
        fn read(input: &mut &str) -> Option<Self> {
            let mut letters = skip(input).strip_prefix('"')?.chars();

            // JSON's escapes are UTF-16 units, and it takes two of them to write an emoji.
            let mut units = Vec::new();
            loop {
                match letters.next()? {
                    '"' => break,
                    '\\' => units.push(escaped_unit(&mut letters)?),
                    letter => units.extend_from_slice(letter.encode_utf16(&mut [0; 2])),
                }
            }

            *input = letters.as_str();
            String::from_utf16(&units).ok()
        }

        fn write(&self, output: &mut String) {
            output.push('"');
            for letter in self.chars() {
                match letter {
                    '"' => output.push_str("\\\""),
                    '\\' => output.push_str("\\\\"),
                    '\n' => output.push_str("\\n"),
                    '\t' => output.push_str("\\t"),
                    '\0'..='\x1f' => output.push_str(&format!("\\u{:04x}", letter as u32)),
                    _ => output.push(letter),
                }
            }
            output.push('"');
        }
    }

    /// Reads what follows a backslash.
    fn escaped_unit(letters: &mut std::str::Chars) -> Option<u16> {
        let letter = match letters.next()? {
            'n' => '\n',
            't' => '\t',
            'r' => '\r',
            'b' => '\x08',
            'f' => '\x0c',
            itself @ ('"' | '\\' | '/') => itself,
            'u' => {
                let hex: String = letters.take(4).collect();
                return u16::from_str_radix(&hex, 16).ok();
            }
            _ => return None,
        };
        Some(letter as u16)
    }

    impl<T: Json> Json for Vec<T> {
        fn read(input: &mut &str) -> Option<Self> {
            *input = skip(input).strip_prefix('[')?;
            let mut items = Vec::new();
            while !skip(input).starts_with(']') {
                items.push(T::read(input)?);
            }
            *input = &input[1..];
            Some(items)
        }

        fn write(&self, output: &mut String) {
            output.push('[');
            for (index, item) in self.iter().enumerate() {
                output.push_str(if index == 0 { "" } else { ", " });
                item.write(output);
            }
            output.push(']');
        }
    }
}
