//! boj1: <https://www.acmicpc.net/problem/1>

fn solve(input: &mut Input, out: &mut Output) {
    let n: i64 = input.read::<i64>().min(8);
    writeln!(out, "{n}").unwrap();
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let tokens = text.trim_start_matches('\u{feff}').split_ascii_whitespace();

    let mut out = Output::new(std::io::stdout());
    solve(&mut Input(tokens), &mut out);
    out.flush().unwrap();
}

use std::io::Write as _;
type Output = std::io::BufWriter<std::io::Stdout>;
struct Input<'a>(std::str::SplitAsciiWhitespace<'a>);

#[allow(dead_code)]
impl<'a> Input<'a> {
    fn token(&mut self) -> &'a str {
        self.0.next().expect("the input ran out")
    }

    fn at_end(&self) -> bool {
        self.0.clone().next().is_none()
    }

    fn read<T: std::str::FromStr>(&mut self) -> T {
        let token = self.token();
        match token.parse() {
            Ok(value) => value,
            Err(_) => panic!("cannot read {token}"),
        }
    }

    fn vec<T: std::str::FromStr>(&mut self, count: usize) -> Vec<T> {
        (0..count).map(|_| self.read()).collect()
    }
}
