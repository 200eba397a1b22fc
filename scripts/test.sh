#!/bin/sh
# `judge test` for this checkout, from any folder.
JUDGE_WORKSPACE=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd) || exit 2
export JUDGE_WORKSPACE
exec cargo run --quiet --release --manifest-path "$JUDGE_WORKSPACE/Cargo.toml" --package judge -- test "$@"
