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

printf '2559번\n연속한 합\n시간 제한\n1 초 256 MB\n예제 입력 1\n3 2\n5 -1 7\n예제 출력 1\n6\n' >page.txt
judge new --from page.txt
with_solve problems/boj2559/src/main.rs
judge test 2559
judge copy 2559 --stdout | grep 'fn solve'

echo '1 1 7' >in.txt
[ "$(judge run 2559 in.txt)" = 7 ]
judge add 2559 in.txt --answer 7

# A made-up collection stands in for testcase.ac's.
helpers=../testcase-ac/testcase/boj/2559
mkdir -p "$helpers"
sed 's/best = 0/best = i32::MIN/' problems/boj2559/src/main.rs >"$helpers/correct.rs"
echo 'fn main() { println!("2 2 -2 -4") }' >"$helpers/generator.rs"
awk '/^```/ { inside = ($0 == "```toml"); next } inside' "$root/README.md" >>Cargo.toml
judge stress 2559 || [ $? = 1 ]
[ "$(cat testcases/boj2559/stress-1.out)" = -6 ]
solve=${solve/best = 0/best = i32::MIN}
with_solve problems/boj2559/src/main.rs

judge new boj2559-fast --fast
with_solve problems/boj2559-fast/src/main.rs
judge test
