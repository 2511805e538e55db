#!/usr/bin/env bash
# Makes a Debian package and a tarball for this machine's processor, in dist.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/prepare.sh

readonly STAGED=dist/staged
readonly SHARE=$STAGED/share
readonly PROGRAM=$STAGED/bin/fliperama

need_rust
need_packages build package
PATH=$PATH:$TOOLS/bin
if ! has_program cargo-deb; then
    say "building cargo-deb in $TOOLS"
    cargo install --locked --root "$TOOLS" cargo-deb@^3
fi

say "building"
cargo build --release --locked --package fliperama

# put NAME: writes standard input to that file under share.
put() {
    install -D --mode 644 /dev/stdin "$SHARE/$1"
}

umask 022
rm -rf $STAGED dist/fliperama[-_]*
install -D "${CARGO_TARGET_DIR:-target}/release/fliperama" $PROGRAM
put applications/fliperama.desktop <packaging/fliperama.desktop
put metainfo/org.fliperama.Fliperama.metainfo.xml <packaging/org.fliperama.Fliperama.metainfo.xml
put icons/hicolor/scalable/apps/fliperama.svg <crates/desktop/assets/fliperama.svg
$PROGRAM completions bash | put bash-completion/completions/fliperama
$PROGRAM completions fish | put fish/vendor_completions.d/fliperama.fish
$PROGRAM completions zsh | put zsh/site-functions/_fliperama
$PROGRAM manual $SHARE/man/man1
scripts/licences.sh | put doc/fliperama/licences.txt
cp -R README.md ARCHITECTURE.md CHANGELOG.md CONTRIBUTING.md LICENSE-* docs $SHARE/doc/fliperama

name=fliperama-$($PROGRAM --version | cut -d ' ' -f 2)-linux-$(uname -m)
tar --create --gzip --file "dist/$name.tar.gz" --sort name --owner 0 --group 0 --numeric-owner \
    --transform "s,^,$name/," --directory $STAGED bin share
cargo deb --locked --package fliperama --no-build --no-strip --output dist/ >/dev/null
rm -rf $STAGED

say "made" dist/fliperama[-_]*
