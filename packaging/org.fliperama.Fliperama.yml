id: org.fliperama.Fliperama
runtime: org.freedesktop.Platform
runtime-version: "25.08"
sdk: org.freedesktop.Sdk
sdk-extensions:
  - org.freedesktop.Sdk.Extension.rust-stable
command: fliperama
rename-desktop-file: fliperama.desktop
rename-icon: fliperama

finish-args:
  - --socket=wayland
  - --socket=fallback-x11
  - --share=ipc
  - --socket=pulseaudio
  # The GPU and pads.
  - --device=all
  # Playing online.
  - --share=network
  # Songs for Traveling Will. Other files come through the file dialog.
  - --filesystem=xdg-music:ro
  - --talk-name=org.freedesktop.ScreenSaver

modules:
  - name: fliperama
    buildsystem: simple
    build-options:
      append-path: /usr/lib/sdk/rust-stable/bin
      # cargo fetches the crates that Cargo.lock names.
      build-args:
        - --share=network
      env:
        CARGO_HOME: /run/build/fliperama/cargo
    build-commands:
      - cargo build --release --locked --package fliperama
      - install -D target/release/fliperama /app/bin/fliperama
      - install -Dm644 packaging/fliperama.desktop -t /app/share/applications
      - install -Dm644 packaging/org.fliperama.Fliperama.metainfo.xml -t /app/share/metainfo
      - install -Dm644 crates/desktop/assets/fliperama.svg -t /app/share/icons/hicolor/scalable/apps
      - sed -i 's/>fliperama.desktop</>org.fliperama.Fliperama.desktop</' /app/share/metainfo/*.xml
      - scripts/licences.sh | install -Dm644 /dev/stdin /app/share/licenses/fliperama/licences.txt
    sources:
      - type: dir
        path: ..
        skip: [.git, .flatpak-builder, dist, target, web/node_modules]
