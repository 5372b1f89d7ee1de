name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - uses: actions/setup-python@v6
        id: python
        with:
          python-version: "3.12"
      - run: python -m pip install numpy pandas pyarrow scikit-learn
      - run: npm ci

      - name: Test
        # These runners have no reference data and are not root, so the tests that need either are skipped.
        run: CI=false npm test
        env:
          WALKWAVE_PYTHON: ${{ steps.python.outputs.python-path }}
          WALKWAVE_CHROMIUM: ${{ runner.os == 'Linux' && '/usr/bin/google-chrome' || runner.os == 'macOS' && '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome' || 'C:\Program Files\Google\Chrome\Application\chrome.exe' }}

      - name: Open the real window
        if: runner.os != 'Linux'
        run: npm run test:electron
      - name: Open the real window, on a virtual display
        if: runner.os == 'Linux'
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum npm run test:electron

      - name: Install from a tarball and from git
        if: runner.os != 'Windows'
        run: npm run check:install

      - run: npm run installers
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: "false"
      - uses: actions/upload-artifact@v4
        with:
          name: walkwave-${{ matrix.os }}
          path: dist/installers/Walkwave-*
          if-no-files-found: error
