#!/usr/bin/env bash
# Builds the browser version, lints its script, and plays it in headless Chromium.
# With --engines it then runs the same tests in Firefox and in WebKit, which takes far longer.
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
[[ ${1:-} == --engines ]] || exit 0

need_packages engines
PATH=$PATH:$TOOLS/geckodriver/bin
if ! has_program geckodriver; then
    if ! has_program micromamba; then
        say "there is no geckodriver, and no micromamba to fetch it from conda-forge. Try: cargo install geckodriver"
        exit 1
    fi
    micromamba create --yes --quiet --prefix "$TOOLS/geckodriver" --override-channels --channel conda-forge geckodriver
fi
for engine in firefox webkit; do
    say "the same tests in $engine"
    ENGINE=$engine npm test
done
