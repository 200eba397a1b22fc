"""The templates' I/O against other ways to read and write numbers."""

from __future__ import annotations

import json
import os
import re
import subprocess
from pathlib import Path

from measure import (
    BENCH,
    JUDGE,
    ROOT,
    WORK,
    Contender,
    Words,
    add_case,
    cpu_time,
    installed,
    medians,
    row,
    run,
    table,
    workspace,
)
from workloads import Workload, integers, other_calls

RUSTC = [os.environ.get("RUSTC", "rustc"), "--edition", "2021", "-O"]
REFERENCE = "C, `fread` and a digit loop"
FLOOR = "copying the bytes only"
FAST = "`--fast`"
DEFAULT = "default"
DEFAULT_BY_INT = "default, with `out.int`"
TINY = "`--tiny`"
TEMPLATES = {FAST: "fast.rs", DEFAULT_BY_INT: "default.rs", DEFAULT: "default.rs", TINY: "tiny.rs"}


def from_template(name: str, load: Workload, by_int: bool = True) -> Path:
    """The template with the workload's `solve`. With `by_int`, two of them print sums by `out.int`."""
    body = load.body
    if by_int and name in (FAST, DEFAULT_BY_INT):
        body = body.replace('writeln!(out, "{}", a + b)', 'out.int(a + b).bytes("\\n")')
    if name == TINY:
        body = re.sub(r"(writeln!.*?\));", r"\1.unwrap();", body)

    template = (ROOT / "scripts" / "judge" / "templates" / TEMPLATES[name]).read_text()
    source = WORK / "solve.rs"
    source.write_text(f"fn solve(input: &mut Input, out: &mut Output) {{ {body} }}\n{template}")
    return source


def built(command: Words) -> Path:
    program = WORK / f"program-{len(list(WORK.glob('program-*')))}"
    run([*command, "-o", program])
    return program


def programs(load: Workload) -> dict[str, Path]:
    baselines = BENCH / "baselines"
    define = ["-O2", "-DSUM"] if load.is_sum else ["-O2"]
    peers: dict[str, Words] = {
        REFERENCE: ["cc", *define, baselines / "fread.c"],
        "Rust, `read_to_string`, `parse`, `writeln!`": [*RUSTC, *["--cfg=sum"] * load.is_sum, baselines / "plain.rs"],
        "C++, unsynchronised iostream": ["c++", *define, baselines / "iostream.cpp"],
        "C, `scanf` and `printf`": ["cc", *define, baselines / "scanf.c"],
    }
    return {
        FLOOR: built([*RUSTC, baselines / "floor.rs"]),
        **{name: built([*RUSTC, from_template(name, load)]) for name in TEMPLATES},
        **{name: built(command) for name, command in peers.items() if installed(str(command[0]), name)},
    }


def exact(command: Words, given: Path, answer: bytes) -> Contender:
    return Contender(command, lambda output: output == answer, given)


def floor(program: Path, given: Path, size: int) -> Contender:
    return Contender([program, str(size)], lambda output: len(output) == size, given)


def compare(compiled: dict[str, Path], load: Workload, piped: bool, rounds: int) -> dict[str, str]:
    contenders = {name: exact([program], load.given, load.answer) for name, program in compiled.items()}
    contenders[FLOOR] = floor(compiled[FLOOR], load.given, len(load.answer))
    for contender in contenders.values() if piped else []:
        contender.command = ["sh", "-c", 'cat | "$@"', "sh", *contender.command]
    seconds = medians(contenders, rounds, cpu_time)
    reference = REFERENCE if REFERENCE in seconds else FAST
    ratios = {name: f"{time / seconds[reference]:.2f}" for name, time in seconds.items()}
    ratios[reference] = f"1 ({seconds[reference] * 1000:.0f} ms)"
    return ratios


def compare_calls(loads: list[Workload], rounds: int) -> None:
    table("call", DEFAULT, f"{FAST} over {DEFAULT}")
    for load in loads:
        compiled = {name: built([*RUSTC, from_template(name, load, False)]) for name in (DEFAULT, FAST)}
        contenders = {name: exact([program], load.given, load.answer) for name, program in compiled.items()}
        default, fast = medians(contenders, rounds, cpu_time).values()
        row(load.name, f"{default * 1000:.0f} ms", f"{fast / default:.2f}")


def peak_memory(name: str, load: Workload) -> str:
    folder = workspace(f"memory-{list(TEMPLATES).index(name)}-{load.name}")
    run([JUDGE, "new", "boj1"], folder)
    (folder / "problems/boj1/src/main.rs").write_text(from_template(name, load).read_text())
    add_case(folder, "boj1", "1", load.given.read_bytes(), load.answer)
    return f"{json.loads(run([JUDGE, 'test', '--json'], folder))['memory_kb'] / 1024:.1f} MiB"


def solutions(copier: Path, rounds: int) -> None:
    run([*RUSTC, BENCH / "baselines" / "empty.rs", "-o", WORK / "empty"])
    table("largest input", "over an empty program, one write", "over one that reuses a 64 KiB buffer")
    for problem, largest in [("boj1193", "10000000"), ("boj10993", "10"), ("pgs42842", "5000 1560001")]:
        run([*RUSTC, ROOT / "problems" / problem / "src" / "main.rs", "-o", WORK / problem])
        given = WORK / "largest"
        given.write_text(largest)
        # The solutions' own tests check these answers.
        answer = subprocess.check_output([WORK / problem], input=given.read_bytes())
        baselines = {program.name: floor(program, given, len(answer)) for program in (WORK / "empty", copier)}
        seconds = medians({problem: exact([WORK / problem], given, answer), **baselines}, 10 * rounds)
        row(problem, *(f"{seconds[problem] / seconds[name]:.2f}" for name in baselines))


def compile_times(rounds: int) -> None:
    load = integers()[0]
    contenders = {}
    for index, name in enumerate(TEMPLATES):
        source = from_template(name, load).rename(WORK / f"compiled{index}.rs")
        contenders[name] = Contender([*RUSTC, source], lambda said: not said)
    seconds = medians(contenders, rounds, cpu_time)
    print("\nCPU time to compile:", "; ".join(f"{name}, {time * 1000:.0f} ms" for name, time in seconds.items()))


def main(rounds: int) -> None:
    loads = integers()
    compiled = [programs(load) for load in loads]
    for piped in (False, True):
        columns = [compare(each, load, piped, rounds) for each, load in zip(compiled, loads)]
        table("input through a pipe" if piped else "input from a file", *(load.name for load in loads))
        for name in columns[0]:
            row(name, *(column[name] for column in columns))
    compare_calls(other_calls(loads[0]), rounds)

    table("peak memory", *(load.name for load in loads))
    for name in TEMPLATES:
        row(name, *(peak_memory(name, load) for load in loads))

    solutions(compiled[0][FLOOR], rounds)
