#!/usr/bin/env bash
# Builds dist/web: static files that any web server can offer, from any path.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/prepare.sh

readonly TARGET=wasm32-unknown-unknown
readonly SITE=dist/web
readonly FILES=$SITE/release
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
mkdir -p $FILES/module
cp web/*.js web/*.css crates/desktop/assets/fliperama.svg $FILES
cp web/module/fliperama.js web/module/fliperama_bg.wasm $FILES/module
cp web/index.html web/app.webmanifest web/fliperama.png crates/desktop/assets/fliperama.svg $SITE
mv $FILES/offline.js $SITE

before_the_hall=$(find $SITE -type f -exec gzip --stdout {} + | wc -c)

mkdir $FILES/packs
sed -n 's/.*"ASSET_PACK","\([^"]*\)".*/\1/p' <<<"$report" | while read -r pack; do
    "$built/bindgen/debug/examples/gzip" <"$pack" >"$FILES/packs/${pack##*/}"
done
# The decoders are fetched only when a player brings a song.
cp web/module/worker.js web/module/worker_bg.wasm $FILES/module
# The page never fetches this one.
scripts/licences.sh --target $TARGET --no-default-features --features web >$SITE/licences.txt
others=$(gzip --stdout $FILES/module/worker* $SITE/licences.txt | wc -c)
in_all=$((before_the_hall + $(cat $FILES/packs/* | wc -c) + others))

# The folder is named by what it holds, so no cache can give a page a file of another release.
names=$(cd $FILES && find . -type f | cut -c 3- | LC_ALL=C sort)
folder=release-$( (cat web/index.html && cd $FILES && xargs cksum <<<"$names") | cksum | cut -d ' ' -f 1)
# A server that compresses does not tell the size that the progress bar needs.
module_bytes=$(wc -c <$FILES/module/fliperama_bg.wasm | tr -d ' ')
mv $FILES "$SITE/$folder"
sed "s/MODULE_BYTES/$module_bytes/; s/RELEASE_FOLDER/$folder/" web/index.html >$SITE/index.html
sed "s/RELEASE_FOLDER/$folder/; s|RELEASE_FILES|$(paste -s -d ' ' - <<<"$names")|" web/offline.js >$SITE/offline.js

say "$SITE is ready: $in_all bytes compressed, and the hall shows after $before_the_hall"
if ((in_all > MOST_BYTES_IN_ALL || before_the_hall > MOST_BYTES_BEFORE_THE_HALL)); then
    say "the limits are $MOST_BYTES_IN_ALL and $MOST_BYTES_BEFORE_THE_HALL"
    exit 1
fi
