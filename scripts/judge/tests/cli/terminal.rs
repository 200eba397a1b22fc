//! What differs on a terminal, tried on a real pseudo-terminal.

use crate::support::*;
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{FromRawFd, OwnedFd};
use std::process::{Child, Command};
use std::sync::{Arc, Mutex};

extern "C" {
    fn openpty(ours: &mut i32, theirs: &mut i32, name: usize, modes: usize, size: usize) -> i32;
}

struct Terminal {
    keyboard: File,
    screen: Arc<Mutex<Vec<u8>>>,
    child: Child,
}

impl Terminal {
    fn start(command: &mut Command) -> Self {
        let mut ends = (0, 0);
        // SAFETY: both references are valid, and the call gives us the two descriptors.
        let (keyboard, theirs) = unsafe {
            assert_eq!(openpty(&mut ends.0, &mut ends.1, 0, 0, 0), 0);
            (File::from_raw_fd(ends.0), OwnedFd::from_raw_fd(ends.1))
        };
        command
            .stdin(theirs.try_clone().unwrap())
            .stdout(theirs.try_clone().unwrap())
            .stderr(theirs);
        let screen = Arc::<Mutex<Vec<u8>>>::default();
        let shown = screen.clone();
        let mut output = keyboard.try_clone().unwrap();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut buffer) {
                shown.lock().unwrap().extend(&buffer[..count]);
            }
        });
        Self { keyboard, screen, child: command.env("TERM", "xterm").spawn().unwrap() }
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.screen.lock().unwrap()).into()
    }

    fn shows(&mut self, text: &str) -> &mut Self {
        eventually(&format!("it showed {text:?}"), || self.text().contains(text));
        self
    }

    fn types(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        self.child.wait().unwrap();
    }
}

#[test]
fn colour_is_for_a_terminal_without_no_color() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");
    Terminal::start(workspace.command("test").env_remove("NO_COLOR"))
        .shows("\x1b[32mpassed\x1b[0m");
    let plain =
        Terminal::start(workspace.command("test").env("NO_COLOR", "1")).shows("1 AC").text();
    assert!(!plain.contains("\x1b[0m"), "{plain:?}");
    Run::of(workspace.command("test").env_remove("NO_COLOR")).exits(0).omits("\x1b");
}

#[test]
fn run_waits_for_typing_and_answers_line_by_line() {
    let source = r#"fn main() { for line in std::io::stdin().lines().take(2) { println!("<{}>", line.unwrap()) } }"#;
    let workspace = Workspace::with(source, "time-limit-ms = 100");
    let mut terminal = Terminal::start(&mut workspace.command("run 1"));
    terminal.shows("Ctrl-D").types("가\n").shows("<가>");
    // Past the wall limit of 1200 ms.
    std::thread::sleep(std::time::Duration::from_millis(1500));
    terminal.types("b\n").shows("<b>").shows(" MB");
    assert!(terminal.child.wait().unwrap().success());
}

#[test]
fn add_asks_for_the_input_and_then_the_answer() {
    let workspace = Workspace::with(ECHO, "");
    let mut terminal = Terminal::start(&mut workspace.command("add 1"));
    terminal.shows("the input; Ctrl-D").types("1\n2\n\x04").shows("the answer").types("3\n\x04");
    terminal.shows("saved");
    assert_eq!(workspace.read("testcases/boj1/custom-1.in"), "1\n2\n");
    assert_eq!(workspace.read("testcases/boj1/custom-1.out"), "3\n");
}

#[test]
fn add_does_not_ask_for_a_files_answer_that_a_brute_gives() {
    let workspace = Workspace::with(ECHO, "");
    workspace.write("in.txt", "7");
    Terminal::start(&mut workspace.command("add 1 in.txt"))
        .shows("the answer")
        .types("7\n\x04")
        .shows("saved");

    workspace.write("in.txt", "9");
    workspace.write("problems/boj1/brute.rs", ECHO);
    Terminal::start(&mut workspace.command("add 1 in.txt")).shows("saved");
    assert_eq!(workspace.read("testcases/boj1/custom-2.out"), "9\n");
}

#[test]
fn an_overflow_on_what_was_typed_is_found_too() {
    let workspace =
        Workspace::with(&program("println!(\"<{}>\", input.parse::<u8>().unwrap() * 2);"), "");
    let mut terminal = Terminal::start(&mut workspace.command("run 1"));

    terminal.shows("Ctrl-D").types("200\n\x04").shows("<144>").shows("multiply with overflow");
    assert_eq!(terminal.child.wait().unwrap().code(), Some(2));
}

