"""Times commands against each other, and checks what each prints."""

from __future__ import annotations

import resource
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

BENCH = Path(__file__).resolve().parent
ROOT = BENCH.parent.parent
JUDGE = ROOT / "target" / "release" / "judge"
WORK = ROOT / "target" / "bench"
Words = Sequence["str | Path"]
Clock = Callable[[], float]


@dataclass
class Contender:
    command: Words
    is_right: Callable[[bytes], bool]
    stdin: Path | None = None
    folder: Path = WORK


def run(command: Words, folder: Path = WORK) -> str:
    finished = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if finished.returncode != 0:
        sys.exit(f"{command[0]} failed:\n{finished.stdout[-2000:]}{finished.stderr[-2000:]}")
    return finished.stdout


def installed(tool: str, peer: str) -> bool:
    found = shutil.which(tool) is not None
    if not found:
        print(f"skipped {peer}: {tool} is not installed")
    return found


def cpu_time() -> float:
    """A clock that counts the CPU time of the commands that have ended."""
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def medians(contenders: dict[str, Contender], rounds: int, clock: Clock = time.perf_counter) -> dict[str, float]:
    """Median seconds. The runs take turns, so a slow spell of the machine hits all alike."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(rounds + 1):
        for name, contender in contenders.items():
            times[name].append(time_once(name, contender, clock))
    return {name: statistics.median(seconds[1:]) for name, seconds in times.items()}


def time_once(name: str, contender: Contender, clock: Clock) -> float:
    output = WORK / "output"
    output.unlink(missing_ok=True)
    with open(contender.stdin or "/dev/null", "rb") as stdin, output.open("wb") as stdout:
        start = clock()
        code = subprocess.call(contender.command, stdin=stdin, stdout=stdout, cwd=contender.folder)
        seconds = clock() - start
    if code != 0 or not contender.is_right(output.read_bytes()):
        sys.exit(f"{name} exited with {code} or gave a wrong output; see {output}")
    return seconds


def workspace(name: str) -> Path:
    run([JUDGE, "init", WORK / name])
    return WORK / name


def add_case(folder: Path, problem: str, name: str, given: bytes, answer: bytes) -> None:
    (folder / "testcases" / problem / f"{name}.in").write_bytes(given)
    (folder / "testcases" / problem / f"{name}.out").write_bytes(answer)


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def table(*headings: str) -> None:
    print()
    row(*headings)
    row(*["---"] * len(headings))
