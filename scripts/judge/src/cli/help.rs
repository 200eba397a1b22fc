//! The text of `--help`.

use super::{Command, Flag, Operands};

pub fn overview(commands: &[Command]) -> String {
    let mut list = String::new();
    for Command { name, summary, .. } in commands {
        list += &format!("  {name:<7} {summary}\n");
    }

    format!(
        "Judges Rust solutions to Baekjoon and Programmers problems.\n\n\
         Usage: judge COMMAND [--help], or judge --version\n\n{list}\n\
         An ID is boj1193, BOJ1193, 1193, the problem's URL in quotes, or a path to its folder.\n\
         Inside a problem's folder you can leave it out. Elsewhere, run, copy, add, import and stress\n\
         then use the problem that the last command used.\n\
         Exit status: 0 all well, 1 the solution failed, 2 the runner is UNSURE or could not do its job."
    )
}

pub fn page(command: &Command) -> String {
    let Command { summary, details, .. } = command;
    let mut page = format!("{summary}.\n\nUsage: judge {}\n\n{details}\n", usage(command));

    for Flag { usage, help } in command.flags {
        page += &format!("\n  {usage:<16} {help}");
    }
    page.trim_end().into()
}

pub fn usage(command: &Command) -> String {
    let mut words = vec![command.name.to_owned()];

    match command.operands {
        Operands::UpTo(names) => words.extend(names.iter().map(|name| format!("[{name}]"))),
        Operands::AnyNumberOf(name) => words.push(format!("[{name}...]")),
    }
    words.extend(command.flags.iter().map(|flag| format!("[{}]", flag.usage)));
    words.join(" ")
}
