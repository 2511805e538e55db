#!/usr/bin/env bash
# Runs every test, with no display or sound card. Arguments go to `cargo test`: ./test.sh ricochet
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")"
source scripts/prepare.sh

need_rust
need_packages build window test

say "building and running the tests"
exec cargo test --locked --workspace "$@"
