#!/usr/bin/env bash
# single-files.sh SCRATCH RUSTC...
# Formats, lints and compiles, each alone, the solutions and the Rust that cargo does not see.
set -euo pipefail
scratch=$1
shift
judge=$PWD/target/release/judge
made=$scratch/made

"$judge" init "$made"
(
    cd "$made"
    "$judge" new 1
    "$judge" new 2 --fast
    "$judge" new 5 --tiny
    "$judge" new pgs3
    printf 'a_rather_long_name\tb\tc\td\te\tf\tg\th\tresult\n[["x"]]\t1\t2\t3\t4\t5\t6.5\ttrue\t[]\n' |
        "$judge" new pgs4 --from -
    echo 'kind = "special"' >>problems/boj1/Cargo.toml
    echo 'kind = "interactive"' >>problems/boj2/Cargo.toml
    # These write the starter files, and exit with 2.
    "$judge" stress 1 || [ $? = 2 ]
    "$judge" stress 2 || [ $? = 2 ]
    "$judge" stress pgs4 || [ $? = 2 ]
) >/dev/null 2>&1
# The bridge is only ever compiled behind a solution.
{ cat "$made/problems/pgs3/src/main.rs" && echo && cat scripts/judge/templates/wasm_bridge.rs; } >"$made/bridged.rs"

lint() { clippy-driver --edition 2021 --emit=metadata --out-dir "$scratch" -D warnings "$@"; }

for file in {.,"$made"}/problems/*/{src/main,*}.rs scripts/bench/baselines/*.rs "$made/bridged.rs"; do
    echo "${file#"$scratch/"}"
    rustfmt --edition 2021 --check "$file"
    lint "$file"
    rustc --edition 2024 --emit=metadata --out-dir "$scratch" -D warnings "$file"
    [ "$file" != "$made/bridged.rs" ] || continue
    for rustc in "$@"; do
        "$rustc" --edition 2021 -O -D warnings -o "$scratch/Main" "$file"
    done
done

checks=scripts/judge/tests/cli/template_checks.rs
rustfmt --edition 2021 --check "$checks"
sed 's/io::stdin()/crate::checks::Source/' "$made/problems/boj2/src/main.rs" "$checks" >"$made/checks.rs"
lint --test "$made/checks.rs"
