#!/usr/bin/env bash
# Builds the program for Windows with mingw, and runs it under Wine: every game's `sim` must give the same state,
# picture and sound as on Linux, and the window must take keys and keep a run when it is closed.
# FLIPERAMA names a Linux build of the same code, if there is one already.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/prepare.sh

readonly TARGET=x86_64-pc-windows-gnu
readonly TICKS=1200
readonly PATIENCE_SECONDS=180

fail() {
    say "$*"
    exit 1
}

need_packages build window test wine
need_targets $TARGET
cargo build --profile play --locked --package fliperama --target $TARGET
[[ -n ${FLIPERAMA:-} ]] || cargo build --profile play --locked --package fliperama
built=$(realpath "${CARGO_TARGET_DIR:-target}")
linux=$(realpath "${FLIPERAMA:-$built/play/fliperama}")

room=$(mktemp -d)
export WINEPREFIX=$room/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export ALSA_CONFIG_PATH=/dev/null
unset WAYLAND_DISPLAY
Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 1280x720x24 3>"$room/display" &>/dev/null &
server=$!
clean_up() {
    wineserver -k 2>/dev/null || true
    kill $server
    rm -rf "$room"
}
trap clean_up EXIT
cp "$built/$TARGET/play/fliperama.exe" "$room"
cd "$room"

# wait_for WHAT COMMAND...
wait_for() {
    local what=$1 deadline=$((SECONDS + PATIENCE_SECONDS))
    shift
    until "$@"; do
        ((SECONDS < deadline)) || fail "gave up waiting for $what"
        sleep 0.5
    done
}

# Rust takes random numbers from a library that Windows 10 has and Wine 8 lacks.
lend_random_numbers() {
    x86_64-w64-mingw32-gcc -shared -o bcryptprimitives.dll -x c - <<'END'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
END
}

# outcome GAME COMMAND...
outcome() {
    local game=$1
    shift
    rm -f shot.png sound.wav
    "$@" sim "$game" --ticks $TICKS --shot shot.png --wav sound.wav | cat
    cksum shot.png sound.wav
}

check_sims() {
    local game
    for game in $("$linux" list --json | grep -oP '"id":"\K[^"]+(?=","title":"[^"]*","stages")'); do
        outcome "$game" "$linux" >on-linux
        outcome "$game" wine fliperama.exe >on-windows
        diff on-linux on-windows || fail "$game plays differently on Windows"
        say "ok: $game, $(grep -oP '"hash":"\w+"' on-windows)"
    done
}

has_window() {
    xdotool search --onlyvisible --name '^Fliperama$' >/dev/null
}

# Enter takes the first choice of each menu, and a run saves itself as it goes.
has_begun_a_run() {
    xdotool key Return
    grep --quiet --no-messages --null-data --perl-regexp '"suspended":\s*\[\s*\{' home/saves/invaders.json
}

check_window() {
    FLIPERAMA_HOME=home wine fliperama.exe play invaders &
    local program=$!
    wait_for "the window" has_window
    wait_for "a run to begin" has_begun_a_run
    # Without /f this asks the window to close.
    wine taskkill /im fliperama.exe >/dev/null
    wait $program || fail "the window ended badly"
    say "ok: the window"
}

wait_for Xvfb test -s display
DISPLAY=:$(<display)
export DISPLAY
# Wine takes the keyboard only from a window manager, which ends with the display.
openbox &>/dev/null &
wineboot --init &>/dev/null
[[ -e $WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll ]] || lend_random_numbers
check_sims
check_window
