//! The README and its Korean version.

use crate::support::*;

const ENGLISH: &str = include_str!("../../../../README.md");
const KOREAN: &str = include_str!("../../../docs/README.ko.md");

fn between<'a>(text: &'a str, mark: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(mark).skip(1).step_by(2)
}

/// Sorted, since Korean orders the words of a sentence in another way.
fn inline_code(page: &str) -> Vec<&str> {
    let prose = page.split("```").step_by(2);
    let mut spans: Vec<&str> = prose.flat_map(|text| between(text, "`")).collect();
    spans.sort();
    spans
}

#[test]
fn both_languages_have_the_same_commands_and_code() {
    let blocks: Vec<&str> = between(ENGLISH, "```").collect();
    assert!(blocks.len() > 1);

    assert_eq!(between(KOREAN, "```").collect::<Vec<_>>(), blocks);
    assert_eq!(inline_code(KOREAN), inline_code(ENGLISH));
}

#[test]
fn stress_finds_the_bug_in_the_example_and_shows_it_as_the_readme_does() {
    let block =
        |language| between(ENGLISH, "```").find_map(|text| text.strip_prefix(language)).unwrap();
    let (solve, (_, shown)) = (block("rust\n"), block("text\n").split_once('\n').unwrap());

    for template in [DEFAULT, FAST] {
        let workspace = Workspace::with(&with_solve(template, solve), "");
        let corrected = solve.replace("best = 0", "best = i32::MIN");
        workspace.write("problems/boj1/brute.rs", with_solve(template, &corrected));
        workspace.write("problems/boj1/generator.rs", r#"fn main() { println!("2 2\n-2 -4") }"#);
        workspace.case("1", "3 2\n5 -1 7\n", "6\n");

        assert_eq!(workspace.verdicts(), "AC");
        workspace.judge("stress 1 --size 1").exits(1).prints("WA stress-1").prints(shown);
    }
}
