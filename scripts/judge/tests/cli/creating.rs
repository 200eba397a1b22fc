//! `init`, `new` and `import`.

use crate::support::*;

const PAGE: &str =
    "1번\n더하기\n시간 제한\t메모리 제한\n1 초\t64 MB\n문제\n예제 입력 1\n5\n예제 출력 1\n5\n";

#[test]
fn an_empty_folder_gets_to_a_passing_test_and_cargo_run() {
    let workspace = Workspace::bare();
    workspace.write(".gitignore", "mine");
    workspace.judge("init").exits(0);
    workspace.judge("init").exits(2).complains("already exists");
    assert_eq!(workspace.read(".gitignore"), "mine");
    let run = feed(&mut workspace.command("new 1 --from -"), PAGE.as_bytes());
    run.exits(0).prints("더하기, 1000 ms, 64 MB, 1 sample").prints("run: judge test boj1");
    workspace.judge("test").exits(0).prints("boj1 더하기 (1000 ms, 64 MB)");
    assert_eq!(feed(&mut workspace.cargo("run -q -p boj1"), b"7").exits(0).stdout, "7\n");
    feed(&mut workspace.cargo("run -q -p boj1"), b" \n").exits(101).complains("the input ran out");
}

#[test]
fn importing_never_overwrites_and_twice_adds_nothing() {
    let workspace = Workspace::with(ECHO, "time-limit-ms = 777 # mine\r");
    workspace.write("testcases/boj1/SAMPLE-1.IN", "other");
    workspace.write("page.txt", PAGE);
    workspace
        .judge("import 1 page.txt")
        .exits(0)
        .prints("kept your time-limit-ms; the page says 1000");
    let manifest = workspace.read("problems/boj1/Cargo.toml");
    for line in
        ["time-limit-ms = 777 # mine\r\n", "memory-limit-mb = 64", "description = \"더하기\""]
    {
        assert!(manifest.contains(line), "{manifest}");
    }
    workspace.write("testcases/boj1/sample-1-2.in", "\u{feff}5\r\n");
    feed(&mut workspace.command("import 1"), PAGE.as_bytes()).exits(0).prints("already there");
    workspace.judge("new 1 --from page.txt").exits(2).complains("already exists");
    assert_eq!(
        workspace.names("testcases/boj1"),
        ["SAMPLE-1.IN", "sample-1-2.in", "sample-1-2.out"]
    );
    assert_eq!(workspace.read("problems/boj1/Cargo.toml"), manifest);
    assert_eq!(workspace.read("problems/boj1/src/main.rs"), ECHO);
}

#[test]
fn settings_are_added_to_a_manifest_of_any_shape_without_breaking_it() {
    for (ending, said) in
        [("", "set time-limit-ms"), ("\nmetadata.judge.compare = 'exact'", "add this yourself")]
    {
        let workspace = Workspace::with(ECHO, "");
        workspace.write(
            "problems/boj1/Cargo.toml",
            format!("[package]\nname = 'boj1'\nedition = '2021'{ending}"),
        );
        feed(&mut workspace.command("import 1"), PAGE.as_bytes()).exits(0).prints(said);
        Run::of(&mut workspace.cargo("metadata --no-deps --format-version 1"))
            .exits(0)
            .prints("더하기");
    }
}

#[test]
fn a_refused_page_or_id_changes_nothing() {
    let workspace = Workspace::new();
    workspace.write("page.txt", PAGE);
    workspace.write("half.txt", "예제 입력 1\n1\n");
    workspace.write("table.txt", "n\tresult\n1\t2\n");
    for (command, cause) in [
        ("new 2 --from page.txt", "the page of boj1, not of boj2"),
        ("new cf1a --from page.txt", "the page of boj1, not of cf1a"),
        ("new 1 --from half.txt", "half.txt: sample 1 has an input but no output"),
        ("new 1 --from table.txt", "pgs42842"),
        ("new 1 --from none.txt", "none.txt"),
        ("new pgs1 --fast", "--fast"),
        ("new ../escape", "not a problem id"),
        ("new problems/../escape", "not a problem id"),
    ] {
        workspace.judge(command).exits(2).complains(cause);
    }
    workspace.write("testcases", "a file in the way");
    workspace.judge("new 1 --from page.txt").exits(2).complains("testcases");
    assert_eq!(workspace.names("problems"), [""; 0]);
}

