#!/usr/bin/env bash
# Fuzzes the readers of songs, recordings, zips, charts, maps, codes, level sets, saves, input logs, replays and rooms,
# starting from the project's own files.
#   scripts/fuzz.sh [SECONDS_EACH [READER...]]      what crashes a reader is kept in .fuzz/artifacts
# FLIPERAMA may name a program that is built already, to record the sample replays with.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/prepare.sh
seconds=${1:-120}
readers=("${@:2}")
[[ ${#readers[@]} -gt 0 ]] || readers=(songs recordings zips charts maps codes sets saves logs replays rooms)

need_rust
need_packages build fuzz
PATH=$PATH:$TOOLS/bin
has_program cargo-fuzz || cargo install --locked --root "$TOOLS" cargo-fuzz

# None is kept in the repository, since a change of the rules would outdate it.
record_replays() {
    local program=(cargo run --quiet --)
    [[ -z ${FLIPERAMA:-} ]] || program=("$FLIPERAMA")
    mkdir -p target/replays
    for game in games/*; do
        "${program[@]}" sim "${game#games/}" --player random --ticks 90 \
            --record "target/replays/${game#games/}.replay" >/dev/null
    done
    find target/replays -name '*.replay'
}

samples_for() {
    case $1 in
        songs) find games/will/assets/music -name '*.mid' ;;
        recordings) find tests/recordings -name 'pings.*' ;;
        zips) echo tests/recordings/pings.osz ;;
        charts) echo tests/recordings/pings.osu ;;
        maps) find games tests/maps \( -name '*.tm[xj]' -o -name '*.xml' \) -size -40k ;;
        codes) find tests/stored -name '*.code' ;;
        sets) echo tests/maps/pinbanoid-set ;;
        saves) find tests/stored -path '*/saves/*.json' ;;
        replays) record_replays ;;
        logs) find tests/stored -path '*/logs/*' ;;
    esac
}

for reader in "${readers[@]}"; do
    corpus=.fuzz/corpus/$reader
    mkdir -p "$corpus"
    samples_for "$reader" | while read -r sample; do cp "$sample" "$corpus/${sample//\//-}"; done
    [[ $reader != rooms ]] || echo 'https://example.org/#BCDF3467' >"$corpus/link"
    say "fuzzing the reader of $reader for $seconds s"
    # The readers have no unsafe code for a sanitiser to watch, and without one stable Rust will do.
    READER=$reader cargo fuzz run --fuzz-dir .fuzz --sanitizer none readers "$corpus" -- \
        -max_total_time="$seconds" -timeout=20 -rss_limit_mb=1024 -print_final_stats=1
done
