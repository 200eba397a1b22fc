//! Which problem and which case a command takes.

use crate::support::*;
use std::fs::File;
use std::time::{Duration, SystemTime};

fn set_time(workspace: &Workspace, file: &str, time: SystemTime) {
    File::options().write(true).open(workspace.path(file)).unwrap().set_modified(time).unwrap();
}

/// boj2 was saved a minute ago, and boj1 and boj3 before that.
fn three_problems() -> (Workspace, SystemTime) {
    let workspace = Workspace::new();
    let saved = SystemTime::now() - Duration::from_secs(60);

    for (id, seconds_before) in [("boj1", 10), ("boj2", 0), ("boj3", 20)] {
        workspace.problem(id, &format!("fn main() {{ print!(\"{id}\") }}"), "");
        workspace.case_of(id, "1", "", id);
        set_time(
            &workspace,
            &format!("problems/{id}/src/main.rs"),
            saved - Duration::from_secs(seconds_before),
        );
    }
    workspace.write("in.txt", "5");
    (workspace, saved)
}

#[test]
fn with_no_id_the_problem_that_was_saved_last_is_used_and_named() {
    let (workspace, _) = three_problems();

    for command in ["run", "run in.txt", "copy --stdout", "add in.txt"] {
        workspace.judge(command).exits(0).prints("boj2").complains("using boj2").omits("boj1");
    }
    workspace.judge("stress").complains("using boj2").complains("boj2/generator.rs");

    workspace.judge("run 1 in.txt").prints("boj1").omits("using");
    workspace.judge("test").prints("3 AC");
    workspace.judge("import in.txt").exits(2).complains("ID is missing");
}

#[test]
fn the_id_is_asked_for_when_the_last_save_is_unclear() {
    for (file, seconds_later, cause) in [
        ("problems/boj1/src/main.rs", 1, "boj2 and boj1 were saved at the same time"),
        ("problems/boj3/src/main.rs", 9 * 60 * 60, "in the future"),
        (".git/HEAD", 0, "git wrote boj2"),
    ] {
        let (workspace, saved) = three_problems();
        workspace.write(file, "");
        set_time(&workspace, file, saved + Duration::from_secs(seconds_later));

        assert_eq!(workspace.judge("copy --stdout").exits(2).complains(cause).stdout, "");
    }
}

#[test]
fn a_number_with_an_ending_is_an_id() {
    let workspace = Workspace::with(ECHO, "");
    workspace.case("1", "1", "1");

    workspace.judge("new 1-fast --tiny").exits(0).prints("problems/boj1-fast");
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
