#!/usr/bin/env bash
# Builds the browser version, lints its script, and plays it in headless Chromium.
# CHROMIUM names the browser, if it is not `chromium` on the PATH.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/prepare.sh

scripts/build-web.sh
need_rust
need_packages node
[[ -n ${CHROMIUM:-} ]] || need_packages browser

say "building the desktop program, to compare with"
# The same packages and targets as in test.sh, so that what it built serves.
cargo test --locked --workspace --no-run --quiet
FLIPERAMA=$(cd "${CARGO_TARGET_DIR:-target}" && pwd)/debug/fliperama
export FLIPERAMA

cd web
npm ci --no-audit --no-fund
npm run lint
npm test
