//! `shared-helpers`, on a small made-up collection. The problem is to double a number.

use crate::support::*;

const RIGHT: &str = "println!(\"{}\", 2 * input.parse::<i64>().unwrap());";
const SEED: &str = "std::env::args().nth(1).unwrap().parse::<u64>().unwrap()";

fn wrong_on(input: &str) -> String {
    program(&format!("if input == \"{input}\" {{ return println!(\"0\") }} {RIGHT}"))
}

fn generator(from: u32) -> String {
    format!("fn main() {{ println!(\"{{}}\", {from} + {SEED} % 5) }}")
}

fn borrowing(solution: &str, files: &[(&str, &str)]) -> Workspace {
    let workspace = Workspace::with(solution, "");
    workspace.case("sample", "1", "2");
    workspace.write("Cargo.toml", "[workspace.metadata.judge]\nshared-helpers = 'lent/'\n");

    for (name, text) in files {
        workspace.write(&format!("lent/1/{name}"), text);
    }
    workspace
}

#[test]
fn one_setting_leads_to_a_saved_counter_example_from_any_kind_of_input() {
    let files = [
        ("correct_a.rs", &*program(RIGHT)),
        ("generator_a.rs", &generator(10)),
        ("generator_b.rs", &generator(20)),
        ("singlegen_big.rs", "fn main() { println!(\"900\") }"),
        ("testcase_x.txt", "30\r\n"),
        ("sample_1.in", "40"),
        ("sample_1.out", "80"),
        ("testcase_y.out.txt", "not an input"),
        ("testcase_z.ans", "not an input"),
    ];
    let workspace = borrowing(&program(RIGHT), &files);
    let run = workspace.judge("stress 1 --runs 30");
    run.exits(0).prints("no failure in 30 rounds and 3 fixed inputs").omits("warning");
    run.prints(
        "from lent/1: generator_a.rs, generator_b.rs, singlegen_big.rs, correct_a.rs, 2 fixed",
    );

    for (number, (input, source)) in (1..).zip([
        (12, "generator_a.rs"),
        (23, "generator_b.rs"),
        (900, "singlegen_big.rs"),
        (30, "testcase_x.txt"),
        (40, "sample_1.in"),
    ]) {
        workspace.problem("boj1", &wrong_on(&input.to_string()), "");
        let run = workspace.judge("stress 1 --runs 60 --seed 1");
        run.exits(1).prints(&format!("This input is from: lent/1/{source}"));
        assert_eq!(run.stdout.matches("its answer from").count(), 1);

        let saved = workspace.read(&format!("testcases/boj1/stress-{number}.out"));
        assert_eq!(saved, format!("{}\n", 2 * input));
        if input == 23 {
            let repeat = run.stdout.split_once("repeat with: judge ").unwrap().1;
            workspace.judge(repeat).exits(1).prints("already there");
        }
    }
    assert_eq!(workspace.names("lent/1").len(), files.len());
    assert_eq!(workspace.names("problems/boj1"), ["Cargo.toml", "src"]);
}

#[test]
fn the_users_own_file_wins_role_by_role_unless_it_is_an_untouched_starter() {
    let workspace = borrowing(&wrong_on("12"), &[]);
    workspace.judge("stress 1").exits(2).complains("shared-helpers").omits("Fill in");
    workspace.write("lent/docs/notes.txt", "");
    workspace.judge("stress 1").exits(2).complains("no problem in it").omits("Fill in");
    workspace.write("lent/2/generator.rs", "");
    workspace.judge("stress 1").exits(2).complains("Fill in").complains("shared-helpers");

    workspace.write("lent/boj1/generator.rs", generator(10));
    workspace.write("lent/boj1/correct.rs", program(RIGHT));
    workspace.judge("stress 1").exits(1).prints("generator.rs, correct.rs\n");
    workspace.judge("new boj1-fast").exits(0);
    workspace.judge("stress boj1-fast").exits(1).prints("borrowed from lent/boj1");

    workspace.write("problems/boj1/generator.rs", generator(20));
    workspace.judge("stress 1 --runs 40").exits(0).prints("correct.rs; your generator.rs");

    std::fs::remove_file(workspace.path("problems/boj1/generator.rs")).unwrap();
    workspace.write("problems/boj1/brute.rs", wrong_on("12"));
    workspace.judge("stress 1 --runs 40").exits(0).prints("generator.rs; your brute.rs");
}

