name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The static C runtime spares users the Visual C++ redistributable.
          - { os: windows-latest, name: windows-x86_64, rustflags: -C target-feature=+crt-static }
          - { os: ubuntu-22.04, name: linux-x86_64, rustflags: "" }
          - { os: macos-latest, name: macos-arm64, rustflags: "" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      RUSTFLAGS: ${{ matrix.rustflags }}
      RUSTUP_TOOLCHAIN: 1.95.0
      PACKAGE: savegate-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked --workspace
      - run: cargo install --locked --no-track --path cli --root target/installed
      - name: Try the executable
        run: |
          target/installed/bin/savegate conform
          target/installed/bin/savegate verify samples/town.cok
          target/installed/bin/savegate check --strict samples/ParkingFees
      - name: Pack it
        run: |
          mkdir "$PACKAGE" dist
          cp -r target/installed/bin/* README.md LICENSE-* docs samples "$PACKAGE"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/$PACKAGE.zip" "$PACKAGE"
          else
            tar czf "dist/$PACKAGE.tar.gz" "$PACKAGE"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.PACKAGE }}
          path: dist

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum savegate-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes savegate-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
