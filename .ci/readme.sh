#!/usr/bin/env bash
# readme.sh SCRATCH
# Follows the README from top to bottom. A file stands in for the browser, and stdout for the clipboard.
set -euo pipefail
scratch=$(cd "$1" && pwd)/readme
mkdir "$scratch"
root=$PWD
solve=$(awk '/^```/ { inside = ($0 == "```rust"); next } inside' README.md)

echo 14 >"$scratch/in.txt"
[ "$(cargo run -p boj1193 <"$scratch/in.txt")" = 2/4 ]
cargo judge test

cargo install --quiet --path scripts/judge --root "$scratch"
PATH=$scratch/bin:$PATH
judge init "$scratch/my-solutions"
cd "$scratch/my-solutions"

# with_solve FILE: puts the README's `solve` in the place of the template's.
with_solve() {
    local rest
    rest=$(sed -n '/^fn main/,$p' "$1")
    printf '%s\n\n%s\n' "$solve" "$rest" >"$1"
}

printf '2493번\n높은 탑\n시간 제한\n1 초 256 MB\n예제 입력 1\n3\n9 1 4\n예제 출력 1\n0 1 1\n' >page.txt
judge new --from page.txt
with_solve problems/boj2493/src/main.rs
judge test 2493
judge copy 2493 --stdout | grep 'fn solve'

echo '1 7' >in.txt
[ "$(judge run 2493 in.txt)" = 0 ]
judge add 2493 in.txt --answer 0

# A made-up collection stands in for testcase.ac's.
helpers=../testcase-ac/testcase/boj/2493
mkdir -p "$helpers"
cp problems/boj2493/src/main.rs "$helpers/correct.rs"
sed '/todo!/d' "$root/scripts/judge/templates/generator.rs" >"$helpers/generator.rs"
awk '/^```/ { inside = ($0 == "```toml"); next } inside' "$root/README.md" >>Cargo.toml
judge stress 2493 --runs 20 | grep 'no failure'

judge new boj2493-fast --fast
with_solve problems/boj2493-fast/src/main.rs
judge test
