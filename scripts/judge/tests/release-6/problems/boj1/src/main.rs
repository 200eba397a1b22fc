fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: i64 = input.split_whitespace().next().unwrap().parse().unwrap();
    println!("{}", n.min(8));
}
