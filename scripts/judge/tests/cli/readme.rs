//! The README and its Korean version.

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
