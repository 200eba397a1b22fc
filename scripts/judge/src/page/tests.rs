use super::*;
use crate::formats::MAX_DOCUMENT_BYTES;
use crate::random::Random;
use crate::workspace::signature::Type;

const TEXT: &str = "77번\n제출\n문제\n질문 게시판\n별 그림 성공스페셜 저지다국어\n\u{a0}\n\
    시간 제한\t메모리 제한\t제출\n0.5 초 (추가 시간 없음)\t128 MB\t9\n문제\n5번 문제를 보라: https://www.acmicpc.net/problem/5\n\
    예제 입력 1 복사\n2\n예제 출력 1 복사\n  *\n\n *** \n\u{a0}\n예제 입력 2 \n예제 출력 2 \n*\n출처\n대회\n";
const HTML: &str = "<meta name='problem-id' content=77><script>'<pre id=\"sample-input-9\">'</script>\
    <h1><span id=\"problem_title\">A&lt;B</span><span class=\"problem-label problem-label-spj\"></span></h1>\
    <table id=\"problem-info\"><tr><th>시간 제한<tr><td>1 초  (하단 참고)</td><td>4 MB</td><td>9</table>\
    <pre id=\"sample-input-1\"> &amp;lt; &#39;&#xAC00;&yuml;\n\n<b>1</b> < 2\n</pre><!-- <pre> --><PRE id=\"sample-output-1\">a&b</PRE>";
const TABLE: &str =
    "카펫\n문제 설명\n가\t나\n1\t2\n\n입출력 예\ntype\t이름(userNames)\tN\tn\t결과\n\
    1\t[[]]\tab c\ttrue\t1\n3000000000\t[[\"x\"], []]\t12\tfalse\t0.5\n입출력 예 설명\n";
const JSON: &str = r#"{"name":"A \"B\"\n*/","url":"https://codeforces.com/contest/1/problem/A","timeLimit":1500,
    "memoryLimit":64,"interactive":false,"tests":[{"input":"1\r\n","output":"2"}]}"#;

fn page(source: &str) -> Page {
    parse(source.as_bytes()).unwrap()
}

fn samples(source: &str) -> Vec<[String; 2]> {
    page(source).samples.into_iter().map(|sample| [sample.input, sample.output]).collect()
}

fn top(page: &Page) -> (Option<&str>, Option<&str>, Option<u64>, Option<u64>) {
    (
        page.id.as_ref().map(Id::as_str),
        page.title.as_deref(),
        page.time_limit_ms,
        page.memory_limit_mb,
    )
}

