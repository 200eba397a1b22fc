"""The runner against a bare shell loop and online-judge-tools, and how it scales."""

from __future__ import annotations

import re
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

from measure import BENCH, JUDGE, ROOT, WORK, Contender, Words, add_case, installed, medians, row, run, table, workspace

ECHO = "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }"
COUNT_DISTINCT = (
    "fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap(); "
    'let items = Vec::from_iter(text.split_whitespace().skip(1)); println!("{}", %s); }'
)
LOOP = 'for input in testcases/boj1/*.in; do "$0" <"$input"; done'
# online-judge-tools with its check for updates, which uses the network, switched off.
OJ = (
    "import sys, onlinejudge_command.update_checking as updates; updates.run = lambda: True; "
    "from onlinejudge_command.main import main; main(sys.argv[1:])"
)


def echo_workspace(name: str, cases: int, lines: int = 1, problems: int = 3) -> Path:
    folder = workspace(name)
    run([JUDGE, "new", "boj1"], folder)
    (folder / "problems/boj1/src/main.rs").write_text(ECHO)
    for number in range(2, problems + 1):
        shutil.copytree(folder / "problems/boj1", folder / f"problems/boj{number}")
    for number in range(cases):
        add_case(folder, "boj1", str(number), b"123456789\n" * lines, b"123456789\n" * lines)
    run([JUDGE, "test", "boj1"], folder)
    return folder


def judging(folder: Path) -> Contender:
    summary = f"passed: {len(list(folder.glob('testcases/boj1/*.in')))} AC\n".encode()
    return Contender([JUDGE, "test", "boj1"], lambda output: output.endswith(summary), folder=folder)


def binary(folder: Path) -> Path:
    return next(folder.glob("target/judge/bin/boj1/solution/*/Main"))


def ratio(label: str, first: Contender, second: Contender, rounds: int) -> None:
    ours, other = medians({label: first, "its baseline": second}, rounds).values()
    row(label, f"{ours / other:.2f}", f"{ours * 1000:.0f} ms over {other * 1000:.0f} ms")


def peak_megabytes(folder: Path) -> str:
    """The runner's own peak, which Linux shows while it runs."""
    peak = "not measured"
    with subprocess.Popen([JUDGE, "test", "boj1"], cwd=folder, stdout=subprocess.DEVNULL) as process:
        status = Path(f"/proc/{process.pid}/status")
        while process.poll() is None and status.exists():
            found = re.search(r"VmHWM:\s*(\d+)", status.read_text())
            peak = f"{int(found[1]) / 1024:.1f} MiB" if found else peak
            time.sleep(0.001)
    return peak


def stress(rounds: int) -> None:
    folder = workspace("stress")
    shutil.copytree(ROOT / "problems/boj1193", folder / "problems/boj1193")
    hunt = Contender([JUDGE, "stress", "1193", "--runs", "1000"], lambda said: b"no failure" in said, folder=folder)
    # A round starts three programs, and how fast a machine does that varies from minute to minute.
    starts = 'for _ in $(seq 3000); do "$0" <"$1"; done'
    run([JUDGE, "stress", "1193", "--runs", "1"], folder)
    solution = next(folder.glob("target/judge/bin/boj1193/solution/*/Main"))
    words: Words = ["sh", "-c", starts, solution, ROOT / "testcases/boj1193/sample-1.in"]
    loop = Contender(words, lambda output: output == b"1/1\n" * 3000)
    ours, shell = medians({"stress": hunt, "the shell loop": loop}, rounds).values()
    print(f"\n`stress` on boj1193: {1000 / ours:.0f} rounds a second;", end=" ")
    print(f"{ours / shell:.2f} of a shell loop that starts as many programs")
    if installed("c++", "the wait for a large failure"):
        wait_for_large_failure(rounds)


def wait_for_large_failure(rounds: int) -> None:
    """A quadratic solution passes every small input, and breaks its limit of 1 s on the largest."""
    folder = workspace("slow")
    (folder / "Cargo.toml").write_text('[workspace.metadata.judge]\nshared-helpers = "lent"\n')
    run([JUDGE, "new", "boj1"], folder)
    (folder / "problems/boj1/src/main.rs").write_text(
        COUNT_DISTINCT % "(0..items.len()).filter(|&i| !items[..i].contains(&items[i])).count()"
    )

    lent = folder / "lent/1"
    lent.mkdir(parents=True)
    (lent / "metadata.yaml").write_text("timeLimitMs: 1000\n")
    (lent / "correct.rs").write_text(COUNT_DISTINCT % "std::collections::BTreeSet::from_iter(items).len()")
    (lent / "generator.rs").write_text('fn main() { println!("2\\n1 {}", std::env::args().nth(1).unwrap()) }')
    shutil.copy(BENCH / "baselines/validator.cpp", lent)

    waits = []
    for _ in range(rounds + 1):
        start = time.perf_counter()
        with subprocess.Popen(
            [JUDGE, "stress", "1"], cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as process:
            if not any(line.startswith(b"TLE") for line in process.stdout or []):
                sys.exit("stress did not find the slow input")
            waits.append(time.perf_counter() - start)
            process.kill()
    print(f"The first line about a slow solution comes after {statistics.median(waits[1:]):.1f} times its limit of 1 s")


def main(rounds: int) -> None:
    few, many, most = (echo_workspace(f"cases-{count}", count) for count in (14, 500, 5000))
    short, long = (echo_workspace(f"lines-{count}", 1, count) for count in (500_000, 5_000_000))
    crowded = echo_workspace("crowded", 14, problems=1000)
    has_oj = (
        subprocess.call([sys.executable, "-c", "import onlinejudge_command"], cwd=WORK, stderr=subprocess.DEVNULL) == 0
    )
    if not has_oj:
        print("skipped online-judge-tools: this Python does not have it")

    table("`judge test`, already compiled", "ratio", "medians")
    loop = Contender(["sh", "-c", LOOP, binary(many)], lambda output: output.count(b"\n") == 500, folder=many)
    ratio("500 cases, over a shell loop that compares nothing", judging(many), loop, rounds)
    if has_oj:
        words = [sys.executable, "-c", OJ, "test", "-d", "testcases/boj1", "-c", str(binary(few).relative_to(few))]
        oj = Contender(words, lambda output: b"14 cases" in output, folder=few)
        ratio("14 cases, over online-judge-tools", judging(few), oj, rounds)
    ratio("among 1,000 problems, over among 3", judging(crowded), judging(few), 5 * rounds)
    ratio("5,000 cases, over 500", judging(most), judging(many), 3)
    ratio("50 MB of output, over 5 MB", judging(long), judging(short), rounds)
    sizes = {"500 cases": many, "5,000 cases": most, "5 MB": short, "50 MB": long}
    print("\nThe runner's peak memory:", "; ".join(f"{name}, {peak_megabytes(it)}" for name, it in sizes.items()))
