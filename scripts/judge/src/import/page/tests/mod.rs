//! What holds for pages of every form, and the pages that the other tests share.

mod baekjoon;
mod programmers;

use super::*;
use crate::formats::MAX_DOCUMENT_BYTES;
use crate::util::random::Random;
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

/// The only sample's two texts, and its cautions on one line.
fn one_sample(source: &str) -> ([String; 2], String) {
    (samples(source).remove(0), page(source).cautions.join("; "))
}

#[test]
fn a_sample_in_doubt_is_named_with_the_cause() {
    let copied = |output: &str| format!("예제 입력 1\n1\n예제 출력 1\n{output}");
    let notes = |input: &str| format!("## 예제 입력 1\n\n{input}\n\n## 예제 출력 1\n\n1\n");
    for (source, doubt) in [
        (copied("메모\n출처"), "is empty"),
        ("# 예제 입력 1\n# 1\n# 예제 출력 1\n# 2".into(), "in a comment"),
        (notes("1 `2`"), "Markdown"),
        (notes("    1 2"), "Markdown"),
        (notes("1 &lt; 2"), "Markdown"),
        (notes("\\*\\*"), "Markdown"),
        (notes("see:\n```\n1\n```"), "Markdown"),
        (notes("<pre>a<b\nc>d</pre>"), "a < that looks like one"),
        (notes("```\n1\n```\n```\n2\n```"), "left out"),
        (notes("```\n1\u{200b}2\n```"), "zero-width"),
        ("입출력 예\ns\tr\na\t1\n\nb\t2".into(), "more of the table"),
        ("입출력 예\ns\tr\n1\ta\nwrapped".into(), "more of the table"),
        ("|s|r|\n|-|-|\n|\"&lt;\"|1|".into(), "HTML"),
    ] {
        let cautions = one_sample(&source).1;
        assert!(cautions.contains(doubt) && cautions.contains("sample 1"), "{source}: {cautions}");
    }
}

#[test]
fn labels_count_only_beside_the_title() {
    let below = format!("{HTML}<span class='problem-label-interactive'>인터랙티브</span>");
    assert_eq!(page(&below).kind, JudgeKind::Special);
    let title = TEXT.replace("별 그림 성공스페셜 저지다국어", "인터랙티브 별 그림");
    assert_eq!(page(&title).kind, JudgeKind::Plain);
    for source in [HTML.replace("-spj", "-interactive"), JSON.replace("false", "true")] {
        assert_eq!((page(&source).kind, page(&source).samples.len()), (JudgeKind::Interactive, 0));
    }
    let files = JSON.replace("\"tests\"", r#""input":{"type":"file","fileName":"a.in"},"tests""#);
    assert!(page(&files).cautions[0].contains("a.in"));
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
fn json_with_very_many_values_is_refused_but_commas_in_a_sample_are_text() {
    let many = "0,".repeat(200_000);
    let with =
        |other: &str| format!(r#"{{"tests":[{{"input":"{many}","output":"1"}}],"x":[{other}0]}}"#);

    assert_eq!(parse(with("").as_bytes()).unwrap().samples.len(), 1);
    assert!(parse(with(&many).as_bytes()).unwrap_err().contains("values"));
}
