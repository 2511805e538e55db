#!/usr/bin/env bash
# Type-checks for another platform: scripts/check-target.sh TARGET [CARGO CHECK ARGUMENTS]
# The target's standard library comes from rustup or, where rustup cannot add it, from conda-forge.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/prepare.sh

if [[ $# -eq 0 ]]; then
    say "usage: scripts/check-target.sh TARGET [CARGO CHECK ARGUMENTS]"
    exit 2
fi
target=$1
shift

has_target() {
    [[ -d $(rustc --print sysroot)/lib/rustlib/$target/lib ]]
}

use_conda_forge() {
    local toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/fliperama/rust-$target
    if [[ ! -e $toolchain/complete ]]; then
        if ! has_program micromamba; then
            say "rustup could not add $target, and there is no micromamba to fetch it from conda-forge"
            exit 1
        fi
        say "installing Rust for $target from conda-forge in $toolchain"
        rm -rf "$toolchain"
        micromamba create --yes --quiet --prefix "$toolchain" --override-channels --channel conda-forge \
            "rust>=$(oldest_rust)" "rust-std-$target" >&2
        touch "$toolchain/complete"
    fi
    PATH=$toolchain/bin:$PATH
    # Another compiler's output would push the usual one's out of the build folder.
    export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}/conda-forge
}

need_rust
if ! has_target && ! RUSTUP_MAX_RETRIES=0 rustup target add "$target" &>/dev/null; then
    use_conda_forge
fi

say "type-checking for $target"
cargo check --locked --target "$target" "$@"
