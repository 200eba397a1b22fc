fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}  ", input.trim());
}
