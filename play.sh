#!/usr/bin/env bash
# Builds Fliperama and opens it. Arguments go to the program: ./play.sh play invaders
set -euo pipefail

caller=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")"
manifest=$PWD/Cargo.toml
source scripts/prepare.sh

need_rust
need_packages build window

say "building (the first time takes a few minutes)"
cargo build --profile play --locked --package fliperama

# Paths among the arguments are relative to where the player stands.
cd "$caller"
exec cargo run --quiet --profile play --locked --manifest-path "$manifest" --package fliperama -- "$@"