#[test]
fn copied_text_keeps_a_pictures_spaces_and_blank_lines() {
    assert_eq!(top(&page(TEXT)), (Some("boj77"), Some("별 그림"), Some(500), Some(128)));
    assert_eq!(samples(TEXT), [["2\n", "  *\n\n *** \n"], ["", "*\n"]]);
    assert_eq!((page(TEXT).kind, page(TEXT).cautions.len()), (Kind::Special, 1));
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
fn every_guess_about_a_samples_end_is_announced() {
    for (output, kept, caution) in [
        ("3\n둘을 더하면 된다.", "3\n둘을 더하면 된다.\n", "prose"),
        ("3\n\nsee above", "3\n\nsee above\n", "prose"),
        ("3\n---\nnotes", "3\n", "taken to be a rule"),
        ("---\n| |\n---", "---\n| |\n---\n", "was kept"),
        ("\n3", "\n3\n", "starts with a blank line"),
    ] {
        let page = page(&format!("예제 입력 1\n1 2\n예제 출력 1\n{output}"));
        assert_eq!(page.samples[0].output, kept);
        assert!(page.cautions[0].contains(caution), "{:?}", page.cautions);
    }
}

/// The only sample's two texts, and its cautions on one line.
fn one_sample(source: &str) -> ([String; 2], String) {
    (samples(source).remove(0), page(source).cautions.join("; "))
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
fn a_sample_in_doubt_is_named_with_the_cause() {
    let copied = |output: &str| format!("예제 입력 1\n1\n예제 출력 1\n{output}");
    let notes = |input: &str| format!("## 예제 입력 1\n\n{input}\n\n## 예제 출력 1\n\n1\n");
    for (source, doubt) in [
        (copied("7\n7 = 3 + 4\n\n출처"), "prose"),
        (copied("7\n(3, 4)\n\n출처"), "prose"),
        (copied("7\nsee above\n출처"), "prose"),
        (copied("안녕\n인사를 한다.\n\n출처"), "prose"),
        (copied("a\n메모\nb"), "taken to be a rule or a heading"),
        (copied("a\n힌트\nb\n출처"), "taken to be a rule or a heading"),
        (copied("a\n\n---\nb"), "taken to be a rule or a heading"),
        (copied("a\n*/"), "taken to be a rule or a heading"),
        (copied("메모\n출처"), "is empty"),
        (copied("1\n출처").replace("1\n1\n예제", "1\n1\n\n예제"), "blank line, which was dropped"),
        ("# 예제 입력 1\n# 1\n# 예제 출력 1\n# 2".into(), "in a comment"),
        (notes("`1 2`"), "Markdown"),
        (notes("    1 2"), "Markdown"),
        (notes("1 &lt; 2"), "Markdown"),
        (notes("\\*\\*"), "Markdown"),
        (notes("see:\n```\n1\n```"), "Markdown"),
        (notes("<pre>a<b\nc>d</pre>"), "a < that looks like one"),
        (notes("```\n1\n```\n```\n2\n```"), "left out"),
        (notes("```\n1\u{a0}2\n```"), "no-break"),
        ("입출력 예\ns\tr\na\t1\n\nb\t2".into(), "more of the table"),
        ("입출력 예\ns\tr\n1\ta\nwrapped".into(), "more of the table"),
        ("|s|r|\n|-|-|\n|\"&lt;\"|1|".into(), "HTML"),
    ] {
        let cautions = one_sample(&source).1;
        assert!(cautions.contains(doubt) && cautions.contains("sample 1"), "{source}: {cautions}");
    }
}

#[test]
fn untidy_tables_give_every_row() {
    for source in [
        "입출력 예\nlist\tresult\n[1, 2]\t3\n\n[4]    1,500\n입출력 예 설명",
        "입출력 예\n\nlist    result\n[1, 2]    3\n[4]   1500\n\n둘째는 크다.",
        "예제\tlist\tresult\t설명\n#1\t[1, \n2]\t3\t둘\n#2\t[4]\t1500\t하나",
        "fn main() {}\n// 입출력 예\n// list\tresult\n// [1, 2]\t3\n// [4]\t1500",
    ] {
        assert_eq!(samples(source), [["[1, 2]\n", "3\n"], ["[4]\n", "1500\n"]], "{source}");
        assert_eq!(page(source).signature.unwrap().to_string(), "solution(list: Vec<i64>) -> i64");
        assert_eq!(page(source).cautions.is_empty(), !source.contains("//"), "{source}");
    }
    assert_eq!(samples("no\tresult\n1\t1,2\n2\t1,500")[1], ["2\n", "\"1,500\"\n"]);
}

#[test]
fn labels_count_only_beside_the_title() {
    let below = format!("{HTML}<span class='problem-label-interactive'>인터랙티브</span>");
    assert_eq!(page(&below).kind, Kind::Special);
    let title = TEXT.replace("별 그림 성공스페셜 저지다국어", "인터랙티브 별 그림");
    assert_eq!(page(&title).kind, Kind::Plain);
    for source in [HTML.replace("-spj", "-interactive"), JSON.replace("false", "true")] {
        assert_eq!((page(&source).kind, page(&source).samples.len()), (Kind::Interactive, 0));
    }
    let files = JSON.replace("\"tests\"", r#""input":{"type":"file","fileName":"a.in"},"tests""#);
    assert!(page(&files).cautions[0].contains("a.in"));
}

#[test]
fn saved_html_has_its_entities_decoded_once() {
    assert_eq!(top(&page(HTML)), (Some("boj77"), Some("A<B"), Some(1000), Some(4)));
    assert_eq!(samples(HTML), [[" &lt; '가ÿ\n\n1 < 2\n", "a&b\n"]]);
    assert_eq!(page(HTML).kind, Kind::Special);
}

#[test]
fn a_table_gives_valid_names_and_the_types_that_its_values_need() {
    let found = page(TABLE);
    let signature = found.signature.as_ref().unwrap();
    let (list, result) = (signature.declarations(), &signature.result);
    assert_eq!(list, ["type_: i64", "user_names: Vec<Vec<String>>", "n: String", "n2: bool"]);
    assert_eq!((result, found.title.as_deref()), (&Type::F64, Some("카펫")));
    assert_eq!(samples(TABLE)[1], ["3000000000\n[[\"x\"], []]\n\"12\"\nfalse\n", "0.5\n"]);
    assert!(found.cautions[0].contains("unquoted text"));
}

#[test]
fn a_table_reads_the_same_as_text_markdown_and_html() {
    let html = "<div data-lesson-id=5 data-lesson-title='T'><table><tr><td>other</table><h5>입출력 예</h5>\
        <table><thead><tr><th>s<th>return<tbody><tr><td><code>[<q>a|&lt;</q>]</code></td> <td>1</td></tr></table></div>";
    for form in [
        "s\treturn\n[\"a|<\"]\t1",
        "| s | return |\n|:--|--|\n| `[\"a\\|<\"]` | 1 |",
        "s|return\n-|-\n\\[\"a\\|<\"\\]|1",
        html,
    ] {
        assert_eq!(samples(form), [["[\"a|<\"]\n", "1\n"]], "{form}");
    }
    assert_eq!(top(&page(html)), (Some("pgs5"), Some("T"), None, None));
}

#[test]
fn a_page_is_not_taken_for_another_form_by_what_it_mentions() {
    let tags = "<div><table>".repeat(70);
    assert_eq!(samples(&format!("예제 입력 1\n{tags}\n예제 출력 1\n1"))[0][0], tags + "\n");
    let note = "[예제](#sample-input-1)\n예제 입력 1\n<pre>sample-input-1\n예제 출력 1\n3\n";
    assert_eq!(samples(note), [["<pre>sample-input-1\n", "3\n"]]);
    let lesson = "<div class=problem-info>시간 제한, 메모리 제한<h5>입출력 예</h5><table><tr><th>a<th>b<tr><td>1<td>2</table>";
    assert_eq!(samples(lesson), [["1\n", "2\n"]]);
}

#[test]
fn companions_json_gives_a_title_on_one_line() {
    assert_eq!(top(&page(JSON)), (Some("cf1a"), Some("A \"B\" */"), Some(1500), Some(64)));
    assert_eq!(samples(JSON), [["1\n", "2\n"]]);
}

#[test]
fn crlf_a_bom_and_utf16_change_nothing() {
    for source in [TEXT, HTML, TABLE, JSON] {
        let windows = format!("\u{feff}{}", source.replace('\n', "\r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!([page(&windows), parse(&utf16).unwrap()], [page(source), page(source)]);
    }
}

#[test]
fn what_cannot_be_read_for_certain_is_refused_with_its_cause() {
    for (source, cause) in [
        ("hello", "no samples"),
        ("시간 제한\t메모리 제한\n1 초\t1 MB", "no samples"),
        ("예제 입력 1\n1", "no output"),
        ("예제 입력 1\n1\n예제 출력 1\n", "no output"),
        ("예제 출력 1\n1", "no input"),
        ("예제 입력 1\n1\n예제 출력 1\n1\n예제 입력 1\n1", "twice"),
        ("예제 입력 1\n```\n1", "not closed"),
        ("<pre id='sample-input-1'>1</pre><pre id='sample-output-1'>1", "cut off"),
        ("<pre id='sample-input-1'>&alpha;</pre>", "&alpha;"),
        ("1\t2\n3\t4", "header row"),
        ("<h5>입출력 예</h5><p>입력 #1</p><pre>1</pre><p>출력 #1</p><pre>1</pre>", "reads stdin"),
        ("## 예제 입력 1\n<pre>1", "<pre> is not closed"),
        ("a\tb\n[[1]\n,[2]]\t2", "row 1"),
        ("a\tb\n1\t2\n3", "row 2"),
        ("a\tb\n1\t2\n\nc\td\n1\t2", "several tables"),
        ("a\tb\n[1]\t2\n[1, ...]\t2", "row 2, column \"a\""),
        ("a\tb\n[1, \"x\"]\t2", "String where others have i64"),
        ("a\tb\n1\t99999999999999999999", "too large"),
        (r#"{"tests":[{"input":"1"}]}"#, "no output"),
        (&"{\"a\":".repeat(65), "deeper than 64"),
        (&"<div>".repeat(65), "deeper than 64"),
        (&format!("a\tb\n{}\t1", "[".repeat(65)), "deeper than 64"),
        (&" ".repeat(MAX_DOCUMENT_BYTES + 1), "16 MiB"),
    ] {
        let error = parse(source.as_bytes()).unwrap_err();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn a_damaged_page_is_refused_or_gives_whole_samples() {
    let mut random = Random(7);
    for source in [
        TEXT,
        HTML,
        TABLE,
        JSON,
        "|a|b|\n|-|-|\n|`[1]`|2|",
        "<table><tr><th>a<th>b<tr><td>1<td>2</table>",
    ] {
        let pages: Vec<Page> =
            (0..3000).filter_map(|_| parse(random.damage(source).as_bytes()).ok()).collect();
        assert!((1..3000).contains(&pages.len()));
        for page in pages {
            assert!(page
                .samples
                .iter()
                .all(|sample| sample.output.is_empty() || sample.output.ends_with('\n')));
            assert!(!page.title.unwrap_or_default().contains(char::is_control));
        }
    }
}

const TOP: &str = "7번\n셈\n시간 제한\t메모리 제한\n1 초\t8 MB\n문제\n센다.\n";
const FOOTER: &str =
    "Baekjoon Online Judge\n소개\n스페셜 저지 제작\n문제\n알고리즘 분류\n출처\nICPC\n";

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
    assert_eq!(page(&format!("{TOP}{FOOTER}")).kind, Kind::Plain);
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
    ] {
        assert_eq!(page(&TOP.replace('셈', line)).title.unwrap(), title);
    }
}

fn lesson(heading: &str, rows: &[&str], rest: &str) -> String {
    let table: String =
        rows.iter().map(|row| format!("<tr><td>{}", row.replace('|', "<td>"))).collect();
    format!("<div data-lesson-id=5><h6>문제 설명</h6><h5>{heading}</h5><table>{table}</table>{rest}</div>")
}

#[test]
fn a_copied_lesson_is_known_under_each_heading() {
    for heading in ["입출력 예", "입출력예", "예제 입출력"] {
        let copied =
            parse_copied_html(lesson(heading, &["n|result", "2|4"], "").as_bytes()).unwrap();
        assert_eq!((copied.id.unwrap().as_str(), copied.samples.len()), ("pgs5", 1));
    }
}

#[test]
fn a_line_that_firefox_wrapped_is_joined_or_refused() {
    for cell in ["\"a \nb\"", "\"a\nb\"", "\"a\n   b\""] {
        let source = lesson("입출력 예", &["s|result", &format!("{cell}|1")], "");
        assert_eq!(one_sample(&source), (["\"a b\"\n".into(), "1\n".into()], "".into()));
    }
    assert_eq!(one_sample(&lesson("입출력 예", &["s|result", "[\"a  b\",\n\"c\"]|1"], "")).1, "");

    let between_syllables = lesson("입출력 예", &["s|result", "\"가\n나\"|1"], "");
    assert!(parse_copied_html(between_syllables.as_bytes()).is_err());
}

#[test]
fn the_editor_gives_the_order_of_the_arguments_in_any_language() {
    for (code, input) in [
        ("<span>def</span> <span>solution</span>(<span>k</span>, <span>array</span>):", "2\n[1]\n"),
        ("int solution(int k, vector&lt;int&gt; array) {", "2\n[1]\n"),
        ("fun solution(other: Array, K: Int, array: IntArray)", "2\n[1]\n"),
        ("function solution(array, k) { return solution(k, array) }", "[1]\n2\n"),
        ("function solution(k, renamed) {", "[1]\n2\n"),
    ] {
        let source = lesson("입출력 예", &["array|횟수(k)|result", "[1]|2|3"], code);
        assert_eq!(samples(&source)[0][0], input, "{code}");
    }

    let text = "입출력 예\nxs\tk\tresult\n[1]\t2\t3\nsolution.js\n1\nfunction solution(k, xs) {";
    assert_eq!(page(text).signature.unwrap().to_string(), "solution(k: i64, xs: Vec<i64>) -> i64");
    assert_eq!(page(text).cautions, [""; 0]);
}

#[test]
fn neither_the_console_nor_the_editor_is_taken_for_examples() {
    let html = lesson("입출력 예", &["테스트 1 〉|통과 (1ms)", "테스트 2 〉|통과 (2ms)"], "");
    for (source, cause) in [
        (html.as_str(), "no samples"),
        ("입출력 예\n설명\n입력값 〉\t2\n기댓값 〉\t4", "no samples"),
        ("function solution(k) {\n    return 0;\n}", "Click the problem's statement"),
        ("def solution(k):\n    a\t= 1\n    b\t=\t2", "Click the problem's statement"),
    ] {
        assert!(parse(source.as_bytes()).unwrap_err().contains(cause), "{source}");
    }
}

#[test]
fn a_column_of_labels_is_left_out_under_any_heading() {
    let source = lesson("입출력 예", &["no|word|result", "예1|\"가1\"|1", "예2|\"가2\"|2"], "");
    assert_eq!(page(&source).signature.unwrap().to_string(), "solution(word: String) -> i64");
}

#[test]
fn an_archives_title_loses_its_level_and_number() {
    for (line, title) in
        [("[level 2] [1차] 캐시 - 17680", "[1차] 캐시"), ("[1차] 캐시", "[1차] 캐시")]
    {
        let source = format!("# {line}\n{}", lesson("입출력 예", &["n|result", "2|4"], ""));
        assert_eq!(page(&source).title.unwrap(), title);
    }
}

#[test]
fn a_page_in_nfd_reads_the_same_and_a_sample_in_nfd_is_kept() {
    use crate::formats::hangul::decomposed;
    for source in [TEXT, HTML, TABLE] {
        assert_eq!(page(&decomposed(source)), page(source));
    }

    assert_eq!(page(&TEXT.replace("제한", &decomposed("제한"))), page(TEXT));

    let split = decomposed("한\n");
    assert_eq!(samples(&format!("예제 입력 1\n{split}예제 출력 1\n1"))[0][0], split);
    assert_eq!(samples(&JSON.replace("\"2\"", &format!("\"{}\"", split.trim())))[0][1], split);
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
        ("함수 구현", "", "출처", "ICPC", "this problem may take no Rust"),
        ("투 스텝", "", "출처", "ICPC", "the runner cannot judge this kind"),
        ("다국어", "(하단 참고)", "시간 제한", "Java 8: 2 초", ""),
        ("다국어", "(하단 참고)", "메모리 제한", "Rust 2021: 9 MB", "Rust has other limits"),
        ("다국어", "(하단 참고)", "출처", "ICPC", "some languages have other limits"),
    ] {
        let id = match heading {
            "제출할 수 있는 언어" => "language_restrict",
            "시간 제한" => "problem-time-limit",
            "메모리 제한" => "problem-memory-limit",
            _ => "source",
        };
        let html = format!(
            "<span id=problem_title>셈</span><span>{label}</span><table id=problem-info>1 초 {limit}</table>\
             <pre id=sample-input-1>1</pre><pre id=sample-output-1>2</pre><div id={id}>{list}</div>Rust"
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
