#!/usr/bin/env bash
# Builds dist/web: static files that any web server can offer, from any path.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/prepare.sh

readonly TARGET=wasm32-unknown-unknown
readonly SITE=dist/web
readonly MOST_BYTES_BEFORE_THE_HALL=3000000
readonly MOST_BYTES_IN_ALL=5000000

need_packages build
need_targets $TARGET

say "building for the browser"
# Drawing is done on the CPU, four pixels at a time. The stack is as large as a desktop thread's.
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C target-feature=+simd128 -C link-arg=-zstack-size=2097152"
report=$(cargo build --locked --profile web --target $TARGET --package fliperama --bin fliperama-web \
    --package fliperama-worker --bin fliperama-worker \
    --no-default-features --features fliperama/web --message-format json-render-diagnostics)

built=${CARGO_TARGET_DIR:-target}
cargo build --locked --manifest-path web/bindgen/Cargo.toml --target-dir "$built/bindgen" --examples
"$built/bindgen/debug/examples/bindgen" "$built/$TARGET/web/fliperama-web.wasm" web/module fliperama
"$built/bindgen/debug/examples/bindgen" "$built/$TARGET/web/fliperama-worker.wasm" web/module worker

rm -rf $SITE
mkdir -p $SITE/module
cp web/*.js web/*.css crates/desktop/assets/fliperama.svg $SITE
cp web/module/fliperama.js web/module/fliperama_bg.wasm $SITE/module
# A server that compresses does not tell the size that the progress bar needs.
sed "s/MODULE_BYTES/$(wc -c <$SITE/module/fliperama_bg.wasm | tr -d ' ')/" web/index.html >$SITE/index.html

before_the_hall=$(find $SITE -type f -exec gzip --stdout {} + | wc -c)

mkdir $SITE/packs
sed -n 's/.*"ASSET_PACK","\([^"]*\)".*/\1/p' <<<"$report" | while read -r pack; do
    gzip --best <"$pack" >"$SITE/packs/${pack##*/}"
done
# The decoders are fetched only when a player brings a song.
cp web/module/worker.js web/module/worker_bg.wasm $SITE/module
# The page never fetches this one.
scripts/licences.sh --target $TARGET --no-default-features --features web >$SITE/licences.txt
others=$(gzip --stdout $SITE/module/worker* $SITE/licences.txt | wc -c)
in_all=$((before_the_hall + $(cat $SITE/packs/* | wc -c) + others))

say "$SITE is ready: $in_all bytes compressed, and the hall shows after $before_the_hall"
if ((in_all > MOST_BYTES_IN_ALL || before_the_hall > MOST_BYTES_BEFORE_THE_HALL)); then
    say "the limits are $MOST_BYTES_IN_ALL and $MOST_BYTES_BEFORE_THE_HALL"
    exit 1
fi
