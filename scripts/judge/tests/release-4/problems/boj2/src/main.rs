//! boj2, 아무 수: <https://www.acmicpc.net/problem/2>

fn main() {
    std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap();
}
