//! Plays the judge's side of the dialogue. It is called as `interactor INPUT`.

use std::{env, fs, io, process};

/// `input` is the case, such as a secret number. What `println!` prints goes to the solution.
fn play(input: &str) -> Result<(), String> {
    println!("{}", input.trim());
    let reply = read_reply()?;

    // Return `Err` for a wrong reply or for too many, and `Ok(())` when the solution has won.
    todo!("write the interactor; the reply was {reply}")
}

/// The solution's next line.
fn read_reply() -> Result<String, String> {
    match io::stdin().lines().next() {
        Some(Ok(line)) => Ok(line.trim().into()),
        _ => Err("the solution gave no reply".into()),
    }
}

fn main() {
    let path = env::args_os().nth(1).expect("the input file is given");
    let input = fs::read_to_string(path).expect("the input can be read");

    if let Err(cause) = play(&input) {
        eprintln!("{cause}");
        process::exit(1);
    }
}
