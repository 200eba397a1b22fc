//! A borrowed validator, run backwards. The validators here are small ones of our own.

use crate::support::*;
use std::collections::HashSet;
use std::fs;

/// A list of up to 50,000 numbers.
const LIST: &str = r#"int n = inf.readInt(1, 50000, "n"); inf.readEoln();
    inf.readInts(n, -1000, 1000000, "a"); inf.readEoln();"#;
const COUNTS: &str = "println!(\"{}\", input.split_whitespace().count());";

fn validating(checks: &str, solution: &str) -> Workspace {
    let workspace = Workspace::with(&program(solution), "");
    workspace.case("sample", "1\n5", "2");
    workspace.write("Cargo.toml", "[workspace.metadata.judge]\nshared-helpers = 'lent'\n");
    write_validator(&workspace, checks);
    workspace
}

fn write_validator(workspace: &Workspace, checks: &str) {
    let source = format!(
        "#include \"testlib.h\"\nusing namespace std;\nint total = 0;\n\
         int main(int argc, char* argv[]) {{ registerValidation(argc, argv);\n{checks}\ninf.readEof(); }}"
    );
    workspace.write("lent/1/validator.cpp", source);
}

fn with_reference(solution: &str) -> Workspace {
    let workspace = validating(LIST, solution);
    workspace.write("lent/1/correct.rs", program(COUNTS));
    workspace
}

/// The inputs that a solution is given, small and large.
fn inputs_of(checks: &str) -> Vec<String> {
    let workspace = validating(checks, "");
    let keeps = format!(
        "std::fs::write(format!(\"{{}}/{{}}\", {:?}, std::process::id()), &text).unwrap();",
        workspace.path("got")
    );
    workspace.problem("boj1", &program(&keeps), "");
    fs::create_dir(workspace.path("got")).unwrap();

    workspace.judge("stress 1 --runs 7 --seed 1");
    workspace.names("got").iter().map(|name| workspace.read(&format!("got/{name}"))).collect()
}

