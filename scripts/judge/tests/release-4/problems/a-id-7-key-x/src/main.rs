//! a-id-7-key-x: <https://a.example/problem?id=7&key=x>

fn main() {
    std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap();
}
