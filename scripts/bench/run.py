#!/usr/bin/env python3
"""Benchmarks the templates and the runner, and prints the tables of scripts/docs/benchmark.md."""

import argparse
import shutil

import runner
import templates
from measure import ROOT, WORK, run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=["templates", "runner"], help="default: both")
    parser.add_argument("--rounds", type=int, default=11, help="timed runs of each command")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    run(["cargo", "build", "--release", "--package", "judge", "--target-dir", "target"], ROOT)
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir()
    print(run([templates.RUSTC[0], "--version"]).strip())
    for name, part in [("templates", templates.main), ("runner", runner.main)]:
        if arguments.part in (None, name):
            part(arguments.rounds)
    shutil.rmtree(WORK)


if __name__ == "__main__":
    main()
