#!/usr/bin/env bash
# Builds the browser version and the server, and starts it: scripts/serve-web.sh [[ADDRESS:]PORT]
# With no address, only this computer can reach it.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/prepare.sh

listen=${1:-8000}
[[ $listen == *:* ]] || listen=127.0.0.1:$listen

scripts/build-web.sh
need_rust

say "building the server"
cargo build --release --locked --package fliperama-server

say "open http://localhost:${listen##*:}/ (Ctrl+C stops)"
[[ $listen == 127.* ]] || say "to invite other machines, open it by this computer's address, which a room's link then has"
exec cargo run --quiet --release --locked --package fliperama-server -- --listen "$listen" --site dist/web
