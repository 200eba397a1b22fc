//! A Programmers lesson and its examples table.

use super::*;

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
fn the_editors_types_count_before_the_cells() {
    let rows = ["s|list|grid|x|result", "007|[1, a]|[]|2|1,5"];
    for code in [
        "class Solution { public String solution(String s, String[] list, int[][] grid, double x) {",
        "using namespace std;\nstring solution(string s, vector&lt;string&gt; list, vector&lt;vector&lt;long long&gt;&gt; grid, double x) {",
        "char* solution(const char* s, const char* list[], size_t list_len, int** grid, double x) {",
        "public string solution(string s, string[] list, int[,] grid, double x) {",
        "fun solution(s: String, list: Array&lt;String&gt;, grid: Array&lt;IntArray&gt;, x: Double): String {",
        "func solution(_ s:String, _ list:[String], _ grid:[[Int]], _ x:Double) -&gt; String {",
        "func solution(s string, list []string, grid [][]int64, x float64) string {",
        "def solution(s: String, list: Vector[String], grid: Vector[Vector[Int]], x: Double): String = {",
        "String solution(String a, String[] b, int[][] c, double d) {",
    ] {
        let source = lesson("입출력 예", &rows, &format!("solution(s, list, grid, x)<pre>{code}</pre>"));
        let signature = page(&source).signature.unwrap().to_string();

        assert_eq!(signature, "solution(s: String, list: Vec<String>, grid: Vec<Vec<i64>>, x: f64) -> String", "{code}");
        let sample = ["\"007\"\n[\"1\",\"a\"]\n[]\n2\n".into(), "\"1,5\"\n".into()];
        assert_eq!(one_sample(&source), (sample, "".into()));
    }

    let misfit = page("입출력 예\nn\tresult\n[1]\t2\nsolution.java\nint solution(int n) {");
    assert_eq!(misfit.signature.unwrap().to_string(), "solution(n: Vec<i64>) -> i64");
    assert!(misfit.cautions[0].contains("does not fit the editor's type"));
}

#[test]
fn an_sql_lesson_is_refused() {
    let columns = ["NAME|TYPE|NULLABLE", "ID|VARCHAR(N)|FALSE"];
    for source in [
        lesson("문제", &columns, ""),
        lesson("문제", &columns, "<table><tr><td>ID<tr><td>1</table>"),
        "Column name\tType\tNullable\nAGE\tINTEGER\tTRUE".into(),
        "문제 설명\nID\tAGE\n1\t2\n\nsolution.sql".into(),
    ] {
        assert!(parse(source.as_bytes()).unwrap_err().contains("is SQL"), "{source}");
    }
    assert_eq!(samples("n\ttype\tresult\n1\t\"int\"\t4").len(), 1);
}
