name: Release

on:
  push:
    tags: ["v*"]
  # Builds and tests the apps without publishing them.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash -elo pipefail {0} # A login shell, which starts in micromamba's environment.

env:
  # The app holds the Python that builds it, and that Python's SQLite. This one is conda-forge's,
  # because python.org's last installers of 3.11 have an SQLite that can corrupt a file.
  PACKAGES: python=3.11 libsqlite>=3.51.3 pip

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-15, ubuntu-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: test
          create-args: ${{ env.PACKAGES }}
      - run: python -m pip install uv
      - run: uv run --locked --python "$CONDA_PREFIX" pytest

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: windows-latest
            platform: win-64
          - system: macos-15
            platform: osx-arm64
          # GitHub is retiring its Intel Macs, so this one is built and tested under Rosetta.
          - system: macos-15
            platform: osx-64
          # A Linux app needs the C library that it was built with, so the container fixes that.
          - system: ubuntu-latest
            platform: linux-64
            container: python:3.11-bookworm
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - if: matrix.platform == 'osx-64'
        run: sudo softwareupdate --install-rosetta --agree-to-license
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: build
          create-args: --platform ${{ matrix.platform }} ${{ env.PACKAGES }}
      - run: python -m pip install uv
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import game; print(game.__version__)')"
      - name: Build and test the app
        run: >-
          uv run --locked --python "$CONDA_PREFIX" --no-dev --group app
          python build/app.py --release
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.platform }}
          path: dist/Fifth-Street-*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Attach the downloads to the release
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
