use crate::support::*;

/// SIZE digits, or fewer.
const GENERATOR: &str = r#"fn main() {
    let argument = |index| std::env::args().nth(index).unwrap().parse::<usize>().unwrap();
    let (seed, size) = (argument(1), argument(2).min(30));
    println!("{}", (seed % 9 + 1).to_string().repeat(1 + seed / 9 % size));
}"#;
const SQUARE: &str = r#"let n: i64 = input.parse().unwrap();
println!("{}", n * n);"#;

fn with_generator(body: &str) -> Workspace {
    let workspace = Workspace::with(&program(body), "time-limit-ms = 200");
    workspace.write("problems/boj1/generator.rs", GENERATOR);
    workspace
}

#[test]
fn the_shortest_failure_is_explained_saved_and_repeatable() {
    let workspace = with_generator(&SQUARE.replace("i64", "i32"));
    workspace.write("problems/boj1/brute.rs", program(SQUARE));
    workspace.write("testcases/boj1/stress-1.in", "1");
    let run = workspace.judge("stress 1 --seed 7");
    run.exits(1)
        .prints("first difference")
        .prints("hint: attempt to multiply with overflow at problems/boj1/src/main.rs:3\n");
    let found = workspace.read("testcases/boj1/stress-2.in");
    assert_eq!(found.trim().len(), 5, "{found}");
    workspace
        .judge(run.stdout.split_once("repeat with: judge ").unwrap().1)
        .exits(1)
        .prints("stress-2.in is already there");
    assert_eq!(workspace.read("testcases/boj1/stress-1.in"), "1");
    assert_eq!(workspace.verdicts(), "RAN WA");
}

#[test]
fn with_no_brute_it_finds_crashes_and_timeouts_and_stops_by_itself() {
    for (fault, verdict) in [("panic!()", "RE"), ("loop {}", "TLE")] {
        let workspace = with_generator(&format!("if input.len() >= 3 {{ {fault} }}"));
        workspace.judge("stress 1 --seed 1").exits(1).prints(verdict).complains("only crashes");
        assert_eq!(workspace.read("testcases/boj1/stress-1.in").len(), 4);
    }
    with_generator("").judge("stress 1 --seconds 1").exits(2).omits("no failure");
}

#[test]
fn a_checker_can_stand_in_for_the_brute() {
    let workspace = with_generator("print!(\"{}\", input.len() / 2);");
    let checker = r#"fn main() { std::process::exit(std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap().parse().unwrap()) }"#;
    workspace.write("problems/boj1/checker.rs", checker);
    workspace.judge("stress 1 --seed 1").exits(1).prints("the checker rejects it");
    assert_eq!(workspace.read("testcases/boj1/stress-1.in").len(), 3);
}

#[test]
fn a_failing_generator_or_brute_is_the_culprit() {
    let workspace = with_generator("");
    for (role, body, cause) in [
        ("brute", "panic!()", "panicked"),
        ("generator", "oops", "does not compile"),
        ("generator", HANGS, "not done after"),
    ] {
        workspace.write(&format!("problems/boj1/{role}.rs"), format!("fn main() {{ {body} }}"));
        workspace
            .judge("stress 1 --seconds 1 --runs 1")
            .exits(2)
            .complains(&format!("the {role}, problems/boj1/{role}.rs"))
            .complains(cause);
    }
    assert_eq!(workspace.names("testcases"), [""; 0]);
}

#[test]
fn a_starter_does_not_count_while_it_has_its_todo() {
    let workspace = Workspace::with(&program("panic!();"), "");
    workspace
        .judge("stress 1")
        .exits(2)
        .complains("generator.rs: print")
        .complains("brute.rs: solve");

    let edited = workspace.read("problems/boj1/generator.rs").replace("1_000_000_000", "9");
    workspace.write("problems/boj1/generator.rs", edited);
    workspace.judge("stress 1").exits(2).complains("generator.rs does not count");
    assert_eq!(workspace.names("testcases"), [""; 0]);

    workspace.fill_in("problems/boj1/generator.rs");
    workspace.problem("boj1", ECHO, "");
    workspace.judge("stress 1 --runs 9").exits(2).complains("brute.rs does not count");

    workspace.write(
        "problems/boj1/brute.rs",
        program("if input == \"?\" { todo!() } print!(\"{text}\");"),
    );
    workspace.judge("stress 1 --runs 9").exits(0);
}

