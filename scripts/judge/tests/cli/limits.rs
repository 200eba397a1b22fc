use crate::support::*;

#[test]
fn spinning_sleeping_and_endless_reading_are_time_limits() {
    let source = program(
        r#"println!("begun");
        match input {
            "spin" => loop {},
            "sleep" => std::thread::sleep(std::time::Duration::from_secs(600)),
            _ => while std::io::stdin().read_line(&mut String::new()).is_ok() {},
        }"#,
    );
    let workspace = Workspace::with(&source, "time-limit-ms = 100");
    for name in ["spin", "sleep", "read"] {
        workspace.case(name, name, "other");
    }
    assert_eq!(workspace.verdicts(), "TLE TLE TLE");
    workspace.judge("test --case spin").exits(1).prints("TLE").prints("begun").omits("WA");
}

#[test]
fn a_timeout_beside_another_case_is_tried_again_alone() {
    let workspace = Workspace::new();
    // Whichever finds the other running spins, as if the load had slowed it down.
    let body = format!(
        r#"let (busy, met) = (std::path::Path::new({:?}), std::path::Path::new({:?}));
        if std::fs::create_dir(busy).is_err() {{ std::fs::write(met, "").unwrap(); loop {{}} }}
        for _ in (0..20).take_while(|_| !met.exists()) {{
            std::thread::sleep(std::time::Duration::from_millis(50));
        }}
        std::fs::remove_dir(busy).unwrap();
        println!("{{input}}");"#,
        workspace.path("busy"),
        workspace.path("met")
    );
    workspace.problem("boj1", &program(&body), "time-limit-ms = 300");
    workspace.case("1", "1", "1");
    workspace.case("2", "2", "2");
    assert_eq!(workspace.verdicts(), "AC AC");

    // On one core the cases must not meet at all, and on more they must have, or nothing was shown.
    let cores = std::thread::available_parallelism().unwrap().get();
    assert_eq!(workspace.path("met").exists(), cores > 1);
}

#[test]
fn endless_output_is_stopped_and_leaves_no_file() {
    let workspace =
        Workspace::with(r#"fn main() { loop { print!("xxxxxxxxxxxxxxxx") } }"#, UNHURRIED);
    workspace.case("1", "", "x");
    let run = workspace.judge("test");
    assert!(run.exits(1).prints("OLE").stdout.len() < 2000);
    assert_eq!(workspace.names("target/judge/tmp"), [""; 0]);
}

#[test]
fn memory_is_the_solutions_own_resident_peak() {
    let source = program(
        r#"let mut held = Vec::new();
        while held.len() < input.parse().unwrap_or(usize::MAX) { held.push(vec![1u8; 1 << 20]); }
        std::hint::black_box(held);
        std::thread::Builder::new().stack_size(512 << 20).spawn(|| println!("ok")).unwrap().join().unwrap();"#,
    );
    let workspace = Workspace::with(&source, &format!("{UNHURRIED}\nmemory-limit-mb = 64"));
    for (name, megabytes) in [("1", "40"), ("2", "70"), ("3", "endless"), ("4", "0")] {
        workspace.case(name, megabytes, "ok");
    }
    let run = workspace.judge("test --json");
    assert_eq!(run.field("verdict"), ["AC", "MLE", "MLE", "AC"]);
    let megabytes: Vec<u64> =
        run.field("memory_kb").iter().map(|kb| kb.parse::<u64>().unwrap() / 1024).collect();
    assert!(
        (40..50).contains(&megabytes[0]) && megabytes[2] < 1024 && megabytes[3] < 8,
        "{megabytes:?}"
    );
}

#[test]
fn recursion_a_million_deep_passes() {
    let source = program(
        r#"fn depth(n: u32) -> u32 {
            let frame = std::hint::black_box([n; 16]);
            if n == 0 { 0 } else { std::hint::black_box(depth(n - 1)) + 1 + std::hint::black_box(&frame)[3] - n }
        }
        println!("{}", depth(input.parse().unwrap()));"#,
    );
    let workspace = Workspace::with(&source, UNHURRIED);
    workspace.case("1", "1000000", "1000000");
    assert_eq!(workspace.verdicts(), "AC");
}

