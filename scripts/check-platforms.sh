#!/usr/bin/env bash
# Type-checks the program for Windows and macOS.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/prepare.sh

readonly TARGETS=(x86_64-pc-windows-msvc aarch64-apple-darwin)

need_packages build
need_targets "${TARGETS[@]}"

say "type-checking for ${TARGETS[*]}"
cargo check --locked --package fliperama "${TARGETS[@]/#/--target=}"
