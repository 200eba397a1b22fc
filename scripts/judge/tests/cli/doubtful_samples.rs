//! Samples from text and from Competitive Companion, which may differ from the page's.

use crate::support::*;

const PLAIN: &str = "kind = 'plain'";

fn as_text(output: &str) -> String {
    format!("예제 입력 1\n2\n예제 출력 1\n{output}\n출처\n대회\n")
}

fn as_html(output: &str) -> String {
    format!("<pre id=sample-input-1>2 </pre><pre id=sample-output-1>{output}</pre>")
}

fn as_json(output: &str) -> String {
    format!(r#"{{"tests":[{{"input":"2","output":{output:?}}}]}}"#)
}

fn printing(output: &str) -> String {
    format!("fn main() {{ print!({output:?}) }}")
}

fn import(workspace: &Workspace, page: &str) {
    feed(&mut workspace.command("import boj1"), page.as_bytes()).exits(0);
}

#[test]
fn an_output_that_is_the_first_lines_of_a_sample_from_text_is_unsure() {
    let workspace = Workspace::with(&printing("4\n5\n"), "");
    import(&workspace, &as_text("4\n5\n\n2 곱하기 2\n그리고 하나 더"));
    workspace
        .judge("test")
        .exits(2)
        .prints("UNSURE")
        .prints("그리고 하나 더")
        .prints("explanation");

    workspace.judge("new boj1-2 --template problems/boj1/src/main.rs").exits(0);
    assert_eq!(workspace.verdicts(), "UNSURE UNSURE");

    for wrong in ["", "4\n6\n", "4\n5\n\n2"] {
        workspace.problem("boj1", &printing(wrong), "");
        workspace.judge("test boj1").exits(1);
    }
}

#[test]
fn a_sample_that_was_cut_at_a_line_like_a_rule_is_unsure() {
    let workspace = Workspace::with(&printing("4\n---\n5\n"), "");
    import(&workspace, &as_text("4\n---\n5"));
    assert_eq!(workspace.verdicts(), "UNSURE");

    workspace.problem("boj1", &printing("4\n5\n"), "");
    assert_eq!(workspace.verdicts(), "WA");
}

#[test]
fn a_doubt_lapses_when_the_file_is_edited_and_not_when_git_converts_it() {
    let workspace = Workspace::with(&printing("4\n"), "");
    import(&workspace, &as_text("4\n5\n6"));

    workspace.write("testcases/boj1/sample-1.out", "4\r\n5\r\n6\r\n");
    assert_eq!(workspace.verdicts(), "UNSURE");
    workspace.write("testcases/boj1/sample-1.out", "4\n5\n");
    assert_eq!(workspace.verdicts(), "WA");

    import(&workspace, &as_html("4"));
    assert_eq!(workspace.read("testcases/boj1/sample-1.out"), "4\n5\n");
}

#[test]
fn only_spaces_that_companion_removes_are_unsure() {
    let workspace = Workspace::with(&printing("  *  \n*****\n"), PLAIN);
    import(&workspace, &as_json("  *\n*****\n"));
    assert_eq!(workspace.verdicts(), "UNSURE");

    workspace.problem("boj1", &printing(" *  \n*****\n"), PLAIN);
    assert_eq!(workspace.verdicts(), "PE");
}

#[test]
fn the_exact_page_replaces_a_sample_in_doubt_and_not_the_other_way_round() {
    for (doubtful, exact, verdict) in [
        (as_text("*  \n설명"), "*  ", "AC"),
        (as_json("*"), "*  ", "AC"),
        (as_text("*  \n**"), "*  \n**", "WA"),
        (as_json("*"), "*", "PE"),
    ] {
        let workspace = Workspace::with(&printing("*  \n"), "");
        import(&workspace, &doubtful);
        assert_eq!(workspace.verdicts(), "UNSURE");

        for page in [as_html(exact), doubtful] {
            import(&workspace, &page);
            assert_eq!(workspace.names("testcases/boj1"), ["sample-1.in", "sample-1.out"]);
            assert_eq!(workspace.verdicts(), verdict);
        }
    }
}

#[test]
fn another_output_for_a_companion_sample_is_unsure_until_something_states_the_kind() {
    let sent = || {
        let workspace = Workspace::with(&printing("0.3333334\n"), "");
        import(&workspace, &as_json("0.3333333"));
        workspace
    };

    let workspace = sent();
    workspace.case("own", "3", "1");
    assert_eq!(workspace.verdicts(), "WA UNSURE");
    workspace.judge("test --case sample").exits(2).prints("first difference").prints("hint");
    workspace.settings("boj1", PLAIN);
    assert_eq!(workspace.verdicts(), "WA WA");

    let workspace = sent();
    import(&workspace, &as_text("0.3333333"));
    assert_eq!(workspace.verdicts(), "UNSURE");
    import(&workspace, &format!("1번\n나누기\n시간 제한\n1 초 256 MB\n{}", as_text("0.3333333")));
    assert_eq!(workspace.verdicts(), "WA");

    let workspace = sent();
    workspace.write("Cargo.toml", "[workspace.metadata.judge]\nshared-helpers = 'lent'\n");
    workspace.write("lent/1/metadata.yaml", "isSpecialJudge: false");
    assert_eq!(workspace.verdicts(), "WA");
}

#[test]
fn a_brute_with_another_output_for_a_companion_sample_blames_nobody() {
    let workspace = Workspace::with(&printing("4\n"), "");
    import(&workspace, &as_json("4"));
    workspace.write("problems/boj1/brute.rs", printing("5\n"));
    workspace.write("problems/boj1/generator.rs", printing("3\n"));

    workspace.judge("stress 1 --runs 3").exits(2);
    assert_eq!(workspace.names("testcases/boj1").len(), 2);
}

#[test]
fn a_damaged_file_of_doubts_stops_only_a_rejection() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");
    workspace.write("testcases/boj1/.doubts", b"\xff\0\xc0");

    feed(&mut workspace.command("run 1"), b"7").exits(0).prints("7").complains("Delete it");
    workspace.case("2", "2", "3");
    workspace.judge("test").exits(2).prints("1 AC").complains("Delete it").omits("WA");
}

#[test]
fn a_blank_line_before_a_sample_from_text_may_be_only_spacing() {
    let workspace = Workspace::with(&printing("4\n"), "");
    import(&workspace, &as_text("\n4"));
    assert_eq!(workspace.read("testcases/boj1/sample-1.out"), "\n4\n");
    assert_eq!(workspace.verdicts(), "UNSURE");
}

#[test]
fn a_decimal_outside_the_tolerance_is_wrong_whatever_the_kind_is() {
    let workspace = Workspace::with(&printing("0.9\n"), "float-tolerance = 0.1");
    import(&workspace, &as_json("0.5"));
    assert_eq!(workspace.verdicts(), "WA");
}
