#!/usr/bin/env bash
# Compiles every assets/music/*.abc to the .mid beside it.
# With --check it writes nothing, and fails if a .mid is not what its .abc gives.
# Any warning from abc2midi is a failure.
set -euo pipefail
shopt -s nullglob
cd "$(dirname "$0")/.."

case "$*" in
    "") checking=false ;;
    --check) checking=true ;;
    *) echo "usage: scripts/music.sh [--check]" >&2; exit 2 ;;
esac
if ! command -v abc2midi >/dev/null; then
    echo "abc2midi is missing: install the abcmidi package" >&2
    exit 1
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
status=0
fail() {
    echo "$1" >&2
    status=1
}

for abc in {crates,games}/*/assets/music/*.abc; do
    mid=${abc%.abc}.mid
    fresh=$scratch/fresh.mid
    rm -f "$fresh"
    # abc2midi exits with 0 after most errors, so all it says beyond its greeting counts as one.
    said=$(abc2midi "$abc" -o "$fresh" 2>&1) || said+=$'\nabc2midi failed'
    complaints=$(grep -Ev '^([0-9.]+ .* abc2midi *|writing MIDI file .*|)$' <<<"$said" || true)
    if [ -n "$complaints" ] || [ ! -s "$fresh" ]; then
        fail "$abc: ${complaints:-no music came out}"
    elif cmp -s "$fresh" "$mid"; then
        continue
    elif $checking; then
        fail "$mid is not what $abc gives: run scripts/music.sh"
    else
        cp "$fresh" "$mid"
        echo "wrote $mid"
    fi
done
for mid in {crates,games}/*/assets/music/*.mid; do
    [ -e "${mid%.mid}.abc" ] || fail "$mid has no .abc beside it"
done
exit "$status"
