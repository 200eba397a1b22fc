#!/bin/sh
# `judge test` for this checkout, from any folder.
JUDGE_WORKSPACE=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd) || exit 2
# The workspace's toolchain, and not that of the current folder. Empty where there is no rustup.
RUSTUP_TOOLCHAIN=$(cd "$JUDGE_WORKSPACE" && rustup show active-toolchain 2>/dev/null | sed 's/ (.*//;q')
export JUDGE_WORKSPACE RUSTUP_TOOLCHAIN
exec cargo run --quiet --release --manifest-path "$JUDGE_WORKSPACE/Cargo.toml" --package judge \
    --config "term.progress.when='always'" --config term.progress.width=60 -- test "$@"
