//! Baekjoon's page, as HTML, text and Markdown.

use super::*;

const TOP: &str = "7번\n셈\n시간 제한\t메모리 제한\n1 초\t8 MB\n문제\n센다.\n";
const FOOTER: &str =
    "Baekjoon Online Judge\n소개\n스페셜 저지 제작\n문제\n알고리즘 분류\n출처\nICPC\n";

#[test]
fn copied_text_keeps_a_pictures_spaces_and_blank_lines() {
    assert_eq!(top(&page(TEXT)), (Some("boj77"), Some("별 그림"), Some(500), Some(128)));
    assert_eq!(samples(TEXT), [["2\n", "  *\n\n *** \n"], ["", "*\n"]]);
    assert_eq!((page(TEXT).kind, page(TEXT).cautions.len()), (JudgeKind::Special, 0));
    assert_eq!(page(&TEXT.replace(' ', "\u{a0}")), page(TEXT));
}

#[test]
fn every_form_of_heading_gives_the_same_samples() {
    for form in [
        "예제 입력\n1\n예제 출력\n 2\n예제 입력\n3\n예제 출력\n4",
        "## 예제 입력 1\n\n```text\n1\n```\n\n## 예제 출력 1\n```\n 2\n```\n설명이다.\n**예제 입력 2**\n```\n3\n```\n### 예제 출력 2\n```\n4\n```\n풀이",
        "예제 입력\n입력 1\n1\n입력 2\n3\n\n예제 출력\n출력 1\n 2\n출력 2\n4\n힌트\n없다",
        "예제 입력 1\n\n1\n\n예제 출력 1\n\n 2\n\n---\n예제 입력 2\n\n3\n\n예제 출력 2\n\n4\n\n---\n내 풀이",
        "예제\u{a0}입력\u{a0}1\n복사\n1\n예제 출력 1\n\u{a0}2\n예제 입력 2\n\u{a0}\n3\n예제 출력 2\n4\n## 알고리즘 분류\n수학",
    ] {
        assert_eq!(samples(form), [["1\n", " 2\n"], ["3\n", "4\n"]], "{form}");
        assert_eq!(page(form).cautions, [""; 0], "{form}");
    }
}

#[test]
fn a_sample_without_borders_has_no_sure_answer() {
    for (output, kept) in [
        ("3\n둘을 더하면 된다.", "3\n둘을 더하면 된다.\n"),
        ("3\n\nsee above", "3\n\nsee above\n"),
        ("3\n---\nnotes", "3\n"),
        ("---\n| |\n---", "---\n| |\n---\n"),
        ("\n3", "\n3\n"),
    ] {
        let page = page(&format!("예제 입력 1\n1 2\n예제 출력 1\n{output}"));
        assert_eq!(page.samples[0].output, kept);
        assert_eq!(page.doubt, Some(Doubt::GuessedBorders));
    }
}

#[test]
fn a_sample_that_only_looks_odd_is_exact_and_gets_no_warning() {
    let prose = "    Good morning\n\nto all of you here\n   bye  \n";
    for (input, output) in [
        (prose, prose),
        ("메모\n힌트\n---\n", "3\n"),
        ("2\n", "2 * 1 = 2\n2 * 2 = 4\n"),
        ("1\n", "안녕.\n잘 가.\n"),
        ("~~~\n<code>&lt;\n~~~\n", "3\nIMPOSSIBLE\n"),
        ("# #\n", "Case 1:\n3\n\nCase 2:\n"),
    ] {
        let source = format!(
            "예제 입력 1 복사\n{input}예제 출력 1 복사\n{output}출처\n대회\n알고리즘 분류\n"
        );
        assert_eq!(one_sample(&source), ([input.into(), output.into()], "".into()));
    }
}

