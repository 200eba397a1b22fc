#[path = "../../../scripts/library/mod.rs"]
mod lib;

fn main() {
    println!("{}", lib::answer::ANSWER);
}
