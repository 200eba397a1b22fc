//! Tolerances, checkers and interactors, set up from the manual's own examples.

use crate::support::*;

const MANUAL: &str = include_str!("../../../docs/special-judges.md");

/// The code block that follows the file's name.
fn example(path: &str) -> &'static str {
    let fenced = MANUAL.split_once(&format!("`{path}`\n```")).unwrap().1;
    fenced.split_once('\n').unwrap().1.split_once("```").unwrap().0
}

fn from_manual(id: &str, files: &[&str]) -> Workspace {
    let workspace = Workspace::new();
    workspace.problem(id, "", "time-limit-ms = 300");
    for path in files
        .iter()
        .map(|file| format!("problems/{id}/{file}"))
        .chain([format!("testcases/{id}/1.in")])
    {
        workspace.write(&path, example(&path));
    }
    workspace
}

fn try_main(workspace: &Workspace, id: &str, body: &str) -> Run {
    workspace.write(&format!("problems/{id}/src/main.rs"), format!("fn main() {{ {body} }}"));
    workspace.judge("test")
}

#[test]
fn a_tolerance_accepts_near_decimals_and_a_hint_offers_it() {
    let workspace = from_manual("divide", &["Cargo.toml"]);
    workspace.write("testcases/divide/1.out", example("testcases/divide/1.out"));
    let printing =
        |number: &str| try_main(&workspace, "divide", &format!("println!(\"{number}\")"));
    printing("0.3333333").exits(0);
    for wrong in ["0.333", "NaN", "0.3333333 0"] {
        printing(wrong).exits(1).prints("1 WA").omits("hint");
    }
    workspace.settings("divide", "");
    printing("0.3333333").exits(1).prints("1 WA").prints("float-tolerance");
    printing("0.5").exits(1).omits("hint");
}

