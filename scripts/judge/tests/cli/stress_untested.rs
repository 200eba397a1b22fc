//! `stress` says what it has not shown, and loses nothing that it has found.

use crate::support::*;
use std::process::Command;

fn generating(expression: &str, solution: &str) -> Workspace {
    let workspace = Workspace::with(&program(solution), "");
    write_generator(&workspace, expression);
    workspace
}

fn write_generator(workspace: &Workspace, expression: &str) {
    let generator = format!(
        "fn main() {{ let [seed, size] = [1, 2].map(|at| std::env::args().nth(at).unwrap().parse::<usize>().unwrap());\n\
         println!(\"{{}}\", {expression}) }}"
    );
    workspace.write("problems/boj1/generator.rs", generator);
}

#[test]
fn a_run_that_has_checked_nothing_exits_with_2_and_gets_the_starter() {
    let workspace = generating("seed", "");
    workspace.write("problems/boj1/bruteforce.py", "");
    workspace.judge("stress 1 --runs 5 --size 1").exits(0);

    let run = workspace.judge("stress 1 --runs 5");
    run.exits(2).complains("there is no brute").complains("name it brute.py").omits("no failure");
    run.prints("5 rounds").prints("slowest").prints("peak memory").prints("2000 ms assumed");
    assert!(workspace.read("problems/boj1/brute.rs").contains("todo!"));

    let second_run = workspace.judge("stress 1 --runs 5");
    assert_eq!(second_run.exits(2).stderr.matches("todo!").count(), 1);
}

#[test]
fn a_generator_that_ignores_its_seed_or_its_size_leaves_the_solution_untested() {
    let workspace = generating("7", "println!(\"{input}\");");
    workspace.write("problems/boj1/brute.rs", ECHO);
    workspace.judge("stress 1 --runs 20").exits(2).complains("the same input every time");

    write_generator(&workspace, "seed");
    workspace.judge("stress 1 --runs 20").exits(0);
    for size in [20, 50000] {
        let run = workspace.judge(&format!("stress 1 --runs 20 --size {size}"));
        run.exits(2).complains("ignores SIZE").omits("no failure");
    }

    for follows_size in ["seed * 7919 % size", "size", "format!(\"{size} {seed} {seed}\")"] {
        write_generator(&workspace, follows_size);
        workspace.judge("stress 1 --runs 20 --size 50000").exits(0);
    }
}

#[test]
fn an_empty_input_is_skipped() {
    let number = "println!(\"{}\", input.parse::<u64>().unwrap());";
    let workspace =
        generating("if seed % 3 == 0 { String::new() } else { seed.to_string() }", number);
    workspace.write("problems/boj1/brute.rs", ECHO);
    workspace.judge("stress 1 --runs 30 --seed 1").exits(0).prints("skipped");

    write_generator(&workspace, "\"\"");
    workspace.judge("stress 1").exits(2).complains("the input is empty");
    assert_eq!(workspace.names("testcases"), [""; 0]);
}

#[test]
fn a_brute_that_fails_a_case_gives_no_answer() {
    let workspace = generating("seed", "println!(\"{input}\");");
    workspace.case("sample-1", "1", "1");
    workspace.write("problems/boj1/brute.rs", "fn main() { println!(\"0\") }");

    workspace.judge("stress 1").exits(2).complains("brute.rs, gets WA on your case sample-1");
    feed(&mut workspace.command("add 1"), b"5").exits(2).complains("sample-1");
    assert_eq!(workspace.names("testcases/boj1"), ["custom-1.in", "sample-1.in", "sample-1.out"]);

    workspace.write("problems/boj1/brute.rs", ECHO);
    workspace.case("stress-1", "2", "from a wrong brute");
    workspace.judge("stress 1 --runs 5").exits(0);
}

#[test]
fn a_damaged_file_of_doubts_lets_no_wrong_brute_count() {
    let workspace = generating("seed", "println!(\"0\");");
    workspace.case("sample-1", "1", "1");
    workspace.write("testcases/boj1/.doubts", b"\xff\0\xc0");
    workspace.write("problems/boj1/brute.rs", "fn main() { println!(\"0\") }");

    feed(&mut workspace.command("add 1"), b"5").exits(2).complains("Delete it");
    assert!(!workspace.names("testcases/boj1").contains(&"custom-1.out".to_string()));
    workspace.judge("stress 1 --runs 5").exits(2);
}

#[test]
fn a_search_keeps_within_what_the_brute_can_finish() {
    let workspace = generating("format!(\"{size} {seed}\")", "println!(\"{input}\");");
    // Too much output stands for too much time, and is quicker to reach.
    let brute = "if input.split(' ').next().unwrap().len() > 1 { let block = vec![b' '; 1 << 20]; \
        loop { std::io::Write::write_all(&mut std::io::stdout(), &block).unwrap() } } println!(\"{input}\");";
    workspace.write("problems/boj1/brute.rs", program(brute));

    let run = workspace.judge("stress 1 --runs 200 --seed 1");
    assert!(run.exits(0).prints("200 rounds").number_after("within SIZE") < 10);
}

