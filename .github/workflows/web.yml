# Builds the site and the one file in full, and tests those very files. The other workflows publish what it uploads.
name: Web

on: workflow_call

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      - run: web/build
      - run: cargo build --locked --release
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb fonts-noto-core
      - run: npm ci --prefix tests/browser
      - name: The main flow in Chromium, Firefox and WebKit, and the size
        run: node --test --test-concurrency=1 tests/browser/engines.test.js tests/browser/size.test.js
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/web/site
      - uses: actions/upload-artifact@v7
        with:
          name: rungs-page
          path: target/web/rungs.html
          if-no-files-found: error
