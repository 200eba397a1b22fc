# Runs the README's commands and the tests on each system that users have.
name: systems

on:
  push:
    # Not for a new solution, which may well be unfinished.
    paths: ["scripts/**", ".github/**", ".cargo/**", "Cargo.toml", "README.md"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45

    steps:
      - uses: actions/checkout@v7

      - name: Install Rust
        run: |
          rustup toolchain install stable --profile minimal --component clippy --target wasm32-unknown-unknown
          rustup default stable

      - name: The README's commands
        run: bash .ci/readme.sh "$RUNNER_TEMP"

      - name: The README's commands for PowerShell
        if: ${{ !cancelled() }}
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          echo 14 > in.txt
          if ((cargo judge run boj1193 in.txt) -ne '2/4') { exit 1 }
          cargo judge test

      # The Linux machine has no display, and so no clipboard.
      - name: The clipboard
        if: ${{ !cancelled() && runner.os != 'Linux' }}
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          cargo judge copy 1193
          if (-not (Get-Clipboard -Raw).Contains('분수찾기')) { exit 1 }
          Set-Clipboard "90001번`n둘`n시간 제한`n1 초 64 MB`n예제 입력 1`n7`n예제 출력 1`n7"
          cargo judge new
          cargo judge test 90001

      - name: The tests
        if: ${{ !cancelled() }}
        run: cargo test --no-fail-fast -- --include-ignored
