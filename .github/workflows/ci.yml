name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    # The compiler and the C library of benches/baseline.json.
    container: rust:1.95.0-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          # The released commits, whose guides must still work.
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v3
      - uses: Swatinem/rust-cache@v2
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run --require-comparable