#[test]
fn markdown_gives_exact_samples_in_each_of_its_forms() {
    let exact = [" a<b\n\n&\n".to_owned(), "2\n".into()];
    for input in [
        "<pre> a&lt;b\n\n&amp;\n</pre>",
        "<pre class=\"x\"><code>\n a&lt;b<br><br>&amp;</code></pre>",
        "<code> a&#60;b\n\n&amp;</code>",
        "~~~text\n a<b\n\n&\n~~~~",
        "  ```\n   a<b\n\n  &\n  ```",
        " a<b<br/>\n<br>\n&<br />\n\n<br/>",
    ] {
        let source =
            format!("## 예제 입력 1\n\n{input}\n\n## 예제 출력 1\n\n2\n\n## 내 풀이\n\n더한다.\n");
        assert_eq!(one_sample(&source), (exact.clone(), "".into()), "{input}");
    }
    let inside = "&lt;<br>\n## 예제 출력 1\n```\n힌트\n";
    let source = format!("# 예제 입력 1\n````\n{inside}````\n# 예제 출력 1\n1");
    assert_eq!(one_sample(&source).0[0], inside);
}

#[test]
fn saved_html_has_its_entities_decoded_once() {
    assert_eq!(top(&page(HTML)), (Some("boj77"), Some("A<B"), Some(1000), Some(4)));
    assert_eq!(samples(HTML), [[" &lt; '가ÿ\n\n1 < 2\n", "a&b\n"]]);
    assert_eq!(page(HTML).kind, JudgeKind::Special);
}

#[test]
fn the_sites_footer_is_no_part_of_a_page() {
    for sections in ["", "출처\n대회\n", "알고리즘 분류\n수학\n"] {
        let source = format!("{TOP}예제 입력 1\n1\n예제 출력 1\nBaekjoon Online Judge\n{sections}");
        assert_eq!(page(&format!("{source}{FOOTER}")), page(&source));
        assert_eq!(
            one_sample(&source),
            (["1\n".into(), "Baekjoon Online Judge\n".into()], "".into())
        );
    }
    assert_eq!(page(&format!("{TOP}{FOOTER}")).kind, JudgeKind::Plain);
}

#[test]
fn only_samples_without_borders_get_the_note_that_they_are_a_guess() {
    assert!(matches!(&page(TEXT).notes[..], [note] if note.contains("a guess")));
    for exact in [HTML, "## 예제 입력 1\n```\n1\n```\n## 예제 출력 1\n```\n1\n```"] {
        assert_eq!(page(exact).notes, [""; 0]);
    }
}

#[test]
fn an_output_can_be_empty_and_an_input_hidden() {
    assert_eq!(samples(&format!("{TOP}예제 입력 1 \n0\n예제 출력 1 \n출처\n대회")), [["0\n", ""]]);
    assert_eq!(samples(&format!("{TOP}예제 출력 1\n4\n")), [["", "4\n"]]);

    let copied = parse_copied_html(HTML.replace("sample-input", "other").as_bytes()).unwrap();
    assert_eq!(copied.samples, [Sample { input: "".into(), output: "a&b\n".into() }]);
}

#[test]
fn a_title_loses_its_labels_and_keeps_its_own_last_word() {
    for (line, title) in [
        ("셈 성공서브태스크점수", "셈"),
        ("셈 점수다국어번외", "셈"),
        ("셈 부분 점수", "셈"),
        ("평균 점수", "평균 점수"),
        ("평균 점수 성공", "평균 점수"),
        ("도형 분류", "도형 분류"),
        ("도형 분류 성공출처분류", "도형 분류"),
        (r"# A\-B \\ C\#", r"A-B \ C#"),
        (r"\_(ツ)_/", r"\_(ツ)_/"),
    ] {
        assert_eq!(page(&TOP.replace('셈', line)).title.unwrap(), title);
    }

    for above in ["", "제출\n", "제출\n맞힌 사람\n질문 게시판\n"] {
        let source = format!("소개\n{}예제 입력\n1\n예제 출력\n1", TOP.replace('셈', above));
        assert_eq!(page(&source).title, None, "{above}");
    }
}