#[test]
fn a_kill_at_any_moment_leaves_a_whole_problem_or_none() {
    let workspace = Workspace::new();
    let samples: String =
        (2..=200).map(|n| format!("예제 입력 {n}\n{n}0\n예제 출력 {n}\n5\n")).collect();
    workspace.write("page.txt", PAGE.replace("1번", "") + &samples);
    let moments = ["testcases/ID/sample-1.in", "testcases/ID/sample-100.out", "problems/ID"];

    let mut interrupted = 0;
    for (number, moment) in moments.iter().cycle().take(15).enumerate() {
        let id = format!("p{number}");
        let mut command = workspace.command(&format!("new {id} --from page.txt"));
        let mut child = command.stdout(std::process::Stdio::null()).spawn().unwrap();

        let file = workspace.path(&moment.replace("ID", &id));
        while !file.exists() && child.try_wait().unwrap().is_none() {}
        child.kill().unwrap();
        child.wait().unwrap();

        if workspace.names("problems").contains(&id) {
            assert!(workspace.read(&format!("problems/{id}/src/main.rs")).ends_with("}\n"));
            assert!(workspace.read(&format!("problems/{id}/Cargo.toml")).ends_with("= 64\n"));
        } else {
            interrupted += 1;
            workspace.judge(&format!("new {id} --from page.txt")).exits(0);
        }
        assert_eq!(workspace.names(&format!("testcases/{id}")).len(), 400);
    }
    assert!(interrupted > 0, "no kill landed in the middle");
}