#[test]
fn a_broken_borrowed_file_is_named_once_and_a_brutes_source_is_never_shown() {
    let crashes_later = program(&format!("assert!(input == \"1\", \"SPOILER\"); {RIGHT}"));
    let workspace = borrowing(
        &wrong_on("12"),
        &[
            ("correct_1.rs", "fn main() { SPOILER }"),
            ("correct_2.rs", &wrong_on("1")),
            ("correct_3.rs", &crashes_later),
            ("correct_4.rs", &program(RIGHT)),
            ("generator_1.rs", "oops"),
            ("generator_2.rs", "fn main() { panic!() }"),
            ("generator_3.rs", &generator(10)),
        ],
    );
    let run = workspace.judge("stress 1 --seed 1");
    run.exits(1).prints("answer from correct_4.rs").omits("SPOILER");
    run.complains("correct_2.rs, gets WA on your case sample").complains("found `<eof>`");
    for name in ["correct_1", "correct_2", "generator_1", "generator_2"] {
        let naming =
            run.stderr.lines().filter(|line| line.starts_with("warning") && line.contains(name));
        assert_eq!(naming.count(), 1, "{}", run.stderr);
    }

    let run = feed(&mut workspace.command("add 1"), b"7");
    run.exits(0).prints("from lent/1/correct_4.rs").omits("SPOILER");
    assert_eq!(workspace.read("testcases/boj1/custom-1.out"), "14\n");

    workspace.write("lent/1/correct_4.rs", "oops");
    workspace
        .judge("stress 1")
        .exits(2)
        .complains("correct_3.rs")
        .omits("no failure")
        .omits("SPOILER");
    assert!(workspace.path("problems/boj1/brute.rs").exists());

    workspace.write("lent/1/generator_3.rs", "oops");
    workspace.judge("stress 1").exits(2).omits("no failure");
    assert!(workspace.path("problems/boj1/generator.rs").exists());
}

#[test]
fn a_borrowed_checker_decides_and_its_faults_are_not_the_users() {
    let checker = r#"fn main() {
        let number = |index| std::fs::read_to_string(std::env::args().nth(index).unwrap()).unwrap().trim().parse::<i64>().unwrap();
        std::process::exit(i32::from(number(2).abs() != number(3).abs()))
    }"#;
    let files = [
        ("checker.rs", checker),
        ("correct.rs", &program(RIGHT)),
        ("generator.rs", &generator(10)),
    ];
    let workspace = borrowing(&program(&RIGHT.replace("2 *", "-2 *")), &files);
    workspace.write("testcases/boj1/unanswered.in", "5");

    workspace.judge("test").exits(0).prints("lent/1/checker.rs").prints("1 AC, 1 RAN");
    workspace.judge("copy 1 --stdout").exits(0);
    workspace.judge("stress 1 --runs 9").exits(0).prints("checker.rs");

    for broken in ["fn main() { panic!() }", "oops"] {
        workspace.write("lent/1/checker.rs", broken);
        workspace.judge("stress 1 --runs 9").exits(2).complains("lent/1/checker.rs");
        std::fs::remove_file(workspace.path("problems/boj1/checker.rs")).unwrap();
    }
    assert_eq!(workspace.names("testcases/boj1").len(), 3);

    workspace.write("problems/boj1/checker.rs", "fn main() { std::process::exit(2) }");
    workspace.judge("test").exits(1).prints("2 PE").omits("lent");
}

#[test]
fn without_a_cpp_compiler_or_the_folder_testing_goes_on_with_one_line() {
    let workspace = borrowing(&program(RIGHT), &[("checker.cpp", "int main() { return 1; }")]);
    for command in ["test", "copy 1 --stdout"] {
        let run = Run::of(workspace.command(command).env("CXX", "no-such-compiler"));
        run.exits(0).complains("checker.cpp needs a C++ compiler");
    }

    std::fs::remove_dir_all(workspace.path("lent")).unwrap();
    let run = workspace.judge("test");
    run.exits(0).complains(
        "Cargo.toml:2: nothing is borrowed: shared-helpers names lent/, which is not a folder",
    );
    assert_eq!(run.stderr.lines().count(), 1);
}

#[test]
fn a_helper_of_a_stage_that_never_comes_is_not_built() {
    let files = [
        ("correct.rs", &*program(RIGHT)),
        ("generator.rs", &generator(10)),
        ("singlegen.rs", "fn main() {}"),
    ];
    let workspace = borrowing(&wrong_on("12"), &files);

    workspace.judge("stress 1").exits(1);
    assert!(!workspace.path("target/judge/bin/boj1/singlegen.rs").exists());
    assert!(workspace.path("target/judge/bin/boj1/generator.rs").exists());
}

