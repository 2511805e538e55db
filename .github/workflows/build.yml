name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: linux
            runner: ubuntu-24.04
            package: scripts/package.sh
          - system: windows
            runner: windows-2025
            package: scripts/package-zip.sh
          - system: macos
            runner: macos-15
            package: scripts/package-zip.sh
    env:
      CARGO_INCREMENTAL: "0"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install Rust
        run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - name: Test
        run: ./test.sh
      - name: Package
        run: ${{ matrix.package }}
      - uses: actions/upload-artifact@v4
        with:
          name: fliperama-${{ matrix.system }}
          path: dist/fliperama*
          if-no-files-found: error
