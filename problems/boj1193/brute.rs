//! Counts off whole diagonals, one at a time. O(sqrt X).

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut step: u32 = input.trim().parse().unwrap();
    let mut diagonal = 1;
    while step > diagonal {
        step -= diagonal;
        diagonal += 1;
    }
    match diagonal % 2 {
        0 => println!("{step}/{}", diagonal + 1 - step),
        _ => println!("{}/{step}", diagonal + 1 - step),
    }
}
