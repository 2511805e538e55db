#!/usr/bin/env bash
# Builds the browser version and offers it on this computer: scripts/serve-web.sh [PORT]
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/prepare.sh

port=${1:-8000}
scripts/build-web.sh
need_packages serve

say "open http://localhost:$port/ (Ctrl+C stops)"
exec python3 -m http.server --bind 127.0.0.1 --directory dist/web "$port"
