# shellcheck shell=bash
# Sourced by the other scripts: finds Rust, and installs the system packages that are missing.

# One need a row: its purpose, how to tell that it is met, and its package for apt, dnf and pacman.
readonly NEEDS='
build   program:cc                      gcc                 gcc                     gcc
build   header:stdlib.h                 libc6-dev           glibc-devel             glibc
build   program:pkg-config              pkg-config          pkgconf-pkg-config      pkgconf
build   module:alsa                     libasound2-dev      alsa-lib-devel          alsa-lib
build   module:libudev                  libudev-dev         systemd-devel           systemd-libs
window  library:libX11.so.6             libx11-6            libX11                  libx11
window  library:libX11-xcb.so.1         libx11-xcb1         libX11-xcb              libx11
window  library:libXcursor.so.1         libxcursor1         libXcursor              libxcursor
window  library:libXi.so.6              libxi6              libXi                   libxi
window  library:libxkbcommon.so.0       libxkbcommon0       libxkbcommon            libxkbcommon
window  library:libxkbcommon-x11.so.0   libxkbcommon-x11-0  libxkbcommon-x11        libxkbcommon-x11
test    program:Xvfb                    xvfb                xorg-x11-server-Xvfb    xorg-server-xvfb
test    program:xdotool                 xdotool             xdotool                 xdotool
test    program:ip                      iproute2            iproute                 iproute2
test    program:weston                  weston              weston                  weston
test    program:dbus-daemon             dbus-daemon         dbus-daemon             dbus
test    program:dbus-monitor            dbus-bin            dbus-tools              dbus
test    library:libvulkan.so.1          libvulkan1          vulkan-loader           vulkan-icd-loader
test    library:libvulkan_lvp.so        mesa-vulkan-drivers mesa-vulkan-drivers     vulkan-swrast
compare program:pulseaudio              pulseaudio          pulseaudio              pulseaudio
compare alsa:pcm_pulse                  libasound2-plugins  alsa-plugins-pulseaudio alsa-plugins
compare program:/usr/games/mrboom       mrboom              mrboom                  mrboom
fuzz    program:c++                     g++                 gcc-c++                 gcc
lint    program:shellcheck              shellcheck          ShellCheck              shellcheck
music   program:abc2midi                abcmidi             abcMIDI                 abcmidi
songs   program:lame                    lame                lame                    lame
songs   program:/usr/bin/time           time                time                    time
node    program:node                    nodejs              nodejs                  nodejs
node    program:npm                     npm                 npm                     npm
browser program:chromium                chromium            chromium                chromium
engines program:firefox                 firefox-esr         firefox                 firefox
engines program:WebKitWebDriver         webkit2gtk-driver   webkitgtk6.0            webkitgtk-6.0
engines program:Xvfb                    xvfb                xorg-x11-server-Xvfb    xorg-server-xvfb
engines program:xdotool                 xdotool             xdotool                 xdotool
engines program:xclip                   xclip               xclip                   xclip
engines program:setxkbmap               x11-xkb-utils       setxkbmap               xorg-setxkbmap
engines program:pulseaudio              pulseaudio          pulseaudio              pulseaudio
engines program:openbox                 openbox             openbox                 openbox
package program:dpkg-shlibdeps          dpkg-dev            dpkg-dev                dpkg
install program:desktop-file-validate   desktop-file-utils  desktop-file-utils      desktop-file-utils
install program:man                     man-db              man-db                  man-db
install program:git                     git                 git                     git
metadata program:desktop-file-validate  desktop-file-utils  desktop-file-utils      desktop-file-utils
metadata program:appstreamcli           appstream           appstream               appstream
metadata program:flatpak-builder        flatpak-builder     flatpak-builder         flatpak-builder
wine    program:x86_64-w64-mingw32-gcc  gcc-mingw-w64-x86-64-win32 mingw64-gcc      mingw-w64-gcc
wine    program:openbox                 openbox             openbox                 openbox
wine    program:wine                    wine                wine                    wine
'

# Where tools that no system package offers are kept.
readonly TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/fliperama

say() {
    printf 'fliperama: %s\n' "$*" >&2
}

has_program() {
    command -v "$1" >/dev/null
}

