#!/usr/bin/env python3
"""Benchmarks the templates and the runner, and prints the tables of scripts/docs/benchmark.md."""

import argparse
import shutil

import programmers
import runner
import templates
from measure import ROOT, WORK, run

PARTS = {
    "templates": templates.main,
    "compile": templates.compile_times,
    "runner": runner.main,
    "stress": runner.stress,
    "programmers": programmers.main,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="default: all")
    parser.add_argument("--rounds", type=int, default=11, help="timed runs of each command")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    # $RUSTC is for the programs under test, and may be too old to build the runner.
    run(
        ["env", "-u", "RUSTC", "cargo", "build", "--release", "--package", "judge", "--target-dir", "target"],
        ROOT,
    )
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir()
    print(run([templates.RUSTC[0], "--version"]).strip())
    for name, part in PARTS.items():
        if arguments.part in (None, name):
            part(arguments.rounds)
    shutil.rmtree(WORK)


if __name__ == "__main__":
    main()