#[test]
fn fifty_megabytes_echoed_or_ignored_neither_block_nor_inflate_the_next_case() {
    let workspace = Workspace::with(ECHO, UNHURRIED);
    let huge = "123456789\n".repeat(5_000_000);
    workspace.case("1", &huge, &huge);
    workspace.case("2", "1", "1");
    workspace.problem("boj2", "fn main() { println!(\"1\") }", UNHURRIED);
    workspace.case_of("boj2", "1", &huge, "1");
    let run = workspace.judge("test --json");
    assert_eq!(run.field("verdict"), ["AC"; 3]);
    assert!(
        run.field("memory_kb").iter().all(|kb| kb.parse::<u64>().unwrap() < 8192),
        "{}",
        run.stdout
    );
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    /// Spins, as do a child in its process group and one outside it. Each leaves its id in pids/.
    fn family(settings: &str) -> Workspace {
        let workspace = Workspace::new();
        let source = format!(
            r#"use std::os::unix::process::CommandExt;
            fn main() {{
                std::fs::write(format!("{{}}/{{}}", {:?}, std::process::id()), "").unwrap();
                if std::env::args().len() > 1 {{ loop {{ std::thread::park() }} }}
                let child = || std::process::Command::new(std::env::current_exe().unwrap());
                child().arg("in").spawn().unwrap();
                child().arg("out").process_group(0).spawn().unwrap();
                loop {{}}
            }}"#,
            workspace.path("pids")
        );
        std::fs::create_dir(workspace.path("pids")).unwrap();
        workspace.problem("boj1", &source, settings);
        workspace.case("1", "", "");
        workspace
    }

    fn survivors(workspace: &Workspace) -> usize {
        let pids = workspace.names("pids");
        assert_eq!(pids.len(), 3);
        pids.iter().filter(|pid| std::fs::exists(format!("/proc/{pid}")).unwrap()).count()
    }

    #[test]
    fn no_process_is_left_after_a_timeout() {
        let workspace = family("time-limit-ms = 500");
        assert_eq!(workspace.verdicts(), "TLE");
        assert_eq!(survivors(&workspace), 0);
    }

    #[test]
    fn no_process_or_file_is_left_after_ctrl_c_or_a_kill() {
        for signal in ["INT", "KILL"] {
            let workspace = family("time-limit-ms = 600000");
            let mut command = workspace.command("test");
            // A shell makes its background jobs ignore SIGINT, and the runner would inherit that.
            let heed_ctrl_c = || {
                extern "C" {
                    fn signal(number: i32, handler: usize) -> usize;
                }
                // SAFETY: this gives SIGINT its default action, and takes no pointer.
                unsafe { signal(2, 0) };
                Ok(())
            };
            // SAFETY: the closure makes one system call.
            unsafe { command.pre_exec(heed_ctrl_c) };
            let runner = command
                .process_group(0)
                .stdout(Stdio::null())
                .stderr(Stdio::piped())
                .spawn()
                .unwrap();
            eventually("the family started", || workspace.names("pids").len() == 3);
            Run::of(Command::new("sh").args(["-c", &format!("kill -{signal} -{}", runner.id())]))
                .exits(0);
            assert!(!runner.wait_with_output().unwrap().status.success());
            assert_eq!(survivors(&workspace), 0);
            assert_eq!(workspace.names("target/judge/tmp"), [""; 0]);
        }
    }

    #[test]
    fn waiting_for_a_core_is_not_a_timeout() {
        // It lowers its own priority and starts a rival on its core, to be starved for two seconds.
        let source = r#"
            extern "C" { fn nice(by: i32) -> i32; fn sched_getcpu() -> i32; fn sched_setaffinity(pid: i32, size: usize, set: &[u64; 16]) -> i32; }
            fn main() {
                let start = std::time::Instant::now();
                if std::env::args().len() == 1 {
                    let (core, mut set) = (unsafe { sched_getcpu() } as usize, [0; 16]);
                    set[core / 64] = 1 << (core % 64);
                    unsafe { sched_setaffinity(0, 128, &set) };
                    std::process::Command::new(std::env::current_exe().unwrap()).arg("rival").spawn().unwrap();
                    unsafe { nice(12) };
                }
                while start.elapsed().as_millis() < 2000 {}
            }"#;
        let workspace = Workspace::with(source, "time-limit-ms = 300");
        workspace.case("1", "", "");
        assert_eq!(workspace.verdicts(), "AC");
    }

    #[test]
    fn the_runner_stays_small_whatever_the_output() {
        let source = program(
            r#"let (open, body, close) = match input { "token" => ("", "x", "y"), "string" => ("\"", "x", "y\""), _ => ("[", "123456789,", "2]") };
            print!("{open}{}{close}", body.repeat(20_000_000 / body.len()));"#,
        );
        let workspace = Workspace::with(&source, UNHURRIED);
        workspace.case("1", "token", "x".repeat(20_000_000));
        workspace.problem("boj2", &source, &format!("{UNHURRIED}\ncompare = 'json'"));
        workspace.case_of("boj2", "1", "string", format!("\"{}\"", "x".repeat(20_000_000)));
        workspace.case_of("boj2", "2", "array", format!("[{}1]", "123456789,".repeat(2_000_000)));
        let mut runner = workspace.command("test --json").stdout(Stdio::piped()).spawn().unwrap();
        let mut peak_kb = 0;
        eventually("the runner ended", || {
            let status = std::fs::read_to_string(format!("/proc/{}/status", runner.id())).unwrap();
            let peak =
                status.split_once("VmHWM:").and_then(|(_, rest)| rest.split_whitespace().next());
            peak_kb = peak.map_or(peak_kb, |kb| kb.parse().unwrap());
            runner.try_wait().unwrap().is_some()
        });
        assert_eq!(Run::from(runner.wait_with_output().unwrap()).field("verdict"), ["WA"; 3]);
        assert!((1..16 * 1024).contains(&peak_kb), "{peak_kb} KB");
    }
}

#[test]
fn the_output_may_be_twice_as_large_as_a_large_expected_one() {
    let source = program(r#"print!("{}", "y".repeat(input.parse::<usize>().unwrap() << 20));"#);
    let workspace = Workspace::with(&source, UNHURRIED);
    let expected = "x".repeat(34 << 20);
    workspace.case("1", "66", &expected);
    workspace.case("2", "70", &expected);

    assert_eq!(workspace.verdicts(), "WA OLE");
}

#[test]
fn the_users_own_setting_for_threads_stacks_does_not_reach_the_solution() {
    let source = r#"fn main() { println!("{}", std::env::var_os("RUST_MIN_STACK").is_some()) }"#;
    let workspace = Workspace::with(source, "");
    workspace.case("1", "", "false");

    Run::of(workspace.command("test").env("RUST_MIN_STACK", "268435456")).exits(0);
}

#[test]
fn a_new_program_that_is_slow_to_start_is_tried_once_more() {
    let workspace = Workspace::new();
    let scanned = workspace.path("scanned");
    let source = format!(
        "fn main() {{ if std::fs::create_dir({scanned:?}).is_ok() {{ std::thread::sleep(std::time::Duration::from_secs(60)) }} }}"
    );
    workspace.problem("boj1", &source, "time-limit-ms = 200");
    workspace.case("1", "", "");
    assert_eq!(workspace.verdicts(), "AC");
}
