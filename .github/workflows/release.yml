# Attaches rungs.html, and the program for each system, to the release of a tag such as v0.3.0.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  page:
    uses: ./.github/workflows/web.yml

  program:
    strategy:
      matrix:
        include:
          # Each runner is the system that its program is for. With musl, one program runs on any Linux.
          - { name: linux-x86_64, runner: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { name: macos-arm64, runner: macos-latest, target: aarch64-apple-darwin }
          - { name: macos-x86_64, runner: macos-15-intel, target: x86_64-apple-darwin }
          - { name: windows-x86_64, runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      NAME: rungs-${{ matrix.name }}
      TARGET: ${{ matrix.target }}
      PROGRAM: target/${{ matrix.target }}/release/rungs${{ contains(matrix.name, 'windows') && '.exe' || '' }}
      # Otherwise it needs VCRUNTIME140.dll, which the runner has and a fresh Windows has not.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - run: rustup update --no-self-update stable && rustup target add "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      - run: .ci/main-job "$PROGRAM"
      - name: It needs no C runtime beside it
        if: runner.os == 'Windows'
        run: if grep -qi vcruntime140.dll "$PROGRAM"; then exit 1; fi
      - name: Pack it with its licences
        run: |
          mkdir "$NAME" packed
          cp "$PROGRAM" README.md LICENSE-* "$NAME"
          "$PROGRAM" licences >"$NAME/LICENSE-BUNDLED.txt"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "packed/$NAME.zip" "$NAME"
          else
            tar -czf "packed/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: rungs-${{ matrix.name }}
          path: packed
          if-no-files-found: error

  attach:
    needs: [page, program]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: rungs-*
          path: files
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" files/* --clobber
