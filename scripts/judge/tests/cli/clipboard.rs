//! `new` and `import` from the clipboard, with a stand-in for each system's program.

use crate::support::*;

const HTML: &str =
    "<ul><li><a href='/problem/77'>77번</a></ul><h1><span id='problem_title'>별</span></h1>\
    <table id='problem-info'><tr><td>1 초<td>64 MB</table><p><a href='/problem/5'>5번</a></p>\
    <pre id='sample-input-1'>\n1\n</pre><pre id='sample-output-1'>* \n</pre><p>7 = 3 + 4</p>";
const TEXT: &str = "78번\n별\n시간 제한\n1 초 64 MB\n예제 입력 1\n2\n예제 출력 1\n3\n";

/// Only `tool` works. It gives `html` when it is asked for HTML, and otherwise TEXT.
fn paste(workspace: &Workspace, tool: &str, html: &str, arguments: &str) -> Run {
    workspace.write("html", html);
    workspace.write("text", TEXT);
    for name in ["osascript", "pbpaste", "wl-paste", "xclip", "xsel", "powershell.exe"] {
        let works = r#"case "$*" in *html*|*HTML*|*Html*) cat html;; *) cat text;; esac"#;
        workspace.script(&format!("bin/{name}"), if name == tool { works } else { "exit 1" });
    }
    Run::of(workspace.command(arguments).env("PATH", workspace.path_with_bin()))
}

#[test]
fn new_takes_everything_from_each_systems_html() {
    let hex: String = HTML.bytes().map(|byte| format!("{byte:02X}")).collect();
    let windows = format!(
        "Version:0.9\r\nSourceURL:https://acmicpc.net/problem/77\r\n<html><!--StartFragment-->{}\0",
        HTML.replace("77번", "")
    );
    for (tool, html) in [
        ("xclip", HTML),
        ("wl-paste", HTML),
        ("osascript", &format!("«data HTML{hex}»\n")),
        ("powershell.exe", &windows),
    ] {
        let workspace = Workspace::new();
        let run = paste(&workspace, tool, html, "new");
        run.exits(0)
            .prints("별, 1000 ms, 64 MB")
            .prints("problems/boj77/src/main.rs")
            .omits("warning");
        assert_eq!(workspace.read("testcases/boj77/sample-1.in"), "\n1\n");
        assert_eq!(workspace.read("testcases/boj77/sample-1.out"), "* \n");
    }
}

#[test]
fn text_is_the_fallback_and_an_id_is_never_guessed() {
    let workspace = Workspace::new();
    for html in [HTML.replace("77번", ""), HTML.replace("</ul>", "<li>9번</ul>")] {
        paste(&workspace, "xclip", &html, "new").exits(2).complains("Give the id");
    }
    paste(&workspace, "xclip", HTML, "new 77").exits(0).omits("sample");
    paste(&workspace, "xclip", HTML, "import 77").exits(2).complains("empty");
    assert_eq!(workspace.names("testcases/boj77"), [""; 0]);
    paste(&workspace, "xclip", "<p>a blog</p>", "new").exits(0).prints("(text)");
    paste(&workspace, "none", HTML, "new").exits(2).complains("no clipboard");
    assert_eq!(workspace.names("problems"), ["boj77", "boj78"]);
}

#[test]
fn a_lesson_is_known_by_its_own_links() {
    let workspace = Workspace::new();
    let html = "<li class='algorithm-title'>카펫</li><h6>문제 설명</h6><a href='/learn/courses/30/lessons/5'>other</a>\
        <h5>입출력 예</h5><table><tr><th>n<th>result<tr><td>1<td>2</table>\
        <a href='https://school.programmers.co.kr/learn/courses/30/lessons/9/questions'>질문하기</a>";
    let run = paste(&workspace, "xclip", html, "new");
    run.exits(0)
        .prints("pgs9")
        .prints("solution(n: i64) -> i64\nCompare that with the site's editor");
}
