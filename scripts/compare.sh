#!/usr/bin/env bash
# Measures the program beside Debian's mrboom, each on the same private display and sound server:
# the time to its window and first picture, and its CPU, peak memory and gaps in sound while a game is played.
#   scripts/compare.sh [PROGRAM]      PROGRAM defaults to what ./play.sh builds
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/prepare.sh
readonly SAMPLE_SECONDS=${SAMPLE_SECONDS:-10}
# Both windows are given this size once they are open.
readonly SIZE=${SIZE:-1920x1080}
# Xvfb's screen file begins with a header and a colour map.
readonly SCREEN_HEADER_BYTES=4096

need_packages build window test compare
program=${1:-target/play/fliperama}
if [[ $# -eq 0 ]]; then
    need_rust
    cargo build --profile play --locked --package fliperama
fi

room=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; wait; rm -rf "$room"' EXIT
export XDG_RUNTIME_DIR=$room HOME=$room FLIPERAMA_HOME=$room/home PATH=$PATH:/usr/games
unset WAYLAND_DISPLAY PULSE_SERVER

Xvfb -displayfd 3 -nolisten tcp -noreset -nocursor -fbdir "$room" -screen 0 "${SIZE}x24" \
    3>"$room/display" &>/dev/null &
started+=($!)
pulseaudio -n --exit-idle-time=-1 -L module-native-protocol-unix \
    -L 'module-null-sink rate=48000 norewinds=1' --log-level=debug &>"$room/sound.log" &
started+=($!)
for _ in {1..200}; do
    if [[ -s $room/display && -S $room/pulse/native ]]; then break; fi
    sleep 0.05
done
DISPLAY=:$(<"$room/display")
export DISPLAY
cp "$room/Xvfb_screen0" "$room/blank"

is_blank() {
    cmp --silent --ignore-initial=$SCREEN_HEADER_BYTES "$room/Xvfb_screen0" "$room/blank"
}

cpu_ticks() {
    awk '{ print $14 + $15 }' "/proc/$1/stat"
}

underruns() {
    grep -c -e "Implicit underrun" -e "Underrun on" "$room/sound.log" || true
}

# measure LABEL XDOTOOL_LINE COMMAND...
measure() {
    local label=$1 keys=$2 launched window='' window_ms picture_ms pid before gaps
    shift 2
    until is_blank; do sleep 0.05; done
    launched=$(date +%s%3N)
    "$@" &>/dev/null &
    pid=$!
    until [[ -n $window ]]; do
        kill -0 "$pid"
        window=$(xdotool search --onlyvisible --name '^(Fliperama|Mr.?Boom)' | tail -n 1) || sleep 0.005
    done
    window_ms=$(($(date +%s%3N) - launched))
    while is_blank; do
        kill -0 "$pid"
        sleep 0.005
    done
    picture_ms=$(($(date +%s%3N) - launched))
    xdotool windowmove "$window" 0 0 windowsize "$window" "${SIZE%x*}" "${SIZE#*x}"
    # shellcheck disable=SC2086 # the line is several words
    xdotool windowfocus --sync "$window" sleep 1 $keys sleep 3
    before=$(cpu_ticks "$pid") gaps=$(underruns)
    sleep "$SAMPLE_SECONDS"
    awk -v label="$label" -v window="$window_ms" -v picture="$picture_ms" \
        -v ticks=$(($(cpu_ticks "$pid") - before)) -v all=$((SAMPLE_SECONDS * $(getconf CLK_TCK))) \
        -v gaps=$(($(underruns) - gaps)) '/^VmHWM/ {
            printf "%-10s %6d ms %6d ms %8.3f cores %6d MB %9d\n", label, window, picture, ticks / all, $2 / 1024, gaps
        }' "/proc/$pid/status"
    kill "$pid"
    wait "$pid" || true
}

press() {
    local key
    for key in "$@"; do printf 'keydown %s sleep 0.2 keyup %s sleep 0.4 ' "$key" "$key"; done
}

printf '%-10s %9s %9s %14s %9s %9s\n' '' window picture CPU memory underruns
# Past its title; a player and bots join, and the match starts.
measure mrboom "$(press Return Return Control_R b b b Return)" mrboom --nomonster
measure hall '' "$program"
for game in $("$program" list --json | grep -oP '"id":"\K[^"]+(?=","title":"[^"]*","stages")'); do
    measure "$game" '' "$program" play "$game" --player bot
done
