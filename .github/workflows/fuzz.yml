name: Fuzz

on:
  schedule:
    - cron: "17 3 * * 1,4"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 240
    env:
      RUSTUP_TOOLCHAIN: nightly
      SANITIZER: address
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install nightly --profile minimal
      - run: cargo install --locked cargo-fuzz
      # A cache cannot be changed, so each run saves a new one and restores the newest.
      - uses: actions/cache/restore@v6
        with:
          path: fuzz/corpus
          key: corpus-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: corpus-
      - run: fuzz/run-all -max_total_time=900
      - uses: actions/cache/save@v6
        if: always()
        with:
          path: fuzz/corpus
          key: corpus-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: failing-inputs-${{ github.run_attempt }}
          path: fuzz/artifacts
