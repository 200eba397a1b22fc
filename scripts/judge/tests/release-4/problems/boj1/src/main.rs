//! boj1, 되풀이: <https://www.acmicpc.net/problem/1>

fn main() {
    std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap();
}
