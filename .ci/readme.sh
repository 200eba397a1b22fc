#!/usr/bin/env bash
# readme.sh SCRATCH
# Follows the README from top to bottom. A file stands in for the browser, and stdout for the clipboard.
set -euo pipefail
scratch=$(cd "$1" && pwd)/readme
mkdir "$scratch"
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

printf '10871번\n작은 수\n시간 제한\n1 초 256 MB\n예제 입력 1\n3 5\n1 9 4\n예제 출력 1\n1 4\n' >page.txt
judge new --from page.txt
with_solve problems/boj10871/src/main.rs
judge test 10871
judge copy 10871 --stdout | grep 'fn solve'

echo '2 3 2 7' >in.txt
[ "$(judge run 10871 in.txt)" = 2 ]
judge add 10871 in.txt --answer 2

# The first run writes the two starter files, and exits with 2.
judge stress 10871 || [ $? = 2 ]
with_solve problems/boj10871/brute.rs
sed -i.bak -e '/todo!/d' -e 's/"{n}"/"{n} 5"/' problems/boj10871/generator.rs
judge stress 10871 --runs 20
judge stress 10871 --size 10000 --runs 2

judge new boj10871-fast --fast
with_solve problems/boj10871-fast/src/main.rs
judge test
