use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

/// Prints its input back, so that one build can give any output.
pub const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

/// A statement that runs into any time limit, and leaves its core to other tests meanwhile.
pub const HANGS: &str = "loop { std::thread::park() }";

pub const TINY: &str = include_str!("../../templates/tiny.rs");
pub const DEFAULT: &str = include_str!("../../templates/default.rs");
pub const FAST: &str = include_str!("../../templates/fast.rs");

pub struct Workspace {
    pub root: PathBuf,
}

pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

/// For a heavy test that is not about time, so that a slow machine passes it too.
pub const UNHURRIED: &str = "time-limit-ms = 20000";

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().into()
}

/// A program whose `main` has all of stdin as `input`, trimmed.
pub fn program(body: &str) -> String {
    format!(
        "fn main() {{ let text = std::io::read_to_string(std::io::stdin()).unwrap(); \
         let input = text.trim();\n{body}\n}}\n"
    )
}

/// A whole program: this `solve`, and the rest from the template.
pub fn with_solve(template: &str, solve: &str) -> String {
    format!("{solve}\n{template}")
}

/// A seeded random source.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }
}

pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60), "it never happened that {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub fn feed(command: &mut Command, input: &[u8]) -> Run {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap().into()
    })
}

impl Workspace {
    /// A folder with nothing in it. Every test's path has a space and Hangul.
    pub fn bare() -> Self {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let name =
            format!("judge 문제 {}-{}", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        let root = std::env::temp_dir().join(name);
        fs::create_dir(&root).unwrap();
        Self { root }
    }

    pub fn new() -> Self {
        let workspace = Self::bare();
        workspace
            .write("Cargo.toml", "[workspace]\nmembers = [\"problems/*\"]\nresolver = \"2\"\n");
        fs::create_dir(workspace.path("problems")).unwrap();
        workspace
    }

    /// With one problem, boj1.
    pub fn with(source: &str, settings: &str) -> Self {
        let workspace = Self::new();
        workspace.problem("boj1", source, settings);
        workspace
    }

    pub fn problem(&self, id: &str, source: &str, settings: &str) {
        self.write(&format!("problems/{id}/src/main.rs"), source);
        self.settings(id, settings);
    }

    /// Makes pgs1 from the template, with this in place of its `solution`.
    pub fn function(&self, solution: &str) {
        let harness = include_str!("../../templates/function.rs");
        self.problem("pgs1", &format!("{solution}\n{harness}"), "");
    }

    pub fn settings(&self, id: &str, settings: &str) {
        let package =
            format!("[package]\nname = \"{id}\"\nversion = \"0.1.0\"\nedition = \"2021\"\n");
        self.write(
            &format!("problems/{id}/Cargo.toml"),
            format!("{package}[package.metadata.judge]\n{settings}\n"),
        );
    }

    pub fn case(&self, name: &str, input: impl AsRef<[u8]>, answer: impl AsRef<[u8]>) {
        self.case_of("boj1", name, input, answer);
    }

    pub fn case_of(&self, id: &str, name: &str, input: impl AsRef<[u8]>, answer: impl AsRef<[u8]>) {
        self.write(&format!("testcases/{id}/{name}.in"), input);
        self.write(&format!("testcases/{id}/{name}.out"), answer);
    }

    /// Its condition has the three files' texts, trimmed, as `input`, `output` and `answer`.
    pub fn checker(&self, folder: &str, accepts: &str) {
        let source = format!(
            "#![allow(unused)] fn main() {{ let [input, output, answer] = [1, 2, 3].map(|at| \
             std::fs::read_to_string(std::env::args().nth(at).unwrap()).unwrap().trim().to_owned());\n\
             std::process::exit(if {accepts} {{ 0 }} else {{ 1 }}) }}"
        );
        self.write(&format!("{folder}/checker.rs"), source);
    }

    /// Takes the `todo!` out of a starter, as a user who wants no other change does.
    pub fn fill_in(&self, path: &str) {
        let text = self.read(path);
        self.write(
            path,
            text.split_inclusive('\n').filter(|line| !line.contains("todo!")).collect::<String>(),
        );
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.root.join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    #[cfg(unix)]
    pub fn script(&self, path: &str, body: &str) {
        // Written by another process: a file that we held open while a test forked could not run.
        let mut shell = Command::new("sh");
        shell
            .args(["-c", "mkdir -p \"${0%/*}\" && cat >\"$0\" && chmod +x \"$0\""])
            .arg(self.path(path));
        feed(&mut shell, format!("#!/bin/sh\n{body}\n").as_bytes()).exits(0);
    }

    /// The PATH, with this workspace's bin/ first.
    #[cfg(unix)]
    pub fn path_with_bin(&self) -> String {
        format!("{}:{}", self.path("bin").display(), std::env::var("PATH").unwrap())
    }

    /// Without the file in which the runner keeps its doubts.
    pub fn names(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.retain(|name| name != ".doubts");
        names.sort();
        names
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_judge"));
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.root)
            .env_remove("JUDGE_WORKSPACE");
        command
    }

    pub fn cargo(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO"));
        command.args(arguments.split(' ')).current_dir(&self.root).env_remove("CARGO_TARGET_DIR");
        command
    }

    pub fn judge(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }

    /// What boj1 prints when rustc builds it from its own files.
    pub fn output_without_bundling(&self) -> String {
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2021", "--crate-name=Main", "problems/boj1/src/main.rs"]);
        Run::of(rustc.current_dir(&self.root)).exits(0);
        Run::of(&mut Command::new(self.path("Main"))).exits(0).stdout.clone()
    }

    /// The verdicts of `judge test`, in order.
    pub fn verdicts(&self) -> String {
        self.judge("test --json").field("verdict").join(" ")
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.root);
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        Self {
            code: output.status.code().unwrap_or(-1),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    #[track_caller]
    pub fn exits(&self, code: i32) -> &Self {
        assert_eq!(self.code, code, "\n{}{}", self.stdout, self.stderr);
        self
    }

    /// A verdict does not match inside another, as RE would in UNSURE.
    #[track_caller]
    pub fn prints(&self, text: &str) -> &Self {
        let is_capital = |letter: char| letter.is_ascii_uppercase();
        let is_inside_a_verdict =
            |at: usize| text.starts_with(is_capital) && self.stdout[..at].ends_with(is_capital);
        assert!(
            self.stdout.match_indices(text).any(|(at, _)| !is_inside_a_verdict(at)),
            "no {text:?} on stdout:\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn complains(&self, text: &str) -> &Self {
        assert!(
            self.stderr.contains(text),
            "no {text:?} on stderr:\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn omits(&self, text: &str) -> &Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert!(!all.contains(text), "{text:?} in:\n{all}");
        self
    }

    /// The whole number that follows this text on stdout.
    #[track_caller]
    pub fn number_after(&self, text: &str) -> u64 {
        let (_, rest) = self.prints(text).stdout.split_once(text).unwrap();
        rest.trim_start()
            .split(|letter: char| !letter.is_ascii_digit())
            .next()
            .unwrap()
            .parse()
            .unwrap()
    }

    /// One field of each line of `--json`.
    pub fn field(&self, name: &str) -> Vec<String> {
        let value = |line: &str| {
            let rest = line.split_once(&format!("\"{name}\":")).unwrap().1;
            rest.split([',', '}']).next().unwrap().trim_matches('"').to_owned()
        };
        self.stdout.lines().map(value).collect()
    }
}
