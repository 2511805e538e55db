#!/usr/bin/env bash
# Prints the licences of Fliperama and of the crates and fonts built into it. Arguments go to `cargo tree`.
set -euo pipefail
shopt -s nullglob nocaseglob

cd "$(dirname "${BASH_SOURCE[0]}")/.."

printf 'Fliperama is under the MIT licence or the Apache License 2.0, at your choice.\n\n'
cat LICENSE-MIT

crates=$(cargo tree --locked --package fliperama --edges normal,no-proc-macro --prefix none --no-dedupe \
    --format '{p} {l}' "$@" | grep -v '^fliperama' | sort -u)
printed=''
while read -r name version licence; do
    printf '\n==== %s %s: %s\n' "$name" "$version" "$licence"
    for source in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$name-${version#v}"; do
        for file in "$source"/{,*/,*/*/}{licen[cs]e,copying,notice}*; do
            [[ -f $file ]] || continue
            sum=$(tr -d '[:space:]' <"$file" | cksum)
            if [[ $printed == *"<$sum>"* ]]; then
                printf '%s: as printed above\n' "${file##*/}"
            else
                printed+="<$sum>"
                cat "$file"
            fi
        done
    done
done <<<"$crates"
