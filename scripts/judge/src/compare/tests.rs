use super::*;
use crate::formats::text::TextKind;
use crate::util::random::Random;

fn compare(mode: Mode, tolerance: Option<f64>, expected: &str, actual: &str) -> Compared {
    let mut expected = Text::of(expected.as_bytes(), TextKind::Saved);
    let mut actual = Text::of(actual.as_bytes(), TextKind::Printed);
    first_difference(Comparison { mode, tolerance }, &mut expected, &mut actual)
}

fn verdict(mode: Mode, tolerance: Option<f64>, expected: &str, actual: &str) -> &'static str {
    match compare(mode, tolerance, expected, actual).unwrap() {
        None => "AC",
        Some(difference) if difference.mismatch == Mismatch::WhiteSpace => "PE",
        Some(_) => "WA",
    }
}

/// The manual's rules on whole strings, apart from a space in place of a newline.
fn naive_verdict(mode: Mode, expected: &str, actual: &str) -> &'static str {
    let (expected, actual) = (expected.replace("\r\n", "\n"), actual.replace("\r\n", "\n"));
    let line = |text: &str, index| text.split('\n').nth(index).unwrap_or("").to_owned();
    let lines_match = (0..40).all(|index| {
        let (left, right) = (line(&expected, index), line(&actual, index));
        left == right || format!("{left} ") == right || left == format!("{right} ")
    });
    match mode {
        _ if !expected.split_whitespace().eq(actual.split_whitespace()) => "WA",
        Mode::Lines if !lines_match => "PE",
        Mode::Exact if expected != actual => "PE",
        _ => "AC",
    }
}

/// With a space for each newline, and with or without the last space of each line.
fn one_line_forms(text: &str) -> Vec<String> {
    let mut forms = vec![String::new()];
    for line in text.trim_end().lines() {
        let choices = [line, line.strip_suffix(' ').unwrap_or(line)];
        forms = forms.iter().flat_map(|form| choices.map(|it| format!("{form}{it} "))).collect();
        forms.dedup();
    }
    forms
}

#[test]
fn a_space_may_stand_for_a_newline_and_more_or_less_white_space_may_not() {
    for (left, right, wanted) in [
        ("2\n2\n3\n", "2 2 3 ", "AC"),
        ("1 2\n3 4\n", "1\n2 3\n4", "AC"),
        ("1 2\n", "1 \n2 \n", "AC"),
        ("1\n\n2\n", "1  2", "AC"),
        ("1\n2\n", "1  2", "PE"),
        ("1 2\n", "1\n\n2", "PE"),
        ("1 2\n", "1 \n\n2", "PE"),
        ("1\n\n2\n", "1 2", "PE"),
        ("1\n", "1  \n", "PE"),
        ("1\n", "\n1", "PE"),
        ("*\n *\n", "* \n*", "PE"),
        ("*\n\n*\n", "*  \n*", "PE"),
    ] {
        assert_eq!(verdict(Mode::Lines, None, left, right), wanted, "{left:?} {right:?}");
        assert_eq!(verdict(Mode::Lines, None, right, left), wanted, "{right:?} {left:?}");
        assert_eq!(verdict(Mode::Exact, None, left, right), "PE");
    }
}

