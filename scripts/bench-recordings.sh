#!/usr/bin/env bash
# Measures what a recording costs on one core: a 4-minute MP3 of the game's own music, and that ten times over.
# It fails if an aim is missed.
#   scripts/bench-recordings.sh [FILE.mp3]      FILE takes the place of the game's music
#   PROGRAM=path                                that program, in place of what ./play.sh builds
set -euo pipefail

song=${1:+$(realpath -e "$1")}
program=${PROGRAM:+$(realpath -e "$PROGRAM")}
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/prepare.sh
export LC_ALL=C

readonly MOST_SECONDS=3 MOST_MEGABYTES=150 MOST_TIMES_AS_LONG=12
# The least time counts, so that other work on the machine does not, and the most memory.
readonly TRIES=3
# A minute of each.
readonly STAGES=(samba jazz disco arcade)

need_packages songs
if [[ -z $program ]]; then
    need_packages build
    need_rust
    cargo build --profile play --locked --package fliperama
    program=target/play/fliperama
fi

room=$(mktemp -d)
trap 'rm -rf "$room"' EXIT
export FLIPERAMA_HOME=$room/home
core=$(awk -F '[\t,-]' '/^Cpus_allowed_list/ { print $2 }' /proc/self/status)

# An MP3 is a row of frames, so several end to end are one longer MP3.
if [[ -z $song ]]; then
    song=$room/song.mp3
    for stage in "${STAGES[@]}"; do
        "$program" sim will --stage "$stage" --ticks 3600 --wav "$room/stage.wav" >/dev/null
        lame --quiet -f -b 256 -t "$room/stage.wav" - >>"$song"
    done
fi
for _ in {1..10}; do cat "$song"; done >"$room/long.mp3"

# measure ARGUMENT...: prints the program's CPU seconds and peak megabytes, and leaves its answer in a file.
measure() {
    local try
    : >"$room/tries"
    for ((try = 0; try < TRIES; try++)); do
        taskset --cpu-list "$core" /usr/bin/time --append --output "$room/tries" --format '%U %S %M' \
            "$program" "$@" >"$room/answer" || return
    done
    awk '{ if (NR == 1 || $1 + $2 < least) least = $1 + $2; if ($3 > most) most = $3 }
        END { printf "%.2f %.0f\n", least, most / 1024 }' "$room/tries"
}

answered() {
    grep -oP "\"$1\":\\K[0-9]+" "$room/answer"
}

status=0
# row LABEL 'SECONDS MEGABYTES' [MOST_SECONDS]
row() {
    local seconds=${2% *} megabytes=${2#* } aim="${3:+$3 s, }$MOST_MEGABYTES MB"
    if ! awk "BEGIN { exit !($seconds <= ${3:-$seconds} && $megabytes <= $MOST_MEGABYTES) }"; then
        aim+=', missed' status=1
    fi
    echo "| $1 | $seconds s | $megabytes MB | $aim |"
}

echo '| work | CPU time | peak memory | aim |'
short=$(measure check "$song")
row "checking $(answered seconds) s" "$short" $MOST_SECONDS
long=$(measure check "$room/long.mp3")
parts=$(answered parts)
row "checking $(answered seconds) s, in $parts parts" "$long" "$(awk "BEGIN { print ${short% *} * $MOST_TIMES_AS_LONG }")"
played=$(measure sim will --file "$room/long.mp3" --set "part=$parts" --ticks 600 --wav "$room/heard.wav")
row "that, and playing 10 s of its last part" "$played"
exit $status
