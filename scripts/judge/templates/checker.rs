//! Decides whether an output is right. It is called as `checker INPUT OUTPUT ANSWER`.

use std::{any::type_name, env, fs, process, str};

/// `answer` is one right output, or is empty if the case has none.
/// `output` can be anything, so return `Err` for nonsense, and do not panic. To read it:
///
/// ```
/// let n: usize = Tokens::of(input).read().unwrap();
/// let mut printed = Tokens::of(output);
/// let numbers: Vec<i64> = (0..n).map(|_| printed.read()).collect::<Result<_, _>>()?;
/// printed.end()?;
/// ```
#[allow(unreachable_code, unused_variables)]
fn check(input: &str, output: &str, answer: &str) -> Result<(), String> {
    todo!("write the checker: put the problem's rule below, and delete this line");

    if lines(output) != lines(answer) {
        return Err("it differs from the answer".into());
    }
    Ok(())
}

/// The words of a text. With `?`, a missing, malformed or extra one rejects the output.
struct Tokens<'a>(str::SplitAsciiWhitespace<'a>);

#[allow(dead_code)]
impl<'a> Tokens<'a> {
    fn of(text: &'a str) -> Self {
        Self(text.split_ascii_whitespace())
    }

    fn read<T: str::FromStr>(&mut self) -> Result<T, String> {
        let token = self.0.next().ok_or("it ends too early")?;
        let complaint = |_| format!("expected {}, found {token:.40}", type_name::<T>());
        token.parse().map_err(complaint)
    }

    fn end(mut self) -> Result<(), String> {
        match self.0.next() {
            Some(token) => Err(format!("expected the end, found {token:.40}")),
            None => Ok(()),
        }
    }
}

/// Baekjoon forgives one space at the end of a line.
fn lines(text: &str) -> Vec<&str> {
    text.lines()
        .map(|line| line.strip_suffix(' ').unwrap_or(line))
        .collect()
}

fn read_argument(number: usize) -> String {
    let path = env::args_os().nth(number).expect("three files are given");
    String::from_utf8_lossy(&fs::read(path).expect("the file can be read")).into()
}

fn main() {
    if let Err(cause) = check(&read_argument(1), &read_argument(2), &read_argument(3)) {
        println!("{cause}");
        process::exit(1);
    }
}
