#!/usr/bin/env bash
# Checks the workflow, the menu entry, the AppStream data and the Flatpak manifest, without building anything.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/prepare.sh

readonly ID=org.fliperama.Fliperama

need_packages lint metadata
PATH=$PATH:$TOOLS/actionlint/bin
if ! has_program actionlint; then
    if ! has_program micromamba; then
        say "install actionlint, or micromamba to fetch it from conda-forge"
        exit 1
    fi
    micromamba create --yes --quiet --prefix "$TOOLS/actionlint" --override-channels --channel conda-forge actionlint
fi

actionlint .github/workflows/*.yml
desktop-file-validate packaging/fliperama.desktop
appstreamcli validate --no-net packaging/$ID.metainfo.xml

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
if ! grep --quiet --fixed-strings "<release version=\"$version\"" packaging/$ID.metainfo.xml; then
    say "packaging/$ID.metainfo.xml does not list the release $version"
    exit 1
fi

# It only warns of a field that it does not know.
G_DEBUG=fatal-warnings flatpak-builder --show-manifest packaging/$ID.yml >/dev/null
say "the packaging files are valid"