#[test]
fn another_answer_on_a_special_judge_is_not_saved() {
    let workspace = generating("seed", "println!(\"0 {input}\");");
    workspace.settings("boj1", "kind = 'special'");
    workspace.write("problems/boj1/brute.rs", program("println!(\"{input} 0\");"));

    workspace.judge("stress 1 --runs 9").exits(2).prints("UNSURE").prints("checker.rs");
    assert_eq!(workspace.names("testcases"), [""; 0]);
}

#[test]
fn an_overflow_with_no_answer_is_kept_with_the_command_that_adds_it() {
    let workspace = generating("size", "println!(\"{}\", input.parse::<i32>().unwrap() * 50000);");

    let run = workspace.judge("stress 1 --runs 3 --size 50000");
    run.exits(2).prints("attempt to multiply with overflow").omits("no failure");
    assert_eq!(workspace.names("testcases"), [""; 0]);

    workspace.judge(run.stdout.split_once("run: judge ").unwrap().1).exits(0);
    assert_eq!(workspace.read("testcases/boj1/custom-1.in"), "50000\n");

    write_generator(&workspace, "size * 10000");
    workspace.judge("stress 1 --runs 40").exits(2).prints("attempt to multiply with overflow");
}

#[test]
fn an_empty_answer_counts_only_where_a_case_has_one() {
    let workspace = generating("seed % 2", "println!(\"1\");");
    workspace.write("problems/boj1/brute.rs", "fn main() {}");
    workspace.judge("stress 1 --runs 20").exits(2).complains("brute.rs printed nothing");
    assert_eq!(workspace.names("testcases"), [""; 0]);

    feed(&mut workspace.command("add 1"), b"5").exits(2).complains("printed nothing");
    assert_eq!(workspace.names("testcases/boj1"), ["custom-1.in"]);

    workspace.write("problems/boj1/brute.rs", program("if input == \"1\" { println!(\"1\") }"));
    workspace.case("sample", "2", "");
    workspace.judge("stress 1 --seed 1").exits(1);
    assert_eq!(workspace.read("testcases/boj1/stress-1.out"), "");
}

#[test]
fn the_input_on_which_the_brute_crashes_is_shown() {
    let workspace = generating("\"2\\n17 4\"", "");
    workspace.write("problems/boj1/brute.rs", "fn main() { panic!() }");

    workspace.judge("stress 1").exits(2).complains("The input began:\n  2\n  17 4\n");
}

#[test]
fn a_kill_while_shrinking_keeps_the_first_failure() {
    let slowly = "{ std::thread::sleep(std::time::Duration::from_millis(70)); \"1\".repeat(size) }";
    let workspace = generating(slowly, "assert!(input.len() < 3);");
    let mut command = workspace.command("stress 1 --seconds 99");
    command.stdout(std::process::Stdio::null());
    let mut child =
        command.stderr(std::fs::File::create(workspace.path("log")).unwrap()).spawn().unwrap();

    eventually("shrinking began", || workspace.read("log").contains("shorter"));
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(workspace.read("testcases/boj1/stress-1.in"), "111\n");
}

#[test]
#[ignore = "needs git"]
fn git_ignores_a_large_case_and_no_name_that_a_small_one_can_get() {
    let workspace = generating("\"1\".repeat(size)", "panic!()");
    let is_ignored = |file: &str| {
        assert!(workspace.path(file).exists());
        let mut git = Command::new("git");
        Run::of(git.args(["check-ignore", file]).current_dir(&workspace.root)).code == 0
    };
    Run::of(Command::new("git").arg("init").current_dir(&workspace.root)).exits(0);
    workspace.write("testcases/boj1/.gitignore", "/stress-1.*");

    workspace.judge("stress 1 --size 2e6").exits(1).prints("git ignores");
    workspace.judge("stress 1 --size 3e6").exits(1);
    assert!(is_ignored("testcases/boj1/stress-large-1.in"));
    assert!(is_ignored("testcases/boj1/stress-large-2.in"));

    workspace.judge("stress boj1 --size 2").exits(1);
    assert!(!is_ignored("testcases/boj1/stress-2.in"));
    assert_eq!(workspace.read("testcases/boj1/.gitignore"), "/stress-large-*\n/stress-1.*");

    let large = |letter: &str| letter.repeat(2_000_000);
    feed(&mut workspace.command("add 1"), large("a").as_bytes()).exits(0).prints("git ignores");
    feed(&mut workspace.command("add 1 --name mine"), large("b").as_bytes()).exits(0).omits("git");
    let page = format!("예제 입력 1\n1\n예제 출력 1\n{}\n", large("c"));
    feed(&mut workspace.command("import 1"), page.as_bytes()).exits(0).prints("git ignores");
    assert!(
        is_ignored("testcases/boj1/custom-large-1.in")
            && is_ignored("testcases/boj1/sample-large-1.out")
    );
    assert!(!is_ignored("testcases/boj1/mine.in"));
}