#[test]
fn streaming_agrees_with_the_rules_on_whole_strings() {
    let mut random = Random(4);
    let mut seen = std::collections::BTreeSet::new();
    for round in 0..20_000 {
        // Now and then the interesting part straddles two chunks.
        let start = "x".repeat(if round % 400 == 0 { 32 * 1024 - 3 } else { 0 });
        let (mut expected, mut actual) = (start.clone(), start);
        for _ in 0..random.below(4) {
            let word = random.pick(&["1", "12", "a", "한"]);
            let gap = |random: &mut Random| random.text(&[" ", " ", "\n", "\n", "\r\n", "\t"], 3);
            let common_gap = gap(&mut random);
            expected += &format!("{word}{common_gap}");
            actual += if random.below(9) == 0 { "A" } else { word };
            actual += &if random.below(2) == 0 { common_gap } else { gap(&mut random) };
        }
        expected.push('\n');
        for mode in [Mode::Lines, Mode::Tokens, Mode::Exact] {
            let found = verdict(mode, None, &expected, &actual);
            let naive = naive_verdict(mode, &expected, &actual);
            let is_swapped = (mode, naive, found) == (Mode::Lines, "PE", "AC")
                && one_line_forms(&expected).iter().any(|it| one_line_forms(&actual).contains(it));
            assert!(found == naive || is_swapped, "{found}: {expected:?} {actual:?}");
            seen.insert(found);
        }
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn a_changed_byte_is_found_where_it_is() {
    let mut random = Random(5);
    let expected = "123 456\n".repeat(10_000);
    for _ in 0..50 {
        let offset = random.below(10_000) * 8 + random.pick(&[0, 2, 5]);
        let mut actual = expected.clone();
        actual.replace_range(offset..=offset, "x");
        let found = compare(Mode::Lines, None, &expected, &actual).unwrap().unwrap();
        assert_eq!((found.expected_offset, found.actual_offset), (offset as u64, offset as u64));
    }
}

#[test]
fn a_tolerance_is_absolute_or_relative_and_only_for_finite_numbers() {
    for (expected, actual, wanted) in [
        ("0", "0.0009", "AC"),
        ("0", "0.0011", "WA"),
        ("1000000.0", "1000999", "AC"),
        ("1000000.0", "1001001", "WA"),
        ("1000000007 0.5", "1000000000 0.5", "WA"),
        (
            "100000000000000000000000000000000000000001",
            "100000000000000000000000000000000000000002",
            "WA",
        ),
        ("7 0", "+007 -0", "AC"),
        ("0.0", "-0.0", "AC"),
        ("x 1.5\n2", "x\n15e-1 2", "AC"),
        ("x 1.5", "X 1.5", "WA"),
        ("1", "NaN", "WA"),
        ("inf", "1e308", "WA"),
        ("1e308", "inf", "WA"),
        ("1e999", "2e999", "WA"),
        ("1", "1.0🚀", "WA"),
        ("16", "0x10", "WA"),
        ("1 0", "1", "WA"),
    ] {
        assert_eq!(
            verdict(Mode::Lines, Some(1e-3), expected, actual),
            wanted,
            "{expected} {actual}"
        );
    }
    assert_eq!(verdict(Mode::Lines, Some(0.0), "9007199254740993", "9007199254740992"), "WA");
}

#[test]
fn an_error_of_exactly_the_tolerance_passes_and_a_little_more_does_not() {
    for digits in 1..=9 {
        let scale = 10_u64.pow(digits);
        let decimal =
            |units: u64| format!("{}.{:02$}", units / scale, units % scale, digits as usize);
        let tolerance = format!("1e-{digits}").parse().ok();
        for units in (0..scale).step_by(1 + scale as usize / 211) {
            let (low, high) = (decimal(units), decimal(units + 1));
            assert_eq!(verdict(Mode::Lines, tolerance, &low, &high), "AC", "{low} {high}");
            assert_eq!(verdict(Mode::Lines, tolerance, &high, &low), "AC", "{high} {low}");
            assert_eq!(verdict(Mode::Lines, tolerance, &low, &format!("{high}0001")), "WA");
        }
    }
    assert_eq!(verdict(Mode::Lines, Some(1e-2), "300.0", "303"), "AC");
    assert_eq!(verdict(Mode::Lines, Some(0.0), "0.1", "0.10000000000000002"), "WA");
}

#[test]
fn json_compares_values_exactly() {
    for (expected, actual, wanted) in [
        ("[4,3]", "[4, 3]\n", "AC"),
        ("[1.50, 100, 0]", "[15e-1, 1e2, -0.0]", "AC"),
        (r#""\ud55c""#, "\"한\"", "AC"),
        (r#"{"a":1,"b":[2]}"#, r#"{"b":[2.0],"a":1}"#, "AC"),
        ("1", "\"1\"", "WA"),
        ("1", "true", "WA"),
        ("1", "-1", "WA"),
        ("9007199254740993", "9007199254740992", "WA"),
        ("9007199254740993", "9007199254740992.0", "WA"),
        ("\"a b\"", "\"a  b\"", "WA"),
        ("[]", "[[]]", "WA"),
        ("[1]", "[1] [1]", "WA"),
        ("[1]", "[1", "WA"),
        ("1", "", "WA"),
    ] {
        assert_eq!(verdict(Mode::Json, None, expected, actual), wanted, "{expected} {actual}");
    }
    assert_eq!(verdict(Mode::Json, Some(1e-3), "[0.5]", "[0.5001]"), "AC");
    assert_eq!(verdict(Mode::Json, Some(1e-3), "[100000]", "[100001]"), "WA");
}

#[test]
fn a_json_mismatch_names_its_place() {
    for (actual, place) in [("[[1],[],[4,5]]", "at [2][0]"), ("[[1],[],[3]]", "at [2][1]")] {
        let found = compare(Mode::Json, None, "[[1],[],[3,5]]", actual).unwrap().unwrap();
        assert!(found.remark.unwrap().ends_with(place));
    }
}

#[test]
fn an_expected_output_that_is_not_json_is_an_error() {
    for (expected, actual) in [("abc", "abc"), ("", ""), ("[1, x]", "[2]"), ("1 2", "1")] {
        assert!(compare(Mode::Json, None, expected, actual).is_err(), "{expected}");
    }
}

#[test]
fn the_keys_of_objects_count_and_their_order_does_not() {
    let against = |actual| verdict(Mode::Json, None, r#"[{"a": 1, "b": 2}]"#, actual);

    assert_eq!(against(r#"[{"b": 2, "a": 1}]"#), "AC");
    for wrong in [r#"[{"a": 1, "c": 2}]"#, r#"[{"a": 1}]"#, r#"[{"a": 1, "b": 2, "c": 3}]"#] {
        assert_eq!(against(wrong), "WA", "{wrong}");
    }
}
