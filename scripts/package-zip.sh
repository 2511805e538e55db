#!/usr/bin/env bash
# On Windows (in Git Bash) or macOS, makes a zip of the program and its manual, in dist.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/prepare.sh

case $(uname -s) in
    Darwin) system=macos ;;
    MINGW* | MSYS*) system=windows ;;
    *)
        say "this is for Windows and macOS. On Linux, run scripts/package.sh"
        exit 1
        ;;
esac

need_rust
say "building"
cargo build --release --locked --package fliperama
built=${CARGO_TARGET_DIR:-target}/release/fliperama
version=$(cargo pkgid --package fliperama | sed 's/.*[#@]//')
name=fliperama-$version-$system-$(uname -m)

rm -rf "dist/$name" "dist/$name.zip"
mkdir -p "dist/$name"
scripts/licences.sh >"dist/$name/licences.txt"
cp -R README.md ARCHITECTURE.md CHANGELOG.md CONTRIBUTING.md LICENSE-* docs "dist/$name"

if [[ $system == macos ]]; then
    app=dist/$name/Fliperama.app
    mkdir -p "$app/Contents/MacOS"
    cp "$built" "$app/Contents/MacOS"
    sed "s/@VERSION@/$version/" packaging/Info.plist >"$app/Contents/Info.plist"
    # Apple silicon runs only what is signed, if only by nobody.
    codesign --force --sign - "$app"
    ditto -c -k --keepParent "dist/$name" "dist/$name.zip"
else
    cp "$built.exe" "dist/$name"
    # Windows' own tar writes zips, and Git's does not.
    "$SYSTEMROOT/System32/tar.exe" -a -c -f "dist/$name.zip" -C dist "$name"
fi
rm -rf "dist/$name"

say "made dist/$name.zip"