#[test]
fn a_borrowed_checker_gets_both_texts_with_no_white_space_at_their_ends() {
    let strict =
        "fn main() { let file = |at| std::fs::read(std::env::args().nth(at).unwrap()).unwrap();
        std::process::exit(if file(2) == b\"2\\n\\n 3\" && file(3) == file(2) { 0 } else { 2 }) }";
    let workspace = borrowing(ECHO, &[("checker.rs", strict)]);

    workspace.case("sample", "2 \n \n 3\n\n", "2\n\n 3  \n\n");
    workspace.case("wrong", "2\n\n3", "2\n\n 3");
    assert_eq!(workspace.verdicts(), "AC PE");
}

#[test]
fn a_borrowed_answers_white_space_does_not_count() {
    let right = "println!(\"{input}\\n{input}\");";
    let sloppy = program("print!(\"{input} {input}  \\n\\n\");");
    let workspace =
        borrowing(&program(right), &[("correct.rs", &sloppy), ("generator.rs", &generator(10))]);
    workspace.case("sample", "1", "1\n1");
    workspace.judge("stress 1 --runs 9").exits(0).omits("warning");

    workspace.problem("boj1", &program(&format!("if input != \"12\" {{ {right} }}")), "");
    workspace.judge("stress 1 --seed 1").exits(1);
    feed(&mut workspace.command("add 1"), b"7").exits(0);
    assert_eq!(workspace.read("testcases/boj1/stress-1.out"), "12 12\n");
    assert_eq!(workspace.read("testcases/boj1/custom-1.out"), "7 7\n");

    workspace.problem("boj1", &program(right), "");
    assert_eq!(workspace.verdicts(), "AC AC AC");
}

#[test]
fn an_input_on_which_the_brutes_disagree_has_no_answer_and_excuses_no_crash() {
    let files = [
        ("correct_1.rs", &*wrong_on("12")),
        ("correct_2.rs", &program(RIGHT)),
        ("generator.rs", &generator(10)),
        ("1.in", "30"),
        ("1.out", "61"),
    ];
    let workspace = borrowing(&program(RIGHT), &files);

    workspace.judge("stress 1 --runs 40 --seed 1").exits(0).prints("had no answer");

    workspace.problem("boj1", &program(&format!("assert!(input != \"12\"); {RIGHT}")), "");
    workspace.judge("stress 1 --runs 40 --seed 1").exits(2).prints("UNSURE").prints("disagrees");
    feed(&mut workspace.command("add 1"), b"12").exits(2).complains("disagree");
    assert_eq!(workspace.names("testcases/boj1"), ["custom-1.in", "sample.in", "sample.out"]);
}

#[test]
fn a_second_brute_is_built_only_for_a_failure() {
    let files = [
        ("correct_1.rs", &*program(RIGHT)),
        ("correct_2.rs", "oops"),
        ("generator.rs", &generator(10)),
    ];
    let workspace = borrowing(&program(RIGHT), &files);
    workspace.judge("stress 1 --runs 20").exits(0).omits("correct_2");

    workspace.problem("boj1", &wrong_on("12"), "");
    workspace.judge("stress 1 --seed 1").exits(1).complains("correct_2.rs, does not compile");
}

#[test]
fn a_brute_that_fails_a_case_in_any_way_does_not_count() {
    for fault in ["panic!()", "return println!(\"3\")"] {
        let faulty = program(&format!("if input == \"1\" {{ {fault} }} println!(\"0\");"));
        let files = [
            ("correct_1.rs", &*faulty),
            ("correct_2.rs", &program(RIGHT)),
            ("generator.rs", &generator(10)),
        ];

        let run = borrowing(&program(RIGHT), &files).judge("stress 1 --runs 9");
        run.exits(0).complains("on your case sample").omits("skipped");
    }
}

#[test]
fn a_note_and_a_generator_that_prints_nothing_blame_nobody() {
    let reads_on = program("println!(\"{}\", 2 * input.parse::<i64>().unwrap_or(0));");
    let files = [
        ("correct_1.rs", &*program(RIGHT)),
        ("generator_1.rs", "fn main() {}"),
        ("generator_2.rs", &generator(10)),
        ("testcase_note.txt", "see the board"),
    ];
    let workspace = borrowing(&program(RIGHT), &files);

    for _ in ["one brute", "and one that reads on"] {
        let run = workspace.judge("stress 1 --runs 60");
        run.exits(0).complains("generator_1.rs").complains("testcase_note.txt");
        workspace.write("lent/1/correct_2.rs", &reads_on);
    }
}

#[test]
fn the_users_own_brute_wins_over_a_borrowed_answer() {
    let files = [("generator.rs", &*generator(10)), ("1.in", "30"), ("1.out", "61")];
    let workspace = borrowing(&program(RIGHT), &files);
    workspace.write("problems/boj1/brute.rs", program(RIGHT));

    workspace.judge("stress 1 --runs 9").exits(0).omits("skipped");
}

#[test]
fn a_brute_that_cannot_manage_a_fixed_input_still_answers_the_rounds() {
    let floods = format!(
        "while input == \"30\" {{ std::io::Write::write_all(&mut std::io::stdout(), &vec![0; 1 << 20]).unwrap() }} {RIGHT}"
    );
    let files =
        [("correct.rs", &*program(&floods)), ("generator.rs", &generator(10)), ("1.in", "30")];

    borrowing(&wrong_on("12"), &files).judge("stress 1 --seed 1").exits(1).prints("WA");
}

#[test]
fn with_size_a_borrowed_generator_gets_the_user_a_starter() {
    let workspace = borrowing(&program(RIGHT), &[("generator.rs", &generator(10))]);

    workspace
        .judge("stress 1 --size 1e5")
        .exits(2)
        .complains("no large input")
        .complains("Fill in");
    assert_eq!(workspace.names("problems/boj1"), ["Cargo.toml", "generator.rs", "src"]);
}

#[test]
fn a_borrowed_checker_blames_nobody_until_it_has_accepted_an_answer() {
    let files =
        [("generator.rs", &*generator(10)), ("checker.rs", "fn main() { std::process::exit(1) }")];
    let workspace = borrowing(&program(RIGHT), &files);
    std::fs::remove_dir_all(workspace.path("testcases/boj1")).unwrap();

    workspace.judge("stress 1 --runs 20").exits(2).prints("UNSURE");
    assert!(!workspace.path("testcases/boj1/stress-1.in").exists());

    let rejects_13 = "fn main() { let input = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
        let output = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
        std::process::exit((input.trim() == \"13\" || output.parse::<i64>().is_err()).into()) }";
    workspace.write("lent/1/checker.rs", rejects_13);
    workspace.judge("stress 1 --runs 200 --seed 1").exits(2);
    workspace.case("sample", "1", "2");
    workspace.judge("stress 1 --runs 200 --seed 1").exits(1);
    assert_eq!(workspace.read("testcases/boj1/stress-1.in"), "13\n");
}

#[test]
fn a_checkers_rejection_is_not_blamed_on_the_borrowed_answer() {
    let files = [("correct.rs", &*program(RIGHT)), ("generator.rs", &generator(10))];
    let workspace = borrowing(&wrong_on("12"), &files);
    workspace.checker("lent/1", "output == answer");

    workspace.judge("stress 1 --seed 1").exits(1).omits("answer from");
}

#[test]
fn what_the_problem_does_not_state_comes_from_the_collection() {
    let stated =
        "\u{feff}timeLimitMs: '500'\r\nmemoryLimitMb: 4 # small\r\nisSpecialJudge: true\r\n";
    let hungry = program("std::hint::black_box(vec![1_u8; input.len() << 20]); print!(\"0\");");
    let workspace = borrowing(&hungry, &[("metadata.yaml", stated)]);
    workspace.case("tall", "12345678", "0");
    assert_eq!(workspace.verdicts(), "UNSURE MLE");
    workspace.judge("test").prints("(500 ms, 4 MB)").omits("warning");

    workspace.settings("boj1", "memory-limit-mb = 64\nkind = 'plain'");
    workspace.judge("test").prints("(500 ms, 64 MB)").prints("1 AC, 1 WA");

    workspace.settings("boj1", "");
    workspace.write("lent/1/metadata.yaml", b"# \xb0\xa1\nIsSpecialJudge : True\n");
    assert_eq!(workspace.verdicts(), "UNSURE AC");
    workspace.write("lent/1/metadata.yaml", "timeLimitMs: soon\n");
    workspace.judge("test").exits(2).complains("lent/1/metadata.yaml").complains("time-limit-ms");
    workspace.write("lent/1/metadata.yaml", "other:\n  memoryLimitMb: 4\n");
    workspace.judge("test").prints("(2000 ms assumed, 256 MB assumed)").prints("1 AC, 1 WA");
}

#[test]
fn an_input_is_tried_when_one_brute_crashes_and_another_is_only_too_slow() {
    let floods =
        "loop { std::io::Write::write_all(&mut std::io::stdout(), &vec![0; 1 << 20]).unwrap() }";
    let [crashes, floods] = ["panic!()", floods]
        .map(|fault| program(&format!("if input != \"1\" {{ {fault} }} {RIGHT}")));
    let files = [("correct_1.rs", &*crashes), ("correct_2.rs", &floods), ("1.in", "30")];
    let workspace = borrowing("fn main() { loop {} }", &files);
    workspace.settings("boj1", "time-limit-ms = 50");

    workspace.judge("stress 1").exits(1).prints("TLE");
}

#[cfg(unix)]
#[test]
fn a_limit_of_the_machine_blames_no_program() {
    let long = program(&format!(
        "if input != \"1\" {{ print!(\"{{}}\", \" \".repeat(3 << 20)) }} {RIGHT}"
    ));
    let short = program(RIGHT);

    for (solution, brute) in [(&long, &short), (&short, &long)] {
        let workspace =
            borrowing(solution, &[("correct.rs", brute), ("generator.rs", &generator(10))]);
        workspace.settings("boj1", "compare = 'tokens'");
        workspace.judge("stress 1 --runs 3").exits(0);

        let mut limited = std::process::Command::new("sh");
        limited.args([
            "-c",
            "ulimit -f 1000; exec \"$0\" stress 1 --runs 3",
            env!("CARGO_BIN_EXE_judge"),
        ]);
        let run = Run::of(limited.current_dir(&workspace.root).env_remove("JUDGE_WORKSPACE"));
        run.exits(2).complains("ulimit -f").omits("failed");
        assert_eq!(workspace.names("testcases/boj1"), ["sample.in", "sample.out"]);
    }
}

#[test]
fn an_interactive_problem_borrows_no_checker() {
    let workspace = borrowing("fn main() { println!(\"2\") }", &[]);
    workspace.checker("lent/1", "output == answer");
    let interactor = "fn main() { assert!(std::io::stdin().lines().next().is_some()) }";
    workspace.write("problems/boj1/interactor.rs", interactor);

    workspace.judge("test").exits(0).prints("1 AC").omits("checker");
}

/// Each brute doubles 13 and 14 wrongly, since it goes through a number that is too large for it.
fn an_overflow_neither_blames_nor_excuses(name: &str, brute: &str) {
    let workspace = borrowing(&program(RIGHT), &[(name, brute), ("generator.rs", &generator(10))]);
    workspace.judge("stress 1 --runs 40 --seed 1").exits(0).prints("overflows");

    workspace.problem("boj1", &program(NARROW), "");
    workspace.judge("stress 1 --runs 40 --seed 1").exits(2).prints("multiply with overflow");
    workspace.problem("boj1", &program(&format!("assert!(input != \"14\"); {RIGHT}")), "");
    workspace.judge("stress 1 --runs 40 --seed 1").exits(2).prints("assertion failed");
    assert_eq!(workspace.names("testcases/boj1"), ["sample.in", "sample.out"]);

    workspace.problem("boj1", &program(NARROW), "");
    workspace.write("lent/1/correct_z.rs", program(RIGHT));
    workspace.judge("stress 1 --runs 40 --seed 1").exits(1);
    assert!(["26\n", "28\n"].contains(&&*workspace.read("testcases/boj1/stress-1.out")));
}

const NARROW: &str = "println!(\"{}\", std::hint::black_box(input.parse::<i32>().unwrap() * 170_000_000) / 85_000_000);";

#[test]
fn a_borrowed_brute_in_rust_that_overflows_has_no_answer() {
    an_overflow_neither_blames_nor_excuses("correct.rs", &program(NARROW));
}

const NARROW_CPP: &str = "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); \
    volatile int large = n * 170000000; printf(\"%d\\n\", large / 85000000); }";

#[test]
#[ignore = "needs a C++ compiler"]
fn a_borrowed_brute_in_cpp_that_overflows_has_no_answer() {
    an_overflow_neither_blames_nor_excuses("correct.cpp", NARROW_CPP);
}

#[cfg(unix)]
#[test]
#[ignore = "needs a C++ compiler"]
fn a_compiler_gets_those_of_a_brutes_checks_that_it_has() {
    let files = [("correct.cpp", NARROW_CPP), ("generator.rs", &generator(1))];
    let workspace = borrowing(&program(RIGHT), &files);
    workspace.script(
        "bin/old",
        "case \"$*\" in *-fsanitize*) exit 1;; esac; echo \"$*\" >>calls; exec c++ \"$@\"",
    );

    let run =
        Run::of(workspace.command("stress 1 --runs 20").env("CXX", workspace.path("bin/old")));
    run.exits(0).omits("warning");
    assert!(workspace
        .read("calls")
        .lines()
        .any(|call| call.contains(" -o ") && call.contains("-ffp-contract=off")));
}
