name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The static C runtime spares users the Visual C++ redistributable.
          - { name: windows-x86_64, os: windows-latest, rustflags: -C target-feature=+crt-static }
          # The executable needs a C library as new as the one that it is built on.
          - { name: linux-x86_64, os: ubuntu-latest, container: "rust:1.95.0-bookworm" }
          - { name: macos-arm64, os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      RUSTFLAGS: ${{ matrix.rustflags }}
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v7
      # The action finds its release by this name.
      - run: test "$GITHUB_REF_NAME" = "v$(packaging/version)"
        if: github.ref_type == 'tag'
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked --workspace
      - run: cargo install --locked --no-track --path cli --root target/installed
      - name: Try the executable
        run: |
          target/installed/bin/savegate conform
          target/installed/bin/savegate verify samples/town.cok
          target/installed/bin/savegate report samples/town.cok -o target/town.html
          target/installed/bin/savegate check --strict samples/ParkingFees --against samples/ParkingFees
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: target/installed/bin

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          pattern: "{windows,linux,macos}-*"
          path: target/executables
      - run: packaging/pack target/executables target/dist
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: target/dist
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes target/dist/*
        if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