is_met() {
    local kind=${1%%:*} name=${1#*:}
    case $kind in
        program) has_program "$name" ;;
        header) cc -E -x c - <<<"#include <$name>" &>/dev/null ;;
        module) pkg-config --exists "$name" 2>/dev/null ;;
        alsa) [[ -n $(find /usr/lib* -maxdepth 3 -name "libasound_module_$name.so" 2>/dev/null) ]] ;;
        library) [[ $(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) == *"$name "* ]] ;;
    esac
}

as_root() {
    if [[ $(id -u) == 0 ]]; then
        "$@"
    elif has_program sudo; then
        sudo "$@"
    else
        say "there is no sudo here. Run this as root, then try again: $*"
        exit 1
    fi
}

install_with() {
    local manager=$1
    shift
    case $manager in
        apt-get)
            # One broken source must not stop packages that the others offer.
            as_root apt-get update -qq || say "the package lists could not all be refreshed"
            as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
            ;;
        dnf) as_root dnf install -y "$@" ;;
        pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    esac
}

# need_packages PURPOSE...: installs what those purposes need and the machine lacks.
need_packages() {
    [[ $(uname -s) == Linux ]] || return 0

    local manager='' candidate
    for candidate in apt-get dnf pacman; do
        if has_program "$candidate"; then
            manager=$candidate
            break
        fi
    done

    local missing=() purpose probe for_apt for_dnf for_pacman
    while read -r purpose probe for_apt for_dnf for_pacman; do
        if [[ -z $purpose || " $* " != *" $purpose "* ]] || is_met "$probe"; then continue; fi
        case $manager in
            apt-get) missing+=("$for_apt") ;;
            dnf) missing+=("$for_dnf") ;;
            pacman) missing+=("$for_pacman") ;;
            *) missing+=("${probe#*:}") ;;
        esac
    done <<<"$NEEDS"
    [[ ${#missing[@]} -gt 0 ]] || return 0

    if [[ -z $manager ]]; then
        say "found no apt, dnf or pacman. If the next step fails, install these yourself: ${missing[*]}"
        return 0
    fi
    say "installing with $manager: ${missing[*]}"
    if ! install_with "$manager" "${missing[@]}" >&2; then
        say "could not install: ${missing[*]}"
        exit 1
    fi
}

oldest_rust() {
    sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml
}

need_rust() {
    # A shell opened before rustup ran does not have cargo on its PATH yet.
    has_program cargo || PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
    if ! cargo --version &>/dev/null; then
        say "Rust is not installed. Get it from https://rustup.rs, then run this again."
        exit 1
    fi

    local wanted found
    wanted=$(oldest_rust)
    found=$(cargo --version | cut -d ' ' -f 2)
    if [[ $(printf '%s\n' "$wanted" "$found" | sort -V | head -n 1) != "$wanted" ]]; then
        say "Rust $wanted or newer is needed, and this is $found. Run 'rustup update', or see https://rustup.rs."
        exit 1
    fi
}

# need_targets TARGET...: their standard libraries come from rustup or, where it cannot add them, from conda-forge.
need_targets() {
    need_rust
    local target
    for target in "$@"; do
        if [[ ! -d $(rustc --print sysroot)/lib/rustlib/$target/lib ]] &&
            ! RUSTUP_MAX_RETRIES=0 rustup target add "$target" &>/dev/null; then
            use_conda_forge "$@"
            return
        fi
    done
}

# One toolchain serves every target, so that they share their build scripts and macros.
use_conda_forge() {
    local toolchain=$TOOLS/rust target missing=() verb=create
    for target in "$@"; do
        [[ -e $toolchain/has-$target ]] || missing+=("rust-std-$target")
    done
    if [[ ${#missing[@]} -gt 0 ]]; then
        if ! has_program micromamba; then
            say "rustup could not add $*, and there is no micromamba to fetch that from conda-forge"
            exit 1
        fi
        say "installing from conda-forge in $toolchain: ${missing[*]}"
        if [[ -d $toolchain/conda-meta ]]; then verb=install; fi
        micromamba "$verb" --yes --quiet --prefix "$toolchain" --override-channels --channel conda-forge \
            "rust>=$(oldest_rust)" "${missing[@]}" >&2
        for target in "$@"; do touch "$toolchain/has-$target"; done
    fi
    PATH=$toolchain/bin:$PATH
    # Another compiler's output would push the usual one's out of the build folder.
    export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}/conda-forge
}