#[test]
fn watching_clears_the_screen_before_a_run() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");
    let text = Terminal::start(&mut workspace.command("test --watch")).shows("watching").text();
    assert!(text.starts_with("\x1b[H\x1b[2J"), "{text:?}");
}

#[test]
fn watching_takes_letters_for_the_problem_that_it_judged_last() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");
    workspace.problem("boj2", ECHO, "");
    workspace.case_of("boj2", "1", "1", "1");
    workspace.script("bin/xclip", "cat >copied");
    let mut command = workspace.command("test --watch");
    let mut terminal = Terminal::start(command.env("PATH", workspace.path_with_bin()));

    terminal.shows("run 1").shows("for boj2");
    workspace.write("problems/boj1/src/main.rs", format!("// saved\n{ECHO}"));
    terminal.shows("run 2").shows("for boj1");

    // The command gets every line after its letter, and the next run leaves its words on the screen.
    terminal.types("x\na\nq\n\x04").shows("the answer").types("q\n\x04").shows("run 3");
    assert_eq!(workspace.read("testcases/boj1/custom-1.in"), "q\n");
    assert_eq!(terminal.text().matches("\x1b[2J").count(), 2);

    terminal.types("ㅊ\nq\n");
    assert!(terminal.child.wait().unwrap().success());
    assert!(workspace.read("copied").contains("// saved"));
}

#[test]
fn watching_goes_on_after_a_ctrl_c_in_stress_but_not_after_its_own() {
    use std::os::unix::process::CommandExt;

    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");
    workspace.write("problems/boj1/brute.rs", ECHO);
    workspace.write("problems/boj1/generator.rs", "fn main() { print!(\"3\") }");
    let mut terminal = Terminal::start(workspace.command("test --watch").process_group(0));
    let group = format!("kill -INT -{}", terminal.child.id());
    let press_ctrl_c = || _ = Run::of(Command::new("sh").args(["-c", &group])).exits(0);

    terminal.shows("watching").types("s\n").shows("compiling");
    press_ctrl_c();
    eventually("it watches again", || terminal.text().matches("watching").count() == 2);
    workspace.case("2", "2", "2");
    terminal.shows("run 2");

    press_ctrl_c();
    terminal.child.wait().unwrap();
}

#[test]
fn an_enter_after_the_input_is_no_part_of_the_answer() {
    let workspace = Workspace::with(ECHO, "");
    let mut terminal = Terminal::start(&mut workspace.command("add 1"));
    terminal.shows("the input").types("1\n\x04\n").shows("the answer").types(" 3\n\n4\n\x04");

    terminal.shows("left out the empty line").shows("saved");
    assert_eq!(workspace.read("testcases/boj1/custom-1.out"), " 3\n\n4\n");
}

#[test]
fn a_line_that_the_terminal_may_have_cut_is_never_saved() {
    let workspace = Workspace::with(ECHO, "");
    let too_long = format!("1\n{}\n\x04", "1".repeat(5000));
    let longest = format!("{}\n", "1".repeat(4094));

    for (command, advice) in
        [("add 1", "add boj1 FILE"), ("import 1 -", "as a file"), ("run 1", "as a FILE")]
    {
        let mut terminal = Terminal::start(&mut workspace.command(command));
        terminal.types(&too_long).shows("line 2 is so long").shows(advice);
        assert_eq!(terminal.child.wait().unwrap().code(), Some(2));
    }
    assert_eq!(workspace.names("testcases/boj1"), [""; 0]);

    let mut terminal = Terminal::start(&mut workspace.command("add 1"));
    terminal.types(&longest).types("\x04").shows("the answer").types(&too_long).shows("so long");
    assert_eq!(workspace.names("testcases/boj1"), ["custom-1.in"]);
    assert_eq!(workspace.read("testcases/boj1/custom-1.in"), longest);
}

#[test]
fn on_a_terminal_import_reads_the_clipboard() {
    let workspace = Workspace::with(ECHO, "");
    workspace.script(
        "bin/xclip",
        "echo '<pre id=sample-input-1>1</pre><pre id=sample-output-1>2</pre>'",
    );

    Terminal::start(workspace.command("import 1").env("PATH", workspace.path_with_bin()))
        .shows("saved");
    assert_eq!(workspace.read("testcases/boj1/sample-1.out"), "2\n");
}