#[test]
fn a_special_judges_output_section_gives_its_tolerance() {
    let math_jax =
        "<mjx-container><mjx-assistive-mml><mn>10</mn><mo>−</mo><mn>9</mn></mjx-assistive-mml>\
        <span>$10^{-9}$</span></mjx-container>";

    for power in ["10<sup>-9</sup>", "10<sup>&minus;9</sup>", math_jax] {
        let section =
            format!("<div id=problem_output><p>&theta;를 쓴다.<p>절대/상대\n오차 {power}</div>");
        let found = page(&format!("{HTML}{section}"));
        assert_eq!(found.tolerance_power, Some(9), "{power}");
        assert!(!found.cautions.concat().contains("float-tolerance"));

        assert_eq!(page(&format!("{}{section}", HTML.replace("-spj", ""))).tolerance_power, None);
        assert_eq!(
            page(&format!("{HTML}{}", section.replace("output", "input"))).tolerance_power,
            None
        );
    }

    let text = TEXT.replace("예제 입력 1", "출력\n절대/상대 오차 10-9\n예제 입력 1");
    assert_eq!(page(&text).tolerance_power, Some(9));
    assert!(page(&text.replace("/상대", "")).cautions[0].ends_with("The page says: 절대 오차 10-9"));
}

#[test]
fn a_page_warns_only_about_what_concerns_rust() {
    for (label, limit, heading, list, caution) in [
        (
            "언어 제한",
            "",
            "제출할 수 있는 언어",
            "Ada, C++17",
            "this problem takes no Rust (언어 제한)",
        ),
        ("언어 제한", "", "제출할 수 있는 언어", "Ada, Rust 2021", ""),
        ("함수 구현", "", "제출할 수 있는 언어", "C++17", "this problem takes no Rust (함수 구현)"),
        ("언어 제한", "", "제출할 수 없는 언어", "node.js, Rust 2015", ""),
        ("언어 제한", "", "제출할 수 없는 언어", "Ada, Rust 2021", "this problem takes no Rust"),
        ("함수 구현", "", "출처", "ICPC", "this problem may take no Rust"),
        ("다국어", "(하단 참고)", "시간 제한", "Java 8: 2 초", ""),
    ] {
        let id = match heading {
            "제출할 수 있는 언어" | "제출할 수 없는 언어" => "language_restrict",
            "시간 제한" => "problem-time-limit",
            "메모리 제한" => "problem-memory-limit",
            _ => "source",
        };
        let html = format!(
            "<span id=problem_title>셈</span><span>{label}</span><table id=problem-info>1 초 {limit}</table>\
             <pre id=sample-input-1>1</pre><pre id=sample-output-1>2</pre><div id={id}><h2>{heading}</h2>{list}</div>Rust"
        );
        let top =
            TOP.replace('셈', &format!("셈 {label}")).replace("1 초", &format!("1 초 {limit}"));
        let text = format!("{top}예제 입력 1\n1\n예제 출력 1\n2\n{heading}\n{list}\n메모\nRust");

        for source in [html, text] {
            let (sample, cautions) = one_sample(&source);
            assert_eq!(sample, ["1\n", "2\n"]);
            assert!(
                cautions.starts_with(caution) && cautions.is_empty() == caution.is_empty(),
                "{source}"
            );
        }
    }
}

#[test]
fn a_problem_with_a_score_may_accept_many_outputs() {
    for (label, is_scored) in [("점수다국어", true), ("부분 점수", false), ("서브태스크", false)]
    {
        let html = format!("<span id=problem_title>평균 점수</span><span>{label}</span><table id=problem-info>1 초</table>");
        for source in [html, TOP.replace('셈', &format!("셈 {label}"))] {
            assert_eq!(page(&source).kind == JudgeKind::Special, is_scored, "{source}");
        }
    }
}
