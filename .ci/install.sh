#!/usr/bin/env bash
# install.sh SCRATCH
# Installs judge in each way that users do, and uses each copy away from this checkout.
set -euo pipefail
scratch=$1
root=$PWD

# Unoptimised, since .ci/readme.sh has tried the build that users get.
install() { cargo install --quiet --debug --root "$scratch/$1" --target-dir "$root/target/install" "${@:2}"; }

try() (
    mkdir "$scratch/$1/empty"
    cd "$scratch/$1/empty"
    PATH=$scratch/$1/bin:$PATH
    judge init
    printf '예제 입력 1\n7\n예제 출력 1\n7\n' | judge new 1 --from - | grep 'run: judge test boj1 --watch$'
    judge test
    [ "$(echo 5 | cargo run --quiet -p boj1)" = 5 ]
)

install path --path scripts/judge
try path

install git --git "file://$root" judge
try git
install git --git "file://$root" boj1193
[ "$(echo 14 | "$scratch/git/bin/boj1193")" = 2/4 ]

cargo package --quiet --package judge --no-verify --allow-dirty --target-dir "$scratch/packaged"
tar -xzf "$scratch"/packaged/package/judge-*.crate -C "$scratch/packaged"
install crate --path "$scratch"/packaged/judge-*/
try crate