#[test]
fn a_hostile_title_stays_text() {
    let workspace = Workspace::new();
    let title = r#"*/ \"\\ \n[dependencies]\r\u202e\u007f compile_error!{}"#;
    let url = r#"https://a.example/x\n\"y"#;
    workspace.write(
        "page.json",
        format!(r#"{{"name":"{title}","url":"{url}","tests":[{{"input":"1","output":"1"}}]}}"#),
    );
    workspace.judge("new mine --from page.json").exits(0).prints("no time limit, no memory limit");
    workspace.judge("test").exits(0).prints(r#"mine */ "\ [dependencies] compile_error!{}"#);
    Run::of(&mut workspace.cargo("metadata --no-deps --format-version 1"))
        .exits(0)
        .prints("\"dependencies\":[]");
}

#[test]
fn a_table_becomes_a_signature_and_cases_that_it_can_read() {
    let workspace = Workspace::new();
    workspace
        .write("table.txt", "cityNames\tfn\treturn\n[\"서울\"]\t5000000000\t[]\n[]\t1\t[true]\n");
    workspace.judge("new pgs1 --from table.txt").exits(0);
    let signature = "pub fn solution(city_names: Vec<String>, fn_: i64) -> Vec<bool> {";
    assert!(workspace.read("problems/pgs1/src/main.rs").contains(signature));
    assert_eq!(workspace.verdicts(), "AC WA");

    let main = "problems/pgs2/src/main.rs";
    workspace.judge("new pgs2").exits(0);
    let starter = workspace.read(main).replace("32 bits", "mine") + "// mine";

    for written in
        [starter.replace("    n\n", "    n + 1\n"), starter.replace("    n\n", "    n // soon\n")]
    {
        workspace.write(main, &written);
        workspace.judge("import pgs2 table.txt").exits(2).complains("argument 1");
        assert_eq!((workspace.read(main), workspace.names("testcases/pgs2")), (written, vec![]));
    }

    workspace.write(main, starter.replace('\n', "\r\n"));
    workspace.judge("import pgs2 table.txt").exits(0);
    assert!(workspace.read(main).contains(signature));
    assert_eq!(workspace.read(main).matches("mine").count(), 2);
}

#[test]
fn a_manifest_that_cannot_be_edited_safely_is_left_valid() {
    for (manifest, said) in [
        ("[package]\nname = 'boj1'\ndescription.workspace = true\n", "kept your description"),
        ("package = { name = 'boj1', edition = '2021' }\n", "yourself: time-limit-ms = 1000"),
        ("package.name = 'boj1'\n", "yourself: description"),
        ("[package]\nname = 'boj1'\nmetadata = { other = 1 }\n", "yourself: time-limit-ms"),
        ("[package]\nname = 'boj1'\n[package.metadata]\njudge = {}\n", "yourself: time-limit-ms"),
    ] {
        let workspace = Workspace::with(ECHO, "");
        workspace
            .write("Cargo.toml", workspace.read("Cargo.toml") + "package.description = 'all'\n");
        workspace.write("problems/boj1/Cargo.toml", manifest);
        feed(&mut workspace.command("import 1"), PAGE.as_bytes()).exits(0).prints(said);
        Run::of(&mut workspace.cargo("metadata --no-deps --format-version 1")).exits(0);
    }
}

#[test]
fn init_refuses_to_start_inside_problems() {
    let workspace = Workspace::with(ECHO, "");
    for folder in ["problems", "problems/new/deep", "elsewhere/../problems/new"] {
        workspace.judge(&format!("init {folder}")).exits(2).complains("would break cargo");
    }
    assert_eq!(workspace.names("problems"), ["boj1"]);
}

#[test]
fn an_input_that_a_kill_left_alone_is_completed() {
    let workspace = Workspace::with(ECHO, "");
    workspace.write("testcases/boj1/sample-1.in", "5\n");
    feed(workspace.command("import").current_dir(workspace.path("problems/boj1")), PAGE.as_bytes())
        .exits(0);
    assert_eq!(workspace.names("testcases/boj1"), ["sample-1.in", "sample-1.out"]);
}

#[test]
fn the_kind_of_problem_is_remembered_and_explained() {
    let workspace = Workspace::new();
    let new = |page: String| feed(&mut workspace.command("new --from -"), page.as_bytes());
    new(PAGE.replace("더하기", "더하기 스페셜 저지").replace("출력 1\n5", "출력 1\n6")).exits(0);
    let run = workspace.judge("test 1");
    run.exits(2)
        .prints("1 UNSURE")
        .omits("float-tolerance")
        .prints("checker")
        .prints("copy --force");

    new(PAGE.replace("1번\n더하기", "2번\n맞히기 인터랙티브")).exits(0).complains("not saved");
    assert_eq!(workspace.names("testcases/boj2"), [""; 0]);
    workspace.judge("test 2").exits(2).complains("needs an interactor").omits("import");
    workspace.case_of("boj2", "1", "1", "1");
    workspace.judge("copy 2 --stdout").exits(2).complains("needs an interactor");
    workspace.judge("test").exits(2).prints("UNSURE boj2 is interactive");

    let bare = PAGE.replace("1번", "3번").replace("예제 입력 1\n5\n예제 출력 1\n5\n", "");
    new(bare.clone()).exits(0).complains("no samples").prints("64 MB");
    feed(&mut workspace.command("import 3"), bare.as_bytes()).exits(2).complains("no samples");
}

#[test]
fn one_problem_gets_one_folder_and_two_never_share_one() {
    let workspace = Workspace::new();
    let send = |arguments: &str, url: &str| {
        let page = format!(r#"{{"url":"{url}","tests":[{{"input":"1","output":"1"}}]}}"#);
        feed(&mut workspace.command(arguments), page.as_bytes())
    };
    send("new --from -", "https://a.example/problem/x?contestId=1").exits(0);
    send("new --from -", "http://www.a.example/problem/x/?utm_source=b")
        .exits(2)
        .complains("a-x already");
    send("import a-x", "https://a.example/task/X").exits(2).complains("nothing was changed");
    send("new --from -", "https://a.example/task/X").exits(0).omits("copied");
    let names = workspace.names("problems");
    assert_eq!(names.len(), 2);
    assert_eq!(
        workspace.judge("test --json https://a.example/task/X").field("problem"),
        names[1..]
    );
}

#[test]
fn a_change_that_fails_halfway_is_taken_back() {
    let workspace = Workspace::new();
    std::fs::create_dir_all(workspace.path("testcases/boj1/sample-2.in")).unwrap();
    workspace.write("page.txt", format!("{PAGE}예제 입력 2\n6\n예제 출력 2\n6\n"));

    workspace.judge("new 1 --from page.txt").exits(2).complains("sample-2.in");
    assert_eq!(workspace.names("testcases/boj1"), ["sample-2.in"]);
}

#[test]
fn a_change_waits_for_the_one_before_it() {
    let workspace = Workspace::new();
    workspace.judge("new 1").exits(0);
    let lock = std::fs::File::open(workspace.path("target/judge/change.lock")).unwrap();
    lock.lock().unwrap();

    std::thread::scope(|scope| {
        let waiting = scope.spawn(|| workspace.judge("new 2"));
        std::thread::sleep(std::time::Duration::from_millis(500));
        let while_locked = workspace.names("problems");

        drop(lock);
        waiting.join().unwrap().exits(0);
        assert_eq!(while_locked, ["boj1"]);
    });
}

#[test]
fn the_tolerance_that_a_page_allows_is_stored_and_used() {
    let workspace = Workspace::new();
    let page = PAGE.replace("더하기", "더하기 스페셜 저지").replace("출력 1\n5", "출력 1\n5.001");
    workspace.write("page.txt", page.replace("문제\n", "문제\n출력\n절대/상대 오차 10-2\n"));

    workspace.judge("new --tiny --from page.txt").exits(0).prints("float-tolerance = 1e-2");
    assert_eq!(workspace.verdicts(), "AC");
}

#[test]
fn an_input_without_an_answer_is_completed_by_one_sample_only() {
    let workspace = Workspace::with(ECHO, "");
    workspace.write("testcases/boj1/sample-1.in", "1\n");
    workspace.write("page.txt", "예제 입력 1\n1\n예제 출력 1\n2\n예제 입력 2\n1\n예제 출력 2\n3\n");

    workspace.judge("import 1 page.txt").exits(0);
    assert_eq!(workspace.read("testcases/boj1/sample-1.out"), "2\n");
    assert_eq!(workspace.read("testcases/boj1/sample-2.out"), "3\n");
}

#[test]
fn samples_that_would_show_nothing_are_not_stored() {
    let uses_files =
        r#"{"input":{"type":"file","fileName":"a.in"},"tests":[{"input":"1","output":"1"}]}"#;

    for page in [&PAGE.replace("더하기", "더하기 투 스텝"), uses_files] {
        let workspace = Workspace::new();
        workspace.write("page", page);

        workspace.judge("new 1 --tiny --from page").exits(0).complains("not saved");
        workspace.judge("import 1 page").exits(0).complains("not saved");
        assert_eq!(workspace.names("testcases/boj1"), [""; 0]);
        workspace.judge("copy 1 --stdout").exits(2);
    }
}

#[test]
fn only_the_part_of_a_url_that_names_the_problem_is_kept() {
    for url in [
        "https://a.example/problem?id=7&token=SECRET",
        "https://me:SECRET@a.example/problem?sid=SECRET&id=7#access_token=SECRET",
        "https://a.example/problem;jsessionid=SECRET?code=SECRET&SECRET&id=7",
    ] {
        let page = format!(r#"{{"url":"{url}","tests":[{{"input":"1","output":"1"}}]}}"#);

        for command in [&format!("new {url}"), "new --from -"] {
            let workspace = Workspace::new();
            feed(&mut workspace.command(command), page.as_bytes()).exits(0).omits("SECRET");

            let manifest = workspace.read("problems/a-id-7/Cargo.toml");
            assert!(manifest.contains("\"https://a.example/problem?id=7\""), "{manifest}");
            assert!(!workspace.read("problems/a-id-7/src/main.rs").contains("SECRET"));
        }
    }
}

#[test]
fn a_problem_that_was_stored_with_a_whole_url_is_still_found_by_it() {
    let workspace = Workspace::new();
    for key in ["x", "y"] {
        let id = format!("a-id-7-key-{key}");
        workspace.problem(&id, ECHO, &format!("url = 'https://a.example/problem?id=7&key={key}'"));
        workspace.case_of(&id, "1", "1", "1");
    }

    let run = workspace.judge("test --json https://a.example/problem?id=7&key=y");
    assert_eq!(run.field("problem"), ["a-id-7-key-y"]);
}

#[test]
fn a_lesson_without_a_usual_table_is_told_to_add_its_examples() {
    let workspace = Workspace::new();

    for examples in ["2를 넣으면 4가 나온다.", "n\t2\nresult\t4", "s\tab\nresult\tba"] {
        workspace.write("page.txt", format!("두 배\n문제 설명\n입출력 예\n{examples}\n"));
        workspace.judge("new pgs1 --from page.txt").exits(2).complains("new ID").complains("add");
    }
}

#[test]
fn a_quote_from_a_page_has_plain_spaces() {
    let workspace = Workspace::new();
    let special = PAGE.replace("더하기", "더하기 스페셜 저지");

    for (id, page, quote) in [
        ("1", special.replace("문제\n", "문제\n출력\n절대 오차\u{a0}0.1\n"), "절대 오차 0.1"),
        ("pgs1", "첫\u{a0}수\tresult\n[1,\u{a0}..]\t2".into(), "첫 수"),
    ] {
        workspace.write("page.txt", page);
        workspace.judge(&format!("new {id} --from page.txt")).complains(quote).omits("\\u{");
    }
}

#[test]
fn backticks_around_a_sample_in_markdown_are_no_part_of_it() {
    for (mark, written, stored) in [
        ("## ", "`1 2`", "1 2\n"),
        ("## ", "```1 2```", "1 2\n"),
        ("## ", "`1`  \n`2 3`", "1\n2 3\n"),
        ("## ", "`1\n2`", "1\n2\n"),
        ("## ", "r`-_`", "r`-_`\n"),
        ("", "`1 2`", "`1 2`\n"),
    ] {
        let workspace = Workspace::new();
        let page = format!("{mark}예제 입력 1\n{written}\n{mark}예제 출력 1\n3\n");
        feed(&mut workspace.command("new 1 --from -"), page.as_bytes()).exits(0);
        assert_eq!(workspace.read("testcases/boj1/sample-1.in"), stored);
    }
}

#[test]
fn a_file_that_shows_no_id_gets_one_command_that_works() {
    let workspace = Workspace::new();
    workspace.write("table.txt", "n\tresult\n1\t2\n");

    let run = workspace.judge("new --from table.txt");
    let (_, command) = run.exits(2).stderr.split_once("judge ").unwrap();
    workspace.judge(&command.replace("ID", "pgs1")).exits(0);
    assert_eq!(workspace.read("testcases/pgs1/sample-1.out"), "2\n");
}

#[test]
fn import_with_no_id_uses_the_last_problem() {
    let workspace = Workspace::new();
    workspace.judge("new 1").exits(0);

    feed(&mut workspace.command("import"), PAGE.as_bytes()).exits(0).complains("using boj1");
    assert_eq!(workspace.read("testcases/boj1/sample-1.in"), "5\n");
}

#[test]
fn companions_limits_may_be_text_and_its_blank_output_is_no_answer() {
    let workspace = Workspace::new();
    let page =
        r#"{"timeLimit": "700", "memoryLimit": "64", "tests": [{"input": "1", "output": " \n"}]}"#;

    let with_unit = page.replace("700", "1 s");
    feed(&mut workspace.command("new 1 --from -"), with_unit.as_bytes())
        .exits(2)
        .complains("timeLimit");
    feed(&mut workspace.command("new 1 --from -"), page.as_bytes()).exits(0);
    workspace.judge("test").exits(0).prints("(700 ms, 64 MB)").prints("1 RAN");
}
