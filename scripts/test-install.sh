#!/usr/bin/env bash
# Installs the program in every way that docs/installing.md offers, and runs every game from each.
# It is for Debian, and installs the package for a moment, as root. What is not committed is left out
# of the checks of `cargo install --git` and `cargo package`.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/prepare.sh

readonly TICKS=300
readonly LEAST_FRAMES=60
readonly PATIENCE_SECONDS=120

fail() {
    say "$*"
    exit 1
}

need_rust
need_packages build window test install
if dpkg --status fliperama &>/dev/null; then fail "the package fliperama is installed; remove it first"; fi

room=$(mktemp -d)
started=()
clean_up() {
    kill "${started[@]}" 2>/dev/null || true
    wait
    if dpkg --status fliperama &>/dev/null; then as_root dpkg --purge fliperama >/dev/null; fi
    rm -rf "$room"
}
trap clean_up EXIT
mkdir -p "$room/empty" "${CARGO_TARGET_DIR:=target}"
CARGO_TARGET_DIR=$(realpath "$CARGO_TARGET_DIR")
export CARGO_TARGET_DIR FLIPERAMA_HOME=$room/home

# wait_for WHAT COMMAND...
wait_for() {
    local what=$1 deadline=$((SECONDS + PATIENCE_SECONDS))
    shift
    until "$@"; do
        ((SECONDS < deadline)) || fail "gave up waiting for $what"
        sleep 0.2
    done
}

games_of() {
    "$1" list --json | grep -oP '"id":"\K[^"]+(?=","title":"[^"]*","stages")'
}

# play_all PROGRAM: prints what each game's run came to, and the sums of its picture and sound.
play_all() (
    cd "$room/empty"
    for game in $(games_of "$1"); do
        "$1" sim "$game" --ticks $TICKS --shot ../shot.png --wav ../sound.wav || exit
        cksum ../shot.png ../sound.wav
    done
)

# check_alone HOW FOLDER: the folder holds one program, which plays as the first one checked did.
check_alone() {
    [[ $(ls "$2") == fliperama ]] || fail "$1 gave: $(ls "$2")"
    play_all "$2/fliperama" >"$room/played"
    [[ -e $room/wanted ]] || cp "$room/played" "$room/wanted"
    diff "$room/wanted" "$room/played" || fail "the program from $1 plays differently"
    say "ok: $1 ($(grep -c '"hash"' "$room/played") games)"
}

check_path() {
    cargo install --locked --path . --root "$room/path"
    check_alone "cargo install --path" "$room/path/bin"
}

# These two look for files left out, which shows as well without optimising.
check_git_and_crates() (
    export CARGO_TARGET_DIR=$CARGO_TARGET_DIR/unoptimised CARGO_INCREMENTAL=0
    export CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_PROFILE_DEV_DEBUG=false
    git clone --quiet . "$room/clone"
    cargo install --locked --debug --git "file://$room/clone" --root "$room/git" fliperama
    check_alone "cargo install --git" "$room/git/bin"

    rm -rf "$CARGO_TARGET_DIR/package"
    (cd "$room/clone" && cargo package --locked --workspace --exclude xtask)
    rm -rf "$room/clone"
    mkdir "$room/unpacked"
    cd "$room/unpacked"
    for crate in "$CARGO_TARGET_DIR"/package/*.crate; do tar --extract --gzip --file "$crate"; done
    # The libraries come from their crates, as they would from a registry.
    echo '[patch.crates-io]' >patch.toml
    for library in fliperama-[a-z]*; do echo "${library%-*}.path = '$PWD/$library'" >>patch.toml; done
    cargo build --config patch.toml --manifest-path fliperama-[0-9]*/Cargo.toml
    install -D "$CARGO_TARGET_DIR/debug/fliperama" "$room/crates/fliperama"
    rm -rf "$room/unpacked"
    cd "$room"
    check_alone "cargo package" "$room/crates"
)

