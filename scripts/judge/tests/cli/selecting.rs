//! Which problem and which case a command takes.

use crate::support::*;

/// Each prints its id.
fn three_problems() -> Workspace {
    let workspace = Workspace::new();
    for id in ["boj1", "boj2", "boj3"] {
        workspace.problem(id, &format!("fn main() {{ print!(\"{id}\") }}"), "");
        workspace.case_of(id, "1", "", id);
    }
    workspace.write("in.txt", "5");
    workspace
}

#[test]
fn with_no_id_the_problem_of_the_last_command_is_used_and_named() {
    let workspace = three_problems();
    workspace.judge("test 2").exits(0);
    workspace.write("problems/boj2/src/main.rs", "fn main() { println!(\"boj2\") }");
    workspace.write("problems/boj1/notes.txt", "not a source");

    for command in ["run", "run in.txt", "copy --stdout", "add in.txt"] {
        workspace.judge(command).exits(0).prints("boj2").complains("using boj2").omits("boj1");
    }
    workspace.judge("stress").complains("using boj2").complains("boj2/generator.rs");

    workspace.judge("run 1 in.txt").prints("boj1").omits("using");
    workspace.judge("run in.txt").complains("using boj1");
    workspace.judge("new 4 --tiny").exits(0);
    workspace.judge("run in.txt").complains("using boj4");
    workspace.judge("import in.txt").exits(2).complains("using boj4");

    feed(&mut workspace.command("import 3"), "예제 입력 1\n1\n예제 출력 1\n2\n".as_bytes())
        .exits(0);
    workspace.judge("run in.txt").complains("using boj3");
}

#[test]
fn the_id_is_asked_for_when_it_is_unclear() {
    let workspace = three_problems();
    let asks = || {
        assert_eq!(workspace.judge("copy --stdout").exits(2).complains("ID is missing").stdout, "")
    };
    asks();

    workspace.judge("test 2").exits(0);
    workspace.judge("test").exits(0);
    asks();

    for saved in ["problems/boj1/src/main.rs", "problems/boj3/src/module.rs"] {
        workspace.judge("test 2").exits(0);
        workspace.write(saved, "");
        workspace.write("problems/boj2/src/main.rs", workspace.read("problems/boj2/src/main.rs"));
        asks();
    }
}

#[test]
fn a_number_with_an_ending_is_an_id() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");

    workspace.judge("new 1-fast --tiny").exits(0);
    assert!(workspace.path("problems/boj1-fast/src/main.rs").exists());
    workspace.judge("test 1-fast").exits(0).prints("boj1-fast");
    workspace.judge("test 1").exits(0).omits("fast");

    workspace.problem("pgs1-fast", ECHO, "");
    workspace.judge("test 1-fast").exits(2).complains("could be boj1-fast or pgs1-fast");
}

#[test]
fn a_part_of_a_cases_name_is_taken_when_it_means_one_case() {
    let workspace = Workspace::with(ECHO, "");
    for name in ["sample-1", "sample-10", "sample-2", "custom2", "3", "edge-3"] {
        workspace.case(name, "1", "1");
    }

    for (written, name) in
        [("1", "sample-1"), ("3", "3"), ("EDGE", "edge-3"), ("custom", "custom2")]
    {
        assert_eq!(workspace.judge(&format!("test --json --case {written}")).field("case"), [name]);
    }
    workspace.judge("test --case 2").exits(2).complains("could be custom2 or sample-2");
    workspace.judge("test --case 0").exits(2).complains("no case");
}