fn rows(input: &str) -> Vec<Vec<i64>> {
    input.lines().map(|line| line.split(' ').map(|word| word.parse().unwrap()).collect()).collect()
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_first_rounds_have_the_largest_list_in_every_order() {
    let mut lists = Vec::new();
    for input in inputs_of(LIST) {
        let [n, list] = &rows(&input)[..] else { panic!("{input:.100}") };
        assert!(
            n[..] == [list.len() as i64] && list.iter().all(|it| (-1000..=1_000_000).contains(it))
        );
        lists.push(list.clone());
    }

    assert!(lists.iter().any(|list| list.len() < 20));
    lists.retain(|list| list.len() == 50_000);
    assert!(lists.iter().any(|list| list.is_sorted_by(|left, right| left < right)));
    assert!(lists.iter().any(|list| list.is_sorted_by(|left, right| left > right)));
    assert!(lists.iter().any(|list| list.iter().all(|&it| it == 1_000_000)));
    assert!(lists.iter().any(|list| list.contains(&-1000) && list.contains(&1_000_000)));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_validator_of_trees_gives_only_trees_and_among_them_a_path_and_a_star() {
    let checks = r#"int n = inf.readInt(2, 5000, "N"); inf.readEoln();
        vector<int> group(n + 1); iota(group.begin(), group.end(), 0);
        function<int(int)> find = [&](int at) { return group[at] == at ? at : group[at] = find(group[at]); };
        for (int i = 1; i < n; i++) {
            int u = inf.readInt(1, n, format("u_%d", i)); inf.readSpace();
            int v = inf.readInt(1, n, "v"); inf.readEoln();
            ensuref(find(u) != find(v), "a cycle at %d", i);
            group[find(u)] = find(v);
        }"#;
    let mut top_degrees = HashSet::new();

    for input in inputs_of(checks) {
        let rows = rows(&input);
        let n = rows[0][0] as usize;
        let mut neighbours = vec![Vec::new(); n + 1];
        for edge in &rows[1..] {
            neighbours[edge[0] as usize].push(edge[1] as usize);
            neighbours[edge[1] as usize].push(edge[0] as usize);
        }

        let (mut reached, mut waiting) = (HashSet::from([1]), vec![1]);
        while let Some(node) = waiting.pop() {
            waiting.extend(neighbours[node].iter().filter(|&&next| reached.insert(next)));
        }
        assert_eq!([rows.len(), reached.len()], [n, n]);
        top_degrees.insert((n, neighbours.iter().map(Vec::len).max().unwrap()));
    }
    assert!(
        top_degrees.contains(&(5000, 2)) && top_degrees.contains(&(5000, 4999)),
        "{top_degrees:?}"
    );
}

#[test]
#[ignore = "needs a C++ compiler"]
fn texts_follow_their_patterns_and_the_sizes_before_them() {
    let checks = r#"int n = inf.readInt(1, 30, "N"); inf.readSpace();
        int m = inf.readInt(1, 70, "M"); inf.readEoln();
        for (int i = 0; i < n; i++) {
            string row = inf.readToken("[.#]+", "row"); inf.readEoln();
            ensure((int)row.size() == m);
        }
        inf.readLine("-?[1-3]{2}\\ (ab|c[x-z]*)", "line");
        inf.readDouble(0.5, 1.5, "x"); inf.readChar('\n');
        inf.readToken("[a-c]{1,9000}", "word"); inf.readEoln();"#;
    let inputs = inputs_of(checks);

    for input in &inputs {
        let [sizes, grid @ .., line, decimal, word] = &input.lines().collect::<Vec<_>>()[..] else {
            panic!()
        };
        assert_eq!(rows(sizes), [[grid.len() as i64, grid[0].len() as i64]]);
        assert!(grid
            .iter()
            .all(|row| row.len() == grid[0].len() && row.trim_matches(['.', '#']).is_empty()));

        let (number, rest) = line.strip_prefix('-').unwrap_or(line).split_once(' ').unwrap();
        assert!(number.len() == 2 && number.trim_matches(['1', '2', '3']).is_empty());
        assert!(rest == "ab" || rest.trim_end_matches(['x', 'y', 'z']) == "c");
        assert!((0.5..=1.5).contains(&decimal.parse::<f64>().unwrap()));
        assert!((1..=9000).contains(&word.len()) && word.trim_matches(['a', 'b', 'c']).is_empty());
    }
    assert!(inputs
        .iter()
        .any(|input| input.starts_with("30 70\n") && input.contains(&"c".repeat(9000))));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_list_of_cases_ends_and_keeps_to_a_sum_that_is_held_in_a_global() {
    let checks = r#"while (!inf.seekEof()) {
            total += inf.readLong(1, 9, "x"); inf.readEoln();
        }
        if (total > 200) quitf(_fail, "%s", toString(total).c_str());"#;
    let inputs = inputs_of(checks);

    assert!(inputs.len() >= 7);
    assert!(inputs
        .iter()
        .all(|input| (1..=200).contains(&rows(input).concat().iter().sum::<i64>())));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_broken_limit_or_a_crash_is_shown_and_never_saved() {
    for (fault, verdict) in [("loop {}", "TLE"), ("panic!()", "RE")] {
        let workspace =
            with_reference(&format!("if input.starts_with(\"50000\") {{ {fault} }} {COUNTS}"));
        workspace.settings("boj1", "time-limit-ms = 300");

        let run = workspace.judge("stress 1 --runs 5");
        run.exits(2).prints("UNSURE").prints(&format!("your {verdict} ")).prints("peak memory");
        assert_eq!(workspace.names("testcases/boj1"), ["sample.in", "sample.out"]);
        workspace.judge("copy 1 --stdout").exits(0);

        workspace.judge(run.stdout.split_once("run: judge ").unwrap().1).exits(0);
        assert_eq!(workspace.verdicts(), format!("{verdict} AC"));
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn another_answer_is_unsure_and_a_later_crash_is_shown_in_its_place() {
    let differs = format!("if input.contains(\"1000000\") {{ return println!(\"0\") }} {COUNTS}");
    let workspace = with_reference(&differs);

    let run = workspace.judge("stress 1 --runs 30 --seed 1");
    run.exits(2).prints("UNSURE");
    assert_eq!(workspace.names("testcases/boj1"), ["sample.in", "sample.out"]);
    workspace.judge("copy 1 --stdout").exits(0);

    workspace.judge(run.stdout.split_once("run: judge ").unwrap().1).exits(0);
    assert!(workspace.read("testcases/boj1/custom-1.in").len() < 30);
    assert_eq!(workspace.verdicts(), "WA AC");

    workspace.problem("boj1", &program(&format!("assert!(input.len() < 9999); {differs}")), "");
    workspace.judge("stress 1 --runs 30 --seed 1").exits(2).prints("assertion failed");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn another_answer_gets_the_hint_about_an_overflow() {
    let sum = "let items = input.split_whitespace().map(|it| it.parse::<i64>().unwrap());\n\
        println!(\"{}\", items.sum::<i64>());";
    let workspace = validating(LIST, &sum.replace("i64", "i32"));
    workspace.case("sample", "1\n5", "6");
    workspace.write("lent/1/correct.rs", program(sum));

    workspace.judge("stress 1 --runs 7").exits(2).prints("attempt to add with overflow");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn an_input_is_large_only_if_its_first_size_is_at_its_bound() {
    for (checks, code) in [
        ("ensure(inf.readInt(1, 700, \"N\") < 700); inf.readEoln();", 2),
        ("inf.readLine(\"[a-z]+\");", 2),
        ("inf.readInt(); inf.readEoln();", 2),
        ("inf.readLine(\"[a-z]{1,700}\"); ensure(inf.readLine(\"[a-z]{1,99}\").size() < 4);", 0),
    ] {
        let run = validating(checks, "").judge("stress 1 --size 1000 --runs 21 --seed 1");
        assert_eq!(run.exits(code).stdout.contains("own bounds"), code == 0);
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn of_two_sizes_the_second_is_sometimes_between_its_bounds() {
    let two_texts = "for (int i : {0, 1}) inf.readLine(\"[a-z]{1,1000}\");";
    let half = format!("{}\n{}\n", "a".repeat(1000), "a".repeat(500));
    assert!(inputs_of(two_texts).contains(&half));

    let two_numbers =
        "inf.readInt(1, 900, \"n\"); inf.readSpace();\ninf.readInt(1, 60, \"m\"); inf.readEoln();";
    let inputs = inputs_of(two_numbers);
    assert!(["900 60\n", "900 30\n"].iter().all(|input| inputs.contains(&input.to_string())));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn words_are_apart_and_within_their_bounds_and_nothing_else_is_input() {
    let checks = r#"puts("checking"); cout << "still" << endl;
        while (!inf.seekEof()) {
            inf.readInt(10, 20, "n");
            ensure(!inf.seekEof());
            inf.readInt(10, 20, "a");
        }"#;
    let inputs = inputs_of(checks);

    assert!(inputs.len() >= 14);
    for input in inputs {
        assert!(rows(&input).concat().iter().all(|it| (10..=20).contains(it)), "{input:.99}");
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn with_size_the_bounds_are_used_only_when_no_generator_of_the_users_own_uses_it() {
    let workspace = with_reference(COUNTS);
    workspace.write("lent/1/generator.rs", "fn main() { println!(\"1 1\") }");
    workspace
        .judge("stress 1 --size 1000 --runs 2")
        .exits(0)
        .prints("own bounds")
        .prints("began: 50000");

    let uses_size = "fn main() { println!(\"{}\", std::env::args().nth(2).unwrap()) }";
    workspace.write("problems/boj1/generator.rs", uses_size);
    workspace.judge("stress 1 --size 1000 --runs 2").exits(0).omits("own bounds");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_validator_that_gives_nothing_costs_one_line() {
    let costs_one_line = |checks| {
        let workspace = with_reference(COUNTS);
        workspace.write(
            "lent/1/generator.rs",
            "fn main() { println!(\"1 {}\", std::env::args().nth(1).unwrap()) }",
        );
        write_validator(&workspace, checks);
        let run = workspace.judge("stress 1 --runs 5");

        run.exits(0).complains("validator.cpp").prints("no large input");
        assert_eq!(run.stderr.lines().count(), 1, "{}", run.stderr);
    };

    // Each takes as long as the runner waits for it, so they wait together.
    std::thread::scope(|scope| {
        for checks in [
            "oops",
            "ensure(false);",
            "for (volatile int i = 0; !i;);",
            "for (;;) inf.readSpace();",
        ] {
            scope.spawn(move || costs_one_line(checks));
        }
    });
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_small_round_is_not_large_even_at_a_low_bound() {
    let workspace = validating("inf.readInt(1, 2, \"n\"); inf.readEoln();", "");
    let run = workspace.judge("stress 1 --runs 7 --seed 1");

    let large_rounds = run.stdout.lines().find(|line| line.contains("own bounds")).unwrap();
    assert!(large_rounds.trim_start().starts_with("7 "), "{large_rounds}");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn one_input_has_a_single_test_of_the_largest_size_and_counts_as_large() {
    let checks = r#"int tests = inf.readInt(1, 900, "T"); inf.readEoln();
        while (tests--) {
            int n = inf.readInt(1, 700, "N"); inf.readEoln();
            ensure((total += n) <= 700);
        }"#;
    assert!(inputs_of(checks).contains(&"1\n700\n".to_string()));

    let run = validating(checks, "").judge("stress 1 --size 1000 --runs 4 --seed 1");
    run.exits(0).prints("own bounds");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn what_a_validator_peeks_at_is_what_comes_next() {
    let checks = r#"inf.readUnsignedLong(5, 18446744073709551615ULL, "a"); inf.skipBlanks();
        inf.readTokens(3, "[xy]"); inf.readSpace();
        while (inf.curChar() == ' ') inf.nextChar();
        inf.unreadChar(inf.readChar());
        do { inf.readInt(7, 7, "b"); total++; } while (!inf.eoln() && inf.readSpace());
        inf.readInt(total, total, "count"); inf.readEoln();"#;
    let inputs = inputs_of(checks);

    assert!(inputs.len() >= 8);
    for input in inputs {
        let [number, words, count] = input.lines().collect::<Vec<_>>()[..] else {
            panic!("{input}")
        };
        assert!(number.parse::<u64>().unwrap() >= 5);
        assert_eq!(
            words.replace('y', "x"),
            "x x x".to_owned() + &" 7".repeat(count.parse().unwrap())
        );
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_large_failure_is_told_early_and_a_small_one_is_still_found_and_repeatable() {
    let late = "assert!(input.len() < 9999 && !input.starts_with(\"1 40 \")); println!(\"2\");";
    let workspace = validating(LIST, late);
    let generator = "fn main() { let word = |at| std::env::args().nth(at).unwrap(); println!(\"1 {} {}\", word(2), word(1)) }";
    workspace.write("lent/1/generator.rs", generator);

    let run = workspace.judge("stress 1 --seconds 5");
    run.exits(1).complains("a small input that fails too");
    assert!(run.number_after("RE on an input of") > 9999);

    let first_small = |run: &Run| {
        run.stdout.lines().filter(|line| line.starts_with("RE on")).nth(1).unwrap().to_owned()
    };
    let repeated = workspace.judge(run.stdout.split_once("repeat with: judge ").unwrap().1);
    assert_eq!(first_small(repeated.exits(1)), first_small(&run));
}