check_tarball() {
    mkdir "$room/prefix"
    tar --extract --gzip --file dist/fliperama-*.tar.gz --strip-components 1 --directory "$room/prefix"
    check_alone "the tarball" "$room/prefix/bin"
    check_companions "$room/prefix/share"
}

check_companions() {
    desktop-file-validate "$1/applications/fliperama.desktop"
    ls "$1"/metainfo/*.metainfo.xml >/dev/null
    cmp crates/desktop/assets/fliperama.svg "$1/icons/hicolor/scalable/apps/fliperama.svg"
    [[ $(man --manpath "$1/man" fliperama-sim) == *--ticks* ]] || fail "$1 has no manual"
    # shellcheck disable=SC2016 # for the inner shell
    local ask='source "$0"; COMP_WORDS=(fliperama pl) COMP_CWORD=1; _fliperama fliperama pl fliperama; echo "$COMPREPLY"'
    [[ $(bash -c "$ask" "$1/bash-completion/completions/fliperama") == play ]] || fail "$1 completes nothing"
    ls "$1"/zsh/*/_fliperama "$1/fish/vendor_completions.d/fliperama.fish" >/dev/null
}

check_deb() {
    as_root apt-get install -y -qq --no-install-recommends "$PWD"/dist/fliperama_*.deb >/dev/null
    mkdir "$room/deb"
    ln -s /usr/bin/fliperama "$room/deb"
    check_alone "the Debian package" "$room/deb"
    # Some systems are set up to leave out manual pages as they install.
    dpkg --extract dist/fliperama_*.deb "$room/extracted"
    check_companions "$room/extracted/usr/share"
}

# check_libraries LOG: each library that the program itself asked for is in a package that it declares.
check_libraries() {
    local declared library owner
    # shellcheck disable=SC2016 # for dpkg-query
    declared=$(dpkg-query --show --showformat ' ${Depends}, ${Recommends},' fliperama)
    grep -ohP 'file=\K\S+(?= .*(needed|loaded) by \S*fliperama )' "$1".* | sort -u | while read -r library; do
        owner=$(dpkg --search "*/${library##*/}" 2>/dev/null | head -n 1 | cut -d : -f 1) || true
        [[ ${declared//,/ } == *" ${owner:-?} "* ]] || fail "$library is loaded, and its package is not declared"
    done
}

has_shown_frames() {
    (($(grep -c 'wl_surface.*\.attach' "$1") >= LEAST_FRAMES))
}

has_window() {
    xdotool search --onlyvisible --class fliperama >/dev/null
}

# check_window SYSTEM CONDITION...: each game opens by the menu entry's command, and closes well.
check_window() {
    local system=$1 command game
    shift
    command=$(PATH=/usr/bin command -v "$(sed -n 's/^Exec=//p' /usr/share/applications/fliperama.desktop)")
    for game in $(games_of "$command"); do
        : >"$room/said"
        LD_DEBUG=files LD_DEBUG_OUTPUT=$room/loaded "$command" play "$game" --player bot 2>>"$room/said" &
        started+=($!)
        wait_for "$game under $system" "$@"
        kill $!
        wait $! || fail "$game ended badly under $system: $(tail -n 3 "$room/said")"
        unset 'started[-1]'
    done
    check_libraries "$room/loaded"
    say "ok: every game in a window under $system, with no undeclared library"
}

check_windows() {
    export XDG_RUNTIME_DIR=$room
    unset DISPLAY WAYLAND_DISPLAY WAYLAND_SOCKET
    Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 1280x720x24 3>"$room/display" &>/dev/null &
    started+=($!)
    wait_for Xvfb test -s "$room/display"
    DISPLAY=:$(<"$room/display") check_window X11 has_window

    weston --backend=headless-backend.so --use-pixman --no-config --socket=wayland-test &>/dev/null &
    started+=($!)
    wait_for weston test -S "$room/wayland-test"
    WAYLAND_DISPLAY=wayland-test WAYLAND_DEBUG=client check_window Wayland has_shown_frames "$room/said"
}

check_path
scripts/package.sh
check_tarball
check_deb
check_windows
check_git_and_crates
say "every way of installing works"
