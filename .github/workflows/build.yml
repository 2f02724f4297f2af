name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, cache: npm }
      - run: npm test

  install-from-npm:
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with: { fetch-depth: 0 }
      - uses: actions/setup-node@v5
        with: { node-version: '${{ matrix.node }}', cache: npm }
      - run: npm ci
      - run: npm run test:install

  # This image has Node 20 and its own npm, and no Python, make or compiler.
  no-build-tools:
    runs-on: ubuntu-latest
    container: node:20-bookworm-slim
    timeout-minutes: 20
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - run: for tool in python3 python make cc g++; do if command -v "$tool"; then exit 1; fi; done
      - uses: actions/checkout@v5
        with: { fetch-depth: 0 }
      - run: git config --global --add safe.directory '*'
      - run: npm ci
      - run: npm run test:install

  # The script behind `npm start`, from a fresh clone to a PDF, where it must fetch its own Node.
  start-on-node-20:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run: { shell: bash }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 20 }
      - run: npm start -- new a.hoard --rules oswr
      - run: npm start -- call a.hoard sessions.begin '{}'
      - run: npm start -- pdf a.hoard --session 1 --out summary.pdf

  # npm installs Typst's binary for one system and processor, so each installer is made on its own.
  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, installer: AppImage, display: xvfb-run }
          - { os: windows-latest, installer: exe }
          - { os: macos-latest, installer: dmg }
          - { os: macos-15-intel, installer: dmg }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run: { shell: bash }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, cache: npm }
      - run: npm ci
      - run: npx install-electron
      - run: npm run dist
      - name: Play in the real Electron, from the checkout and as packed
        run: ${{ matrix.display }} npx playwright test test/e2e/desktop.spec.ts --workers=1
        env:
          HOARDBOOK_NEEDS_ELECTRON: '1'
      - uses: actions/upload-artifact@v4
        with:
          name: hoardbook-${{ matrix.os }}
          path: dist/*.${{ matrix.installer }}
          if-no-files-found: error