#[test]
fn the_starter_generator_of_a_function_prints_its_arguments() {
    let workspace = Workspace::new();
    workspace.function(
        "pub fn solution(a: i32, b: Vec<Vec<i64>>, c: Vec<String>, d: char, e: bool, f: f64, g: Vec<u8>) -> i32 { a }",
    );
    workspace.judge("stress pgs1").exits(2);
    workspace.fill_in("problems/pgs1/generator.rs");
    workspace.write("problems/pgs1/brute.rs", workspace.read("problems/pgs1/src/main.rs"));
    workspace.judge("stress pgs1 --runs 9").exits(0).prints("no failure in 9 rounds");

    workspace.write("problems/pgs1/generator.rs", "fn main() { println!(\"[]\") }");
    workspace.judge("stress pgs1").exits(2).complains("gave a bad input: argument 1 (a");
}

#[test]
fn a_debug_build_explains_a_wrong_answer_and_a_pass_builds_none() {
    let source = program("let items: Vec<u8> = input.bytes().collect();\nprintln!(\"{}\", items.iter().sum::<u8>());");
    let workspace = Workspace::with(&source, "memory-limit-mb = 8");
    workspace.case("1", "a", "97");
    workspace.judge("test").exits(0);
    assert_eq!(workspace.names("target/judge/bin/boj1"), ["solution"]);
    workspace.case("2", "aaa", "291");
    // The overflow is inside the standard library, and the hint still gives the user's line.
    workspace
        .judge("test")
        .exits(1)
        .prints("1 WA")
        .prints("add with overflow at problems/boj1/src/main.rs:3\n");
    workspace.judge("test --debug").exits(1).prints("1 RE").prints("stack backtrace");
}

#[test]
fn a_backtrace_is_not_charged_to_the_limits_and_nothing_else_is_excused() {
    let source = program(
        r#"let slow = || for i in 0..200_000_000u32 { std::hint::black_box(i); };
        // The hook stands for a backtrace that is slow to print.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| { slow(); report(panic) }));
        match input {
            "big" => drop(std::hint::black_box(vec![1u8; 32 << 20])),
            "slow" => slow(),
            _ => print!("{}", input.len() as u8 * 200),
        }"#,
    );
    let workspace = Workspace::with(&source, "memory-limit-mb = 16");
    workspace.case("big", "big", "");
    workspace.judge("test --debug").exits(1).prints("over the memory limit of 16 MB");
    workspace.settings("boj1", "time-limit-ms = 20");
    workspace.case("slow", "slow", "");
    workspace.judge("test --debug --case slow").exits(1).prints("over the time limit of 20 ms");
    workspace.case("wraps", "aa", "400");
    workspace.judge("test --case wraps").exits(1).prints("hint: attempt to multiply with overflow");
    workspace.judge("test --debug --case wraps").exits(1).prints("1 RE");
}

#[test]
fn an_overflow_that_a_passing_case_has_too_gets_no_hint() {
    let source = program("let row = input.len();\nprintln!(\"{}\", row + !0);");
    let workspace = Workspace::with(&source, "");
    workspace.case("wrong", "ab", "7");
    workspace.judge("test").prints("main.rs:3\n").prints("A wider type").prints("wrapping_add");
    workspace.case("right", "ab", "1");
    workspace.judge("test --case wrong").prints("1 WA").omits("hint");
}

#[test]
fn a_fixed_size_finds_a_slow_solution_with_the_starter_generator() {
    let quadratic = "let items: Vec<&str> = input.split_whitespace().collect();\n\
        println!(\"{}\", items.iter().filter(|a| items.iter().filter(|b| a < b).count() > 1).count());";
    let workspace = Workspace::with(&program(quadratic), "time-limit-ms = 300");
    workspace.judge("stress 1 --size 200000").exits(2).complains("judge stress boj1 --size 200000");
    workspace.fill_in("problems/boj1/generator.rs");
    let run = workspace.judge("stress 1 --size 200000 --seed 1");
    run.exits(1)
        .omits("output so far")
        .prints("TLE")
        .prints("MB of input")
        .prints("--size 200000 --seed 1");
    assert!(workspace.read("testcases/boj1/stress-large-1.in").starts_with("200000\n"));

    workspace.problem("boj1", &program("print!(\"{}\", input.len());"), "");
    let run = workspace.judge("stress 1 --size 1000001 --runs 4 --seed 1");
    run.exits(0).prints("began: 1000001↵").omits("--size N");
    run.prints("largest SIZE 1000001").prints("of 2000 ms").prints("of 256 MB");

    workspace.write("problems/boj1/brute.rs", workspace.read("problems/boj1/src/main.rs"));
    let run = workspace.judge("stress 1 --runs 9");
    assert!((1..=9).contains(&run.exits(0).prints("--size").number_after("SIZE")));
}

