//! Helpers in C++.

use crate::support::*;

/// Like testlib, it exits with 3 unless it gets as many arguments as it wants.
const HEADER: &str = "#include <fstream>\n#include <iostream>\n#include \"rules/verdict.inc\"\n\
    #define WANT(count) if (argc != count + 1) return 3\n";

fn with_helper(role: &str, body: &str) -> Workspace {
    let workspace = Workspace::with(ECHO, "");
    workspace.write("problems/boj1/tools.h", HEADER);
    workspace.write("problems/boj1/rules/verdict.inc", "const int DIFFERENT = 1;");
    write_helper(&workspace, role, body);
    workspace
}

fn write_helper(workspace: &Workspace, role: &str, body: &str) {
    let source =
        format!("\u{feff}#include <tools.h>\r\nint main(int argc, char** argv) {{ {body} }}");
    workspace.write(&format!("problems/boj1/{role}.cpp"), source);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_checker_is_built_again_only_when_it_or_a_header_changes() {
    let body = "WANT(3); int a, b; std::ifstream(argv[2]) >> a; std::ifstream(argv[3]) >> b; return a == b ? 0 : DIFFERENT;";
    let workspace = with_helper("checker", body);
    workspace.case("1", "01", "1");
    workspace.case("2", "2", "3");
    let builds = || workspace.names("target/judge/bin/boj1/checker");

    assert_eq!(workspace.verdicts(), "AC WA");
    let first = builds();
    workspace.write("problems/boj1/unrelated.h", "");
    assert_eq!((workspace.verdicts(), builds()), ("AC WA".into(), first));

    workspace.write("problems/boj1/rules/verdict.inc", "const int DIFFERENT = 2;");
    assert_eq!(workspace.verdicts(), "AC PE");

    workspace.judge("new boj1-2 --tiny").exits(0);
    workspace.judge("test boj1-2").exits(1).prints("1 AC, 1 PE");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn an_interactor_gets_a_file_to_write_and_the_answer() {
    let body = "WANT(3); if (!(std::ofstream(argv[2]) << 1)) return 3; int n, reply, answer = 1;\
        std::ifstream(argv[3]) >> answer; std::ifstream(argv[1]) >> n;\
        std::cout << n << std::endl; std::cin >> reply; return reply == answer ? 0 : DIFFERENT;";
    let workspace = with_helper("interactor", body);
    let solution =
        "fn main() { println!(\"{}\", std::io::stdin().lines().next().unwrap().unwrap()) }";
    workspace.problem("boj1", solution, "");
    workspace.write("testcases/boj1/1.in", "1");
    workspace.write("testcases/boj1/2.in", "2");
    workspace.case("3", "3", "3");

    assert_eq!(workspace.verdicts(), "RAN RAN UNSURE");
    workspace.judge("test --case 3").exits(2).prints("no checker to judge it");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_generator_and_a_brute_from_a_blog_find_a_failure() {
    let workspace = with_helper("generator", "WANT(2); std::cout << argv[2];");
    let brute = "\n#ifndef ONLINE_JUDGE\nreturn 9;\n#endif\n\
        auto twice = []<class T>(T n) requires true { return n + n; }; int n; std::cin >> n; std::cout << (n < 2 ? n : twice(n));";
    write_helper(&workspace, "brute", brute);

    workspace.judge("stress 1 --seed 1").exits(1);
    assert_eq!(workspace.read("testcases/boj1/stress-1.out"), "4\n");

    write_helper(&workspace, "brute", "oops");
    workspace.judge("stress 1").exits(2).complains("brute.cpp, does not compile").complains("oops");
}

#[test]
fn only_a_helper_in_cpp_that_is_used_needs_a_compiler() {
    let workspace = with_helper("brute", "");
    workspace.case("1", "1", "1");
    let mut test = workspace.command("test");
    test.env("CXX", "no-such-compiler");
    Run::of(&mut test).exits(0);

    write_helper(&workspace, "checker", "");
    Run::of(&mut test)
        .exits(2)
        .complains("checker.cpp needs a C++ compiler")
        .complains("no-such-compiler");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_header_counts_however_the_compiler_finds_it() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");
    let checker = "#define RULE <rule.h>\n#include RULE\nint main() { return VERDICT; }";
    workspace.write("problems/boj1/checker.cpp", checker);
    let test =
        || Run::of(workspace.command("test").env("CPLUS_INCLUDE_PATH", workspace.path("my $ #1")));

    test().exits(2).complains("needs rule.h, which was not found. Put it in scripts/library/");
    for (header, code, verdict) in [
        ("my $ #1/rule.h", 0, "1 UNSURE"),
        ("my $ #1/rule.h", 1, "1 WA"),
        // Each of these hides the one before.
        ("scripts/library/rule.h", 2, "1 PE"),
        ("problems/boj1/rule.h", 1, "1 WA"),
    ] {
        workspace.write(header, format!("#define VERDICT {code}"));
        test().prints(verdict);
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn new_and_old_code_both_build_and_get_paths_without_hangul() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");

    for source in [
        "int main() { if consteval { return 1; } return 2uz; }",
        "int main() { int requires = 2; return requires; }",
        "int main(int, char** argv) { for (char* at = argv[1]; *at; at++) if (*at & 128) return 1; return 2; }",
    ] {
        workspace.write("problems/boj1/checker.cpp", source);
        assert_eq!(workspace.verdicts(), "PE");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs a C++ compiler"]
fn our_own_bits_header_is_used_only_where_the_compiler_has_none() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");
    // GCC's header has <thread>, and ours has not.
    let checker = "#include <bits/stdc++.h>\nint main() { std::priority_queue<int> queue;\n\
        if (std::__gcd(-4, 6) != 2) return 3;\n\
        #ifdef _GLIBCXX_THREAD\nreturn 2;\n#endif\nreturn 1; }";
    workspace.write("problems/boj1/checker.cpp", checker);
    assert_eq!(workspace.verdicts(), "PE");

    // This compiler searches a copy of its own folders, in which that one header is missing.
    let without_it = r#"for folder in $(g++ -E -v -xc++ - </dev/null 2>&1 | grep '^ /[^ ]*$'); do
            if [ -f "$folder/bits/stdc++.h" ]; then
                [ -d copy ] || { cp -r "$folder" copy && rm copy/bits/stdc++.h; }
                folder=copy
            fi
            set -- "$@" -isystem "$folder"
        done
        exec g++ -nostdinc "$@""#;
    workspace.script("bin/apple", without_it);
    Run::of(workspace.command("test").env("CXX", "bin/apple")).exits(1).prints("1 WA");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_checker_that_gives_points_judges_nothing() {
    let body = "\n#ifndef PC_BASE_EXIT_CODE\n#define PC_BASE_EXIT_CODE 0\n#endif\n\
        int n = 1; std::ifstream(argv[1]) >> n; std::cerr << \"scored \" << n; return PC_BASE_EXIT_CODE + n;";
    let workspace = with_helper("checker", body);

    for points in ["0", "1", "206", "256"] {
        workspace.case("1", points, points);
        let run = workspace.judge("test");
        run.exits(2)
            .complains("case 1: the checker")
            .complains("gave points")
            .complains(&format!("scored {points}"))
            .omits("AC");
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_collections_own_testlib_is_found_and_takes_no_ordinary_words() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");
    workspace
        .write("Cargo.toml", "[workspace.metadata.judge]\nshared-helpers = 'lent/testcase/boj'");
    workspace
        .write("lent/third_party/testlib/testlib.h", "#define near\n#define far\n#define PE 2");

    let checker = "#include \"testlib.h\"\nint main() { char near{300}, far = PE; return far; }";
    workspace.write("lent/testcase/boj/1/generator.cpp", "");
    workspace.write("problems/boj1/checker.cpp", checker);
    assert_eq!(workspace.verdicts(), "PE");
}

#[cfg(unix)]
#[test]
#[ignore = "needs a C++ compiler"]
fn a_build_is_not_reused_when_its_list_of_headers_cannot_be_read() {
    let workspace = with_helper("checker", "return DIFFERENT;");
    workspace.case("1", "1", "1");
    workspace.script(
        "bin/mingw",
        r#"case "$*" in *" -M "*) printf 'a.o: \271\256.h';; *) exec g++ "$@";; esac"#,
    );

    for (code, verdict) in [(1, "1 WA"), (2, "1 PE")] {
        workspace
            .write("problems/boj1/rules/verdict.inc", format!("const int DIFFERENT = {code};"));
        Run::of(workspace.command("test").env("CXX", "bin/mingw")).prints(verdict);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs a C++ compiler"]
fn a_flag_that_shortens_the_build_is_given_only_to_a_compiler_that_takes_it() {
    let workspace = with_helper("checker", "return DIFFERENT;");
    workspace.case("1", "1", "1");

    for (name, on_the_flag) in [("takes", "touch given"), ("refuses", "exit 1")] {
        let compiler = format!(
            r#"case "$*" in *-fwhole-program*checker.cpp*) {on_the_flag};; *-fwhole-program*) [ {name} = takes ] || exit 1;; esac; exec g++ "$@""#
        );
        workspace.script(&format!("bin/{name}"), &compiler);
        Run::of(workspace.command("test").env("CXX", format!("bin/{name}"))).exits(1);
    }
    assert!(workspace.path("given").exists());
}

#[test]
#[ignore = "needs a C++ compiler"]
fn with_no_answer_only_an_interactor_that_needs_none_gives_a_verdict() {
    let asks = "WANT(3); std::ifstream input(argv[1]), answer(argv[3]); int n, reply, wanted = 0; char mark;\
        input >> n; std::cout << n << std::endl; std::cin >> mark >> reply;";
    let workspace = with_helper("interactor", "");
    let solution =
        "fn main() { println!(\"! {}\", std::io::stdin().lines().next().unwrap().unwrap()) }";
    workspace.problem("boj1", solution, "");
    workspace.write("testcases/boj1/1.in", "0");
    workspace.write("testcases/boj1/2.in", "42");

    for (decides, verdicts) in [
        ("answer >> wanted; return reply != wanted;", "RAN RAN"),
        ("if (!(answer >> wanted)) return 3; return reply > wanted;", "RAN RAN"),
        ("return reply != 42;", "WA AC"),
        ("std::cout << &n << std::endl; return reply != 42;", "WA AC"),
    ] {
        write_helper(&workspace, "interactor", &format!("{asks} {decides}"));
        assert_eq!(workspace.verdicts(), verdicts, "{decides}");
    }
}
