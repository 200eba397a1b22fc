"""The templates' I/O against other ways to read and write numbers."""

from __future__ import annotations

import json
import os
import random
import re
from dataclasses import dataclass
from pathlib import Path

from measure import BENCH, JUDGE, ROOT, WORK, Contender, Words, add_case, installed, medians, row, run, table, workspace

RUSTC = [os.environ.get("RUSTC", "rustc"), "--edition", "2021", "-O"]
REFERENCE = "C, `fread` and a digit loop"
FAST = "`--fast` template"
FLOOR = "copying the bytes only"
# What replaces the two lines of each template's `solve`: for pairs, and for the sum.
PAIR = "let (a, b): (i64, i64) = (input.read(), input.read());"
TOTAL = "(0..input.read::<usize>()).map(|_| input.read::<i64>()).sum::<i64>()"
BODIES = {
    "fast": (
        f'for _ in 0..input.read::<usize>() {{ {PAIR} out.int(a + b).bytes("\\n"); }}'.replace(".read", ".int"),
        f'out.int({TOTAL}).bytes("\\n");'.replace(".read", ".int"),
    ),
    "default": (
        f'for _ in 0..input.read::<usize>() {{ {PAIR} writeln!(out, "{{}}", a + b)?; }}',
        f'writeln!(out, "{{}}", {TOTAL})?;',
    ),
}


@dataclass
class Workload:
    name: str
    given: Path
    answer: bytes
    is_sum: bool


def workloads() -> list[Workload]:
    source = random.Random(1)
    made = []
    for name, low, high in [("small", 1, 1000), ("large", 0, 10**18)]:
        pairs = [(source.randint(low, high), source.randint(low, high)) for _ in range(10**6)]
        (WORK / name).write_text(f"{len(pairs)}\n" + "".join(f"{a} {b}\n" for a, b in pairs))
        made.append(Workload(name, WORK / name, "".join(f"{a + b}\n" for a, b in pairs).encode(), False))
    numbers = [source.getrandbits(32) - 2**31 for _ in range(10**7)]
    (WORK / "sum").write_text(f"{len(numbers)}\n" + " ".join(map(str, numbers)) + "\n")
    return [*made, Workload("sum", WORK / "sum", f"{sum(numbers)}\n".encode(), True)]


def from_template(name: str, is_sum: bool) -> Path:
    template = (ROOT / "scripts" / "judge" / "templates" / f"{name}.rs").read_text()
    source = WORK / f"{name}_{int(is_sum)}.rs"
    source.write_text(re.sub(r"let n: i64.*\n.*", lambda _: BODIES[name][is_sum], template, count=1))
    return source


def programs(is_sum: bool) -> dict[str, Path]:
    baselines = BENCH / "baselines"
    define = ["-O2", "-DSUM"] if is_sum else ["-O2"]
    commands: dict[str, Words] = {
        FLOOR: [*RUSTC, baselines / "floor.rs"],
        FAST: [*RUSTC, from_template("fast", is_sum)],
        REFERENCE: ["cc", *define, baselines / "fread.c"],
        "default template": [*RUSTC, from_template("default", is_sum)],
        "Rust, `read_to_string`, `parse`, `writeln!`": [*RUSTC, *["--cfg=sum"] * is_sum, baselines / "plain.rs"],
        "C++, unsynchronised iostream": ["c++", *define, baselines / "iostream.cpp"],
        "C, `scanf` and `printf`": ["cc", *define, baselines / "scanf.c"],
    }
    built: dict[str, Path] = {}
    for name, command in commands.items():
        if installed(str(command[0]), name):
            built[name] = WORK / f"program-{int(is_sum)}-{len(built)}"
            run([*command, "-o", built[name]])
    return built


def exact(command: Words, given: Path, answer: bytes) -> Contender:
    return Contender(command, lambda output: output == answer, given)


def floor(program: Path, given: Path, size: int) -> Contender:
    return Contender([program, str(size)], lambda output: len(output) == size, given)


def compare(built: dict[str, Path], load: Workload, piped: bool, rounds: int) -> dict[str, str]:
    contenders = {name: exact([program], load.given, load.answer) for name, program in built.items()}
    contenders[FLOOR] = floor(built[FLOOR], load.given, len(load.answer))
    for contender in contenders.values() if piped else []:
        contender.command = ["sh", "-c", 'cat | "$@"', "sh", *contender.command]
    seconds = medians(contenders, rounds)
    reference = REFERENCE if REFERENCE in seconds else FAST
    ratios = {name: f"{time / seconds[reference]:.2f}" for name, time in seconds.items()}
    return {**ratios, reference: f"1 ({seconds[reference] * 1000:.0f} ms)"}


def peak_memory(load: Workload) -> str:
    folder = workspace(f"memory-{load.name}")
    run([JUDGE, "new", "fast"], folder)
    (folder / "problems/fast/src/main.rs").write_text(from_template("fast", load.is_sum).read_text())
    add_case(folder, "fast", "1", load.given.read_bytes(), load.answer)
    return f"{json.loads(run([JUDGE, 'test', '--json'], folder))['memory_kb'] / 1024:.1f} MiB"


def solutions(copier: Path, rounds: int) -> None:
    run([*RUSTC, BENCH / "baselines" / "empty.rs", "-o", WORK / "empty"])
    table("largest input", "over an empty program, one write", "over one that reuses a 64 KiB buffer")
    for problem, case in [("boj1193", "edge-max"), ("boj10993", "edge-max"), ("pgs42842", "edge-square")]:
        run([*RUSTC, ROOT / "problems" / problem / "src" / "main.rs", "-o", WORK / problem])
        given = ROOT / "testcases" / problem / f"{case}.in"
        answer = given.with_suffix(".out").read_bytes()
        baselines = {program.name: floor(program, given, len(answer)) for program in (WORK / "empty", copier)}
        seconds = medians({problem: exact([WORK / problem], given, answer), **baselines}, 10 * rounds)
        row(problem, *(f"{seconds[problem] / seconds[name]:.2f}" for name in baselines))


def compile_times(rounds: int) -> None:
    commands: dict[str, Words] = {name: [*RUSTC, from_template(name, False), "-o", "compiled"] for name in BODIES}
    seconds = medians({name: Contender(words, lambda said: not said) for name, words in commands.items()}, rounds)
    print(f"\nCompile time, `--fast` over default: {seconds['fast'] / seconds['default']:.2f}")


def main(rounds: int) -> None:
    loads, built = workloads(), [programs(False), programs(True)]
    for piped in (False, True):
        columns = [compare(built[load.is_sum], load, piped, rounds) for load in loads]
        table("input through a pipe" if piped else "input from a file", *(load.name for load in loads))
        for name in columns[0]:
            row(name, *(column[name] for column in columns))
    print("\nPeak memory of the `--fast` template:", ", ".join(map(peak_memory, loads)))
    solutions(built[False][FLOOR], rounds)
