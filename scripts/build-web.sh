#!/usr/bin/env bash
# Builds dist/web: static files that any web server can offer, from any path.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/prepare.sh

readonly TARGET=wasm32-unknown-unknown
readonly SITE=dist/web
readonly MOST_COMPRESSED_BYTES=3000000

need_packages build
need_targets $TARGET

say "building for the browser"
# Drawing is done on the CPU, four pixels at a time. The stack is as large as a desktop thread's.
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C target-feature=+simd128 -C link-arg=-zstack-size=2097152"
cargo build --locked --profile web --target $TARGET --package fliperama --bin fliperama-web \
    --no-default-features --features web

built=${CARGO_TARGET_DIR:-target}
cargo build --locked --manifest-path web/bindgen/Cargo.toml --target-dir "$built/bindgen" --examples
"$built/bindgen/debug/examples/bindgen" "$built/$TARGET/web/fliperama-web.wasm" web/module

rm -rf $SITE
mkdir -p $SITE/module
cp web/*.js web/*.css crates/desktop/assets/fliperama.svg $SITE
cp web/module/fliperama.js web/module/fliperama_bg.wasm $SITE/module
scripts/licences.sh --target $TARGET --no-default-features --features web >$SITE/licences.txt
# A server that compresses does not tell the size that the progress bar needs.
sed "s/MODULE_BYTES/$(wc -c <$SITE/module/fliperama_bg.wasm | tr -d ' ')/" web/index.html >$SITE/index.html

compressed=$(find $SITE -type f -exec gzip --stdout {} + | wc -c)
say "$SITE is ready: $compressed bytes compressed"
if ((compressed > MOST_COMPRESSED_BYTES)); then
    say "that is over the limit of $MOST_COMPRESSED_BYTES"
    exit 1
fi
