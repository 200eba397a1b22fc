"""A Programmers submission against the same algorithm in plain JavaScript."""

from __future__ import annotations

import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from measure import BENCH, JUDGE, ROOT, Words, installed, row, run, table, workspace


@dataclass
class Workload:
    # As baselines/functions.js calls it.
    name: str
    title: str
    solution: str


FLOYD = """(n: usize, costs: Vec<i32>) -> Vec<i32> {
    let mut distance: Vec<Vec<i32>> = costs.chunks(n).map(Vec::from).collect();
    for k in 0..n { for i in 0..n { for j in 0..n {
        distance[i][j] = distance[i][j].min(distance[i][k] + distance[k][j]);
    } } }
    distance.remove(0)
}"""
SIEVE = """(n: usize) -> usize {
    let mut is_composite = vec![false; n + 1];
    for i in (2..).take_while(|i| i * i <= n) {
        let mut j = i * i;
        if !is_composite[i] { while j <= n { is_composite[j] = true; j += i; } }
    }
    (2..=n).filter(|&i| !is_composite[i]).count()
}"""
SIEVE_BY_STEPS = """(n: usize) -> usize {
    let mut is_composite = vec![false; n + 1];
    for i in (2..).take_while(|i| i * i <= n) {
        if !is_composite[i] { for j in (i * i..=n).step_by(i) { is_composite[j] = true; } }
    }
    (2..=n).filter(|&i| !is_composite[i]).count()
}"""
KNAPSACK = """(capacity: usize, weights: Vec<usize>, values: Vec<i32>) -> i32 {
    let mut best = vec![0; capacity + 1];
    for (weight, value) in weights.into_iter().zip(values) {
        for room in (weight..=capacity).rev() { best[room] = best[room].max(best[room - weight] + value); }
    }
    best[capacity]
}"""
MAP = """(items: Vec<i32>) -> i64 {
    let (mut counts, mut equal_pairs) = (std::collections::HashMap::new(), 0);
    for item in items { let count = counts.entry(item).or_insert(0); equal_pairs += *count; *count += 1; }
    equal_pairs
}"""
WORKLOADS = [
    Workload("floyd", "Floyd-Warshall, n = 600", FLOYD),
    Workload("sieve", "a sieve up to 3 × 10⁷", SIEVE),
    Workload("sieve", "the same, with `(i * i..=n).step_by(i)` for `while`", SIEVE_BY_STEPS),
    Workload("knapsack", "a knapsack, 2,000 × 10⁵", KNAPSACK),
    Workload("map", "counting 2 × 10⁶ numbers in a hash map", MAP),
    Workload("sort", "sorting 10⁶ strings", "(mut words: Vec<String>) -> Vec<String> { words.sort(); words }"),
    Workload("echo", "10⁶ integers in and out, over two JSON round trips", "(items: Vec<i64>) -> Vec<i64> { items }"),
]


def submission(load: Workload, number: int) -> Path | None:
    folder = workspace(f"function-{number}")
    run([JUDGE, "new", "pgs1"], folder)
    harness = (ROOT / "scripts/judge/templates/function.rs").read_text()
    (folder / "problems/pgs1/src/main.rs").write_text(f"pub fn solution{load.solution}\n{harness}")

    words: Words = [JUDGE, "copy", "pgs1", "--stdout", "--force"]
    copied = subprocess.run(words, cwd=folder, capture_output=True, text=True, check=False)
    if "rustup target add" in copied.stderr:
        print(f"skipped {load.name}: the wasm32-unknown-unknown target is not installed")
        return None
    (folder / "submission.js").write_text(copied.stdout)
    return folder / "submission.js"


def compare(load: Workload, file: Path, rounds: int) -> None:
    """Each run is a new process, since the first call is the one that the site times."""
    words: Words = ["node", BENCH / "baselines/functions.js", load.name]
    ours, plain = [], []

    for _ in range(rounds):
        (our_ms, our_result), (plain_ms, plain_result) = run([*words, file]).split(), run(words).split()
        if our_result != plain_result:
            sys.exit(f"{load.name}: the submission and plain JavaScript give different results")
        ours.append(float(our_ms))
        plain.append(float(plain_ms))

    our_median, plain_median = statistics.median(ours), statistics.median(plain)
    row(load.title, f"{our_median / plain_median:.2f}", f"{our_median:.0f} ms over {plain_median:.0f} ms")


def main(rounds: int) -> None:
    if not installed("node", "the JavaScript file"):
        return

    table(f"on Node {run(['node', '--version']).strip()}", "ratio", "medians")
    for number, load in enumerate(WORKLOADS):
        if file := submission(load, number):
            compare(load, file, rounds)