#[test]
fn the_starter_generators_helpers_make_what_they_say() {
    let workspace = Workspace::with(ECHO, "");
    workspace.judge("stress 1").exits(2);
    workspace.fill_in("problems/boj1/generator.rs");
    let checks = r#"let (rows, columns) = (random.range(1, n), random.range(1, size));
        assert!(random.grid(rows, columns, ".").len() <= n);
        assert!(random.numbers(n, 1, n).iter().all(|node| (1..=n).contains(node)));
        let mut sorted = random.permutation(n);
        sorted.sort();
        assert!(sorted.into_iter().eq(1..=n));
        assert!(random.string(n, "가b").chars().filter(|ch| "가b".contains(*ch)).count() == n);
        let edges = random.tree(n);
        let mut reached = HashSet::from([1]);
        for &(a, b) in edges.iter().cycle().take(n * n) {
            if reached.contains(&a) || reached.contains(&b) { reached.extend([a, b]); }
        }
        assert_eq!((edges.len() + 1, reached), (n, (1..=n).collect()));
        let trees = Vec::from_iter((0..99).map(|_| random.tree(30)));
        let degree = |tree: &[(usize, usize)], at| tree.iter().filter(|(a, b)| *a == at || *b == at).count();
        let with_top_degree = |top| trees.iter().find(|tree| (1..=30).map(|at| degree(tree, at)).max() == Some(top));
        let star = with_top_degree(2).and(with_top_degree(29)).unwrap();
        assert!(star.iter().any(|edge| degree(star, edge.0) == 1) && star.iter().any(|edge| degree(star, edge.1) == 1));
        let mut distinct = random.distinct(n, -1, n as i64 - 2);
        distinct.sort();
        assert!(distinct.into_iter().eq(-1..n as i64 - 1));
        assert_eq!(random.grid(n, 2, "."), vec![".."; n]);
        let graph = random.connected_graph(n, 2 * n);
        let pairs: HashSet<_> = graph.iter().map(|&(a, b)| (a.min(b), a.max(b))).collect();
        assert_eq!([graph.len(), pairs.len()], [(2 * n).min(n * (n - 1) / 2); 2]);
        let mut reached = HashSet::from([1]);
        for &(a, b) in graph.iter().cycle().take(n * graph.len()) {
            assert!(a != b);
            if reached.contains(&a) || reached.contains(&b) { reached.extend([a, b]); }
        }
        assert_eq!(reached, (1..=n).collect());
        assert!(random.numbers(n, -9, -8).iter().all(|number| [-9, -8].contains(number)));
        random.numbers(n, i64::MIN, i64::MAX);
        let numbers"#;
    let generator = workspace.read("problems/boj1/generator.rs").replacen("let numbers", checks, 1);
    workspace.write("problems/boj1/generator.rs", generator);
    workspace.write("problems/boj1/brute.rs", ECHO);
    workspace.judge("stress 1 --runs 60 --seed 1").exits(0);
}

#[test]
fn the_first_rounds_go_through_every_pattern_that_hides_bugs() {
    let workspace = Workspace::with(ECHO, "");
    workspace.judge("stress 1").exits(2);
    workspace.fill_in("problems/boj1/generator.rs");
    let items = "let items: Vec<i64> = input.split_whitespace().skip(1).map(|it| it.parse().unwrap()).collect();";

    for pattern in [
        "items.iter().all(|&it| it == 1_000_000_000)",
        "items.contains(&1) && items.contains(&1_000_000_000)",
        "items.contains(&2) && items.iter().all(|&it| it < 5)",
        "items.windows(2).all(|it| it[0] < it[1])",
        "items.windows(2).all(|it| it[0] > it[1])",
    ] {
        workspace.problem("boj1", &program(&format!("{items} assert!(!({pattern}));")), "");
        for seed in 1..=3 {
            workspace.judge(&format!("stress 1 --size 40 --runs 7 --seed {seed}")).exits(1);
        }
    }
}

#[test]
fn a_rare_failure_is_shrunk_to_about_the_three_numbers_that_it_needs() {
    let bug = "let items: Vec<u64> = input.split(' ').map(|it| it.parse().unwrap()).collect();\n\
        assert!(items.windows(3).all(|it| (it[0] + 3 * it[1] + 11 * it[2]) % 280 != 5));";
    let workspace = Workspace::with(&program(bug), "");
    let starter = include_str!("../../templates/generator.rs");
    let generator = starter
        .replace("numbers(n, MIN_VALUE, MAX_VALUE)", "vec(n, 100, 999)")
        .replace("writeln!(out, \"{n}\")?;", "");
    workspace.write("problems/boj1/generator.rs", generator);
    workspace.fill_in("problems/boj1/generator.rs");

    let run = workspace.judge("stress 1 --seed 3 --seconds 60");
    run.exits(1).complains("looking for a shorter");
    assert_eq!(run.stdout.matches("panicked").count(), 1);
    assert!(workspace.read("testcases/boj1/stress-1.in").split(' ').count() <= 4);
}

