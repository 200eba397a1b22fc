//! Decides whether an output is right. It is called as `checker INPUT OUTPUT ANSWER`.

use std::{env, fs, process};

/// `answer` is one right output, or is empty if the case has none.
/// `output` can be anything, so return `Err` for nonsense, and do not panic.
#[allow(unreachable_code, unused_variables)]
fn check(input: &str, output: &str, answer: &str) -> Result<(), String> {
    todo!("write the checker: put the problem's rule below, and delete this line");

    if lines(output) != lines(answer) {
        return Err("it differs from the answer".into());
    }
    Ok(())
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