#[test]
fn a_small_failure_takes_the_place_of_a_large_one_under_a_name_of_its_own() {
    let workspace = generating("seed % 9", "panic!()");
    workspace.write("Cargo.toml", "[workspace.metadata.judge]\nshared-helpers = 'lent'\n");
    workspace.write("lent/1/huge.in", "1".repeat(2_000_000));

    workspace.judge("stress 1 --seconds 1").exits(1);
    assert_eq!(workspace.names("testcases/boj1"), [".gitignore", "stress-1.in"]);
}

#[test]
fn a_misnamed_helper_gets_a_warning_with_the_right_name() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");
    let files =
        ["bruteforce.py", "check.py", "gen.cc", "interacter.rs.txt", "tree.rs", "checker.exe"];
    for file in files {
        workspace.write(&format!("problems/boj1/{file}"), "");
    }

    let run = workspace.judge("test");
    for right in ["brute.py", "checker.py", "generator.cpp", "interactor.rs"] {
        run.exits(0).complains(&format!("name it {right}"));
    }
    assert_eq!(run.stderr.lines().count(), 4);

    workspace.write("problems/boj1/brute.rs", ECHO);
    workspace.judge("test").omits("bruteforce");
}

#[test]
fn the_slowest_time_is_that_of_the_slowest_round() {
    // Only SIZE 2 works long, and its rounds are neither the first nor the last.
    let work = "let mut sum = 0_u64; while input == \"2\" && sum < 300_000_000 { sum = std::hint::black_box(sum + 1) }";
    let workspace = generating("size", work);
    workspace.settings("boj1", UNHURRIED);
    workspace.case("slow", "2", "");
    let alone: u64 = workspace.judge("test --json").field("time_ms")[0].parse().unwrap();

    workspace.write("problems/boj1/brute.rs", "fn main() {}");
    let run = workspace.judge("stress 1 --runs 13 --seed 1");
    let slowest = run.exits(0).number_after("slowest");
    assert!(slowest > alone / 4 && slowest < alone * 4, "{slowest} ms against {alone} ms");
}

#[test]
fn the_wait_for_a_slow_brute_is_not_the_searchs_time() {
    let workspace = generating("format!(\"{size} {seed}\")", "");
    workspace.write("problems/boj1/brute.rs", program(HANGS));

    let run = workspace.judge("stress 1 --size 1000 --seconds 4 --runs 9");
    run.exits(0).prints("9 rounds").complains("brute.rs");
}

#[test]
fn a_crash_with_no_answer_may_be_the_fault_of_the_users_generator() {
    let workspace = generating("1", "panic!()");
    let blames_generator = || {
        let run = workspace.judge("stress 1 --seconds 1");
        run.exits(1)
            .stdout
            .lines()
            .any(|line| line.contains("generator is") && line.ends_with("stress-1.in"))
    };
    assert!(blames_generator());

    workspace.write("problems/boj1/brute.rs", ECHO);
    assert!(!blames_generator());
}

#[test]
fn another_answer_is_unsure_while_nothing_tells_the_kind() {
    let workspace = Workspace::new();
    let page = r#"{"url": "https://www.acmicpc.net/problem/1", "tests": [{"input": "0", "output": "0 0"}]}"#;
    feed(&mut workspace.command("new --from -"), page.as_bytes()).exits(0);
    workspace.write("problems/boj1/src/main.rs", program("println!(\"0 {input}\");"));
    workspace.write("problems/boj1/brute.rs", program("println!(\"{input} 0\");"));
    write_generator(&workspace, "seed");

    workspace.judge("stress 1 --runs 9").exits(2).prints("UNSURE").prints("kind");
    assert_eq!(workspace.names("testcases/boj1"), ["sample-1.in", "sample-1.out"]);

    workspace.settings("boj1", "kind = 'plain'");
    workspace.judge("stress 1 --runs 9 --seconds 1").exits(1);
}

#[test]
fn a_brutes_starter_is_not_mentioned_where_a_checker_is_enough() {
    let workspace = generating("seed", "println!(\"{input}\");");
    workspace.judge("stress 1 --runs 5").exits(2).complains("brute.cpp");

    workspace.checker("problems/boj1", "output == input");
    workspace.judge("stress 1 --runs 5").exits(0).omits("brute");
}
