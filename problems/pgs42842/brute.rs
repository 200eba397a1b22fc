//! Tries every height of the yellow rectangle, lowest first. O(yellow).

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tiles = input.split_whitespace().map(|n| n.parse::<i32>().unwrap());
    let (brown, yellow) = (tiles.next().unwrap(), tiles.next().unwrap());
    let fits = |rows: &i32| yellow % rows == 0 && 2 * (rows + yellow / rows) + 4 == brown;
    let rows = (1..=yellow).find(fits).unwrap();
    println!("[{}, {}]", yellow / rows + 2, rows + 2);
}