/// It fails from SIZE 5 on, and shrinking would take a minute to find that none is shorter.
fn slow_to_shrink() -> Workspace {
    let workspace = with_generator("assert!(input.len() < 5);");
    let slow_generator = r#"fn main() {
        let size = std::env::args().nth(2).unwrap().parse().unwrap();
        std::thread::sleep(std::time::Duration::from_millis(70));
        println!("{}", "1".repeat(size));
    }"#;
    workspace.write("problems/boj1/generator.rs", slow_generator);
    workspace
}

#[test]
fn shrinking_has_a_time_limit_also_with_runs() {
    let workspace = slow_to_shrink();
    let run = workspace.judge("stress 1 --seed 1 --runs 99");

    run.exits(1).complains("the time ran out");
    assert_eq!(run.stdout.matches("  RE ").count(), 1);
    assert_eq!(workspace.read("testcases/boj1/stress-1.in"), "11111\n");
}

#[cfg(unix)]
#[test]
fn the_first_failure_is_shown_at_once_and_ctrl_c_keeps_it() {
    let workspace = slow_to_shrink();
    let mut command = workspace.command("stress 1 --seed 1 --seconds 99");
    command.stdout(std::fs::File::create(workspace.path("screen")).unwrap());
    let child = command.stderr(std::process::Stdio::piped()).spawn().unwrap();

    eventually("the input was shown", || workspace.read("screen").contains("11111\n"));
    Run::of(std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]))
        .exits(0);

    Run::from(child.wait_with_output().unwrap()).exits(1).complains("you pressed Ctrl-C");
    assert_eq!(workspace.read("testcases/boj1/stress-1.in"), "11111\n");
}

#[test]
fn an_answer_that_the_user_corrects_during_shrinking_stays() {
    let workspace = with_generator("assert!(input.len() < 3);");
    let saved = workspace.path("testcases/boj1/stress-1.out");
    // It prints a shorter input only once that file is corrected.
    let generator = format!(
        "fn main() {{ let short = std::fs::read({saved:?}).is_ok_and(|text| text == b\"mine\");
         std::thread::sleep(std::time::Duration::from_millis(5));
         println!(\"{{}}\", if short {{ 111 }} else {{ 11111 }}) }}"
    );
    workspace.write("problems/boj1/generator.rs", generator);
    workspace.write("problems/boj1/brute.rs", ECHO);

    std::thread::scope(|scope| {
        let running = scope.spawn(|| workspace.judge("stress 1"));
        eventually("the failure was saved", || saved.exists());
        std::fs::write(&saved, "mine").unwrap();
        running.join().unwrap().exits(1);
    });
    assert_eq!(workspace.read("testcases/boj1/stress-1.out"), "mine");
    assert_eq!(workspace.read("testcases/boj1/stress-2.in"), "111\n");
}

#[test]
fn shrinking_ends_by_itself_when_no_shorter_input_fails() {
    with_generator("panic!()").judge("stress 1 --seconds 60").exits(1).omits("ran out");
}

#[test]
fn the_summary_shows_that_a_generator_kept_to_its_maximum() {
    let workspace = with_generator("");
    let up_to_776 =
        "fn main() { let size: usize = std::env::args().nth(2).unwrap().parse().unwrap();\
        println!(\"{}\", \"x\".repeat(size.min(776))) }";
    workspace.write("problems/boj1/generator.rs", up_to_776);

    workspace.judge("stress 1 --size 1000 --runs 3 --seed 1").exits(0).prints(" 777 ");
}

#[test]
fn an_interactive_problem_gets_no_starter_brute() {
    let workspace = Workspace::with(ECHO, "kind = 'interactive'");

    workspace.judge("stress 1").exits(2).complains("for the interactor").omits("brute");
    assert_eq!(
        workspace.names("problems/boj1"),
        ["Cargo.toml", "generator.rs", "interactor.rs", "src"]
    );
}

#[test]
fn a_size_can_have_an_exponent() {
    let workspace = with_generator("");
    for (written, size) in [("1e6", "1000000;"), ("2.5E5", "250000;")] {
        workspace.judge(&format!("stress 1 --runs 1 --size {written}")).exits(0).prints(size);
    }
    for written in ["1.25e1", "1e-1", "e6", "1e99", "2e19"] {
        workspace.judge(&format!("stress 1 --size {written}")).exits(2).complains("whole number");
    }
}

#[test]
fn an_empty_range_in_the_starter_generator_stops_the_run_at_the_users_line() {
    let workspace = Workspace::with(&program("panic!()"), "");
    let starter = include_str!("../../templates/generator.rs");
    let generator = starter.replace("size.clamp(MIN_N, MAX_N)", "random.range(5, size)");
    workspace.write("problems/boj1/generator.rs", generator);
    workspace.fill_in("problems/boj1/generator.rs");

    workspace.judge("stress 1").exits(2).complains("generator.rs:27: no number is from 5 to 1");
    assert_eq!(workspace.names("testcases"), [""; 0]);
}