fn split_is_judged_by(checker: &str) -> Workspace {
    let workspace = from_manual("split", &[checker]);
    try_main(&workspace, "split", r#"println!("3 7")"#).exits(0).prints("1 AC");
    for wrong in ["3 8", "0 10", "ten"] {
        try_main(&workspace, "split", &format!("println!(\"{wrong}\")"))
            .exits(1)
            .prints("1 WA")
            .prints("add up to 10");
    }
    try_main(&workspace, "split", r#"println!("3 7"); panic!()"#).exits(1).prints("1 RE");
    try_main(&workspace, "split", r#"println!("1 9")"#).exits(0);
    workspace
}

#[test]
fn a_rust_checker_decides_and_its_own_faults_are_not_the_solutions() {
    let workspace = split_is_judged_by("checker.rs");
    for (body, cause) in [
        ("panic!(\"oops\")", "the checker, problems/split/checker.rs, failed: panicked at problems/split/checker.rs:1: oops"),
        ("std::process::exit(3)", "exited with code 3"),
        ("oops", "does not compile"),
    ] {
        workspace.write("problems/split/checker.rs", format!("fn main() {{ {body} }}"));
        assert_eq!(workspace.judge("test --json").exits(2).complains(cause).stdout, "");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_python_checker_decides_and_its_exception_is_not_a_wrong_answer() {
    let workspace = split_is_judged_by("checker.py");
    for (script, cause) in [("1 / 0", "ZeroDivisionError"), ("def (", "SyntaxError")] {
        workspace.write("problems/split/checker.py", script);
        workspace
            .judge("test")
            .exits(2)
            .complains("checker.py, failed")
            .complains(cause)
            .omits("WA");
    }
}

#[test]
fn a_checker_gets_clean_copies() {
    let workspace = Workspace::with(r#"fn main() { print!("out\r\n") }"#, "");
    workspace.case("1", "in\n", "\u{feff}answer\r\n");
    let checker = r#"fn main() {
        let paths = || std::env::args().skip(1);
        eprintln!("{:?}", paths().map(|path| std::fs::read_to_string(path).unwrap()).collect::<Vec<_>>());
        paths().for_each(|path| std::fs::write(path, "spoilt").unwrap());
        std::process::exit(2)
    }"#;
    workspace.write("problems/boj1/checker.rs", checker);
    workspace.judge("test").exits(1).prints("1 PE").prints(r#"["in\n", "out\n", "answer\n"]"#);
    assert_eq!(workspace.read("testcases/boj1/1.in"), "in\n");
}

const ASK: &str = "let ask = |guess: i32| { println!(\"{guess}\"); std::io::stdin().lines().next().unwrap().unwrap() };";

#[test]
fn the_side_of_a_dialogue_that_fails_first_decides() {
    let workspace = from_manual("guess", &["interactor.rs"]);
    let solve = example("problems/guess/src/main.rs");
    let templates = [FAST, DEFAULT];
    for template in templates {
        workspace.write("problems/guess/src/main.rs", with_solve(template, solve));
        workspace.judge("test").exits(0).prints("1 AC");
    }
    let unflushed = with_solve(templates[1], &solve.replace("out.flush();", ""));
    workspace.write("problems/guess/src/main.rs", unflushed);
    workspace.judge("test").exits(1).prints("1 TLE").prints("Flush");

    let playing = |body: &str| try_main(&workspace, "guess", &format!("{ASK} {body}"));
    let run = playing("for guess in 1.. { ask(guess); }");
    run.exits(1)
        .prints("1 WA")
        .prints("solution:   7\n        interactor: >")
        .prints("42 was not found")
        .omits("hint");
    playing("ask(1);").prints("1 WA");
    playing("ask(1); std::io::stdin().lines().next();").prints("never sends").omits("Flush");
    playing("loop { println!(\"1\") }").prints("1 WA");
    playing("ask(1); panic!(\"first\")").prints("1 RE").prints("first");
    playing("ask(42); panic!(\"last\")").prints("1 RE");
    playing("ask(42); loop {}").prints("1 TLE");
    playing("ask(42); println!(\"more\")")
        .prints("1 WA")
        .prints("after the interactor had accepted");
    playing("ask(42); println!(\" \")").prints("1 AC");
}

#[test]
fn a_slow_rejection_is_still_a_wrong_answer_and_a_broken_interactor_is_named() {
    let workspace = Workspace::with(
        &format!("fn main() {{ {ASK} ask(1).parse::<u8>().unwrap(); }}"),
        "time-limit-ms = 300",
    );
    workspace.write("testcases/boj1/1.in", "");
    let against = |body: &str| {
        workspace.write("problems/boj1/interactor.rs", format!("fn main() {{ {body} }}"));
        workspace.judge("test")
    };
    let linger = "std::thread::sleep(std::time::Duration::from_millis(20));";
    against(&format!(
        "std::io::stdin().lines().next(); println!(\"no\"); {linger} std::process::exit(1)"
    ))
    .exits(1)
    .prints("1 WA");
    against("panic!()").exits(2).complains("the interactor, problems/boj1/interactor.rs, failed");
    against("loop {}").exits(2).complains("interactor.rs, failed: over the time limit");
}

#[test]
fn a_slow_dialogue_is_not_blocked_and_a_flood_is_not_told_to_flush() {
    let source = format!("fn main() {{ {ASK} for _ in 0..5000 {{ ask(1); }} }}");
    let workspace = Workspace::with(&source, "time-limit-ms = 400");
    workspace.write("testcases/boj1/1.in", "");
    // Its pauses add up to more than the wall limit of 1800 ms.
    let interactor = "fn main() { let mut code = 1; for _ in std::io::stdin().lines() { code = 0; \
        std::thread::sleep(std::time::Duration::from_micros(350)); println!(\"{:99}\", 0); } std::process::exit(code) }";
    workspace.write("problems/boj1/interactor.rs", interactor);
    workspace.judge("test").exits(0);
    let run = try_main(&workspace, "boj1", "loop { println!(\"{:999}\", 1) }");
    run.exits(1).prints("1 TLE").prints("more than the interactor reads").omits("Flush");
}

#[test]
fn stress_plays_against_an_interactor() {
    let workspace = from_manual("guess", &["interactor.rs"]);
    let generator = "fn main() { println!(\"{}\", std::env::args().nth(2).unwrap()) }";
    workspace.write("problems/guess/generator.rs", generator);
    try_main(&workspace, "guess", &format!("{ASK} (1..).find(|&guess| ask(guess) == \"=\");"));
    workspace.judge("stress guess --runs 20").exits(0).omits("warning");
    workspace.judge("stress guess --seed 1").exits(1).prints("8 was not found");
    assert_eq!(workspace.read("testcases/guess/stress-1.in"), "8\n");
}

#[test]
#[ignore = "needs Python"]
fn a_python_helper_may_end_in_a_thread_and_import_a_file_beside_it() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");
    workspace.write("problems/boj1/rules.py", "WRONG = 1");
    let checking = |body: &str| {
        let script = format!("import sys, threading, rules\ndef main():\n    {body}\nthreading.Thread(target=main).start()");
        workspace.write("problems/boj1/checker.py", script);
        workspace.judge("test")
    };
    checking("sys.exit(0 if open(sys.argv[2]).read() == '1\\n' else 1)").exits(0);
    checking("print('why'); sys.exit(rules.WRONG)").exits(1).prints("1 WA").prints("why");
    checking("1 / 0").exits(2).complains("ZeroDivisionError");
}

#[test]
fn a_checker_judges_the_result_of_an_interactor_that_accepts() {
    let workspace = Workspace::with(&format!("fn main() {{ {ASK} ask(5); }}"), "");
    let interactor = r#"fn main() {
        let paths: Vec<_> = std::env::args().collect();
        let reply = std::io::stdin().lines().next().unwrap().unwrap();
        println!("thanks");
        match std::fs::read_to_string(&paths[1]).unwrap().trim() {
            "write" => std::fs::write(&paths[2], reply).unwrap(),
            "reject" => std::process::exit(2),
            _ => {}
        }
    }"#;
    workspace.write("problems/boj1/interactor.rs", interactor);
    workspace.checker("problems/boj1", "output == answer");

    workspace.case("1", "write", "5");
    workspace.case("2", "write", "6");
    workspace.case("3", "reject", "");
    for number in 4..10 {
        workspace.case(&number.to_string(), "write nothing", "5");
    }

    assert_eq!(workspace.verdicts(), "AC WA PE WA WA WA WA WA WA");
    workspace.judge("test --case 2").prints("the checker rejects it").prints("RESULT\n        5");
}

#[test]
fn a_wrong_reply_counts_before_the_crash_that_follows_it() {
    let workspace = Workspace::with("fn main() { println!(\"7\"); panic!() }", "");
    let interactor = "fn main() {
        let input = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
        let mut lines = std::io::stdin().lines();
        lines.next();
        match input.trim().parse() {
            Ok(thinking_ms) => { let start = std::time::Instant::now(); while start.elapsed().as_millis() < thinking_ms {} }
            Err(_) => drop(lines.next()),
        }
        std::process::exit(1)
    }";
    workspace.write("problems/boj1/interactor.rs", interactor);

    for number in 1..=30 {
        workspace.write(&format!("testcases/boj1/{number}.in"), "0");
    }
    workspace.write("testcases/boj1/31.in", "900");
    workspace.write("testcases/boj1/32.in", "wait for more");
    assert_eq!(workspace.verdicts(), "WA ".repeat(31) + "RE");
}

#[test]
#[ignore = "needs Python"]
fn the_users_python_variables_change_no_verdict() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "2");
    let checker =
        "import sys\ntry:\n    assert open(sys.argv[2]).read() == open(sys.argv[3]).read()\n\
        except AssertionError:\n    sys.exit(1)";
    workspace.write("problems/boj1/checker.py", checker);
    workspace.write("hooks/sitecustomize.py", "import sys\nsys.exit = lambda code: None");

    for (name, value) in [("PYTHONOPTIMIZE", "1".into()), ("PYTHONPATH", workspace.path("hooks"))] {
        Run::of(workspace.command("test").env(name, value)).exits(1).prints("1 WA");
    }
}

#[test]
fn the_starter_checker_passes_nothing_that_failed_before() {
    let workspace = Workspace::with(ECHO, "kind = \"special\"");
    workspace.case("1", "1 2 ", "1 2");
    workspace.case("2", "2 1", "1 2");
    workspace.case("3", "1 2  ", "1 2");
    workspace.write("testcases/boj1/4.in", "");

    workspace.judge("stress 1").exits(2).complains("boj1/checker.rs: decide");
    assert_eq!(
        workspace.names("problems/boj1"),
        ["Cargo.toml", "brute.rs", "checker.rs", "generator.rs", "src"]
    );
    assert_eq!(workspace.verdicts(), "AC UNSURE UNSURE RAN");

    let begun = workspace.read("problems/boj1/checker.rs").replace("todo!", "// todo!");
    workspace.write("problems/boj1/checker.rs", begun);
    assert!(workspace.verdicts().starts_with("AC WA WA"));
}

#[test]
fn the_starter_checkers_example_rejects_a_missing_malformed_or_extra_token() {
    let starter = include_str!("../../templates/checker.rs");
    let example = starter.split("/// ```").nth(1).unwrap().replace("///", "");
    let workspace = Workspace::with(&program("print!(\"{}\", &input[1..]);"), "");
    workspace.write(
        "problems/boj1/checker.rs",
        starter.replace("todo!", &format!("{example} return Ok(()); //")),
    );

    for (name, input) in [("1", "2 5 -6"), ("2", "2 5"), ("3", "2 5 x"), ("4", "2 5 6 7")] {
        workspace.case(name, input, "0 0");
    }
    assert_eq!(workspace.verdicts(), "AC WA WA WA");
}

#[test]
fn stress_goes_on_without_a_checker_but_not_without_an_interactor() {
    let workspace = Workspace::with(ECHO, "kind = \"special\"\nfloat-tolerance = 0.1");
    workspace.write("problems/boj1/generator.rs", "fn main() { print!(\"3\") }");
    workspace.write("problems/boj1/brute.rs", ECHO);
    workspace.judge("stress 1 --runs 1").exits(0).omits("checker.rs");

    workspace.settings("boj1", "kind = \"special\"");
    workspace.judge("stress 1 --runs 1").exits(0).prints("checker.rs: decide");
    workspace.judge("stress 1 --runs 1").exits(0).complains("checker.rs does not count");

    workspace.settings("boj1", "kind = \"interactive\"");
    workspace.write("testcases/boj1/1.in", "1");
    workspace.judge("stress 1").exits(2).complains("boj1/interactor.rs: play");
    workspace.judge("test").exits(2).prints("fill in problems/boj1/interactor.rs");
}

#[test]
fn a_checker_gets_the_result_of_the_real_dialogue() {
    let echoes =
        "fn main() { println!(\"{}\", std::io::stdin().lines().next().unwrap().unwrap()) }";
    let workspace = Workspace::with(echoes, "");
    let random = r#"fn main() {
        let secret = std::process::id().to_string();
        println!("{secret}");
        let is_right = std::io::stdin().lines().next().unwrap().unwrap() == secret;
        std::fs::write(std::env::args().nth(2).unwrap(), is_right.to_string()).unwrap();
    }"#;
    workspace.write("problems/boj1/interactor.rs", random);
    workspace.checker("problems/boj1", "output == \"true\"");
    workspace.write("testcases/boj1/1.in", "");

    assert_eq!(workspace.verdicts(), "AC");
}

#[test]
fn a_checker_that_loops_is_asked_once() {
    let workspace = Workspace::with(ECHO, "");
    for number in 1..=6 {
        workspace.case(&number.to_string(), "1", "1");
    }
    let log = workspace.path("calls");
    let notes_call = format!("std::fs::write({log:?}, std::fs::read_to_string({log:?}).unwrap_or_default() + \"x\").unwrap()");
    workspace.write("problems/boj1/checker.rs", format!("fn main() {{ {notes_call}; loop {{}} }}"));

    workspace
        .judge("test")
        .exits(2)
        .complains("case 6")
        .complains("over the time limit")
        .omits("AC");
    assert_eq!(workspace.read("calls"), "x");
}
