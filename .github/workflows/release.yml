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
    shell: bash

env:
  # The app holds the Python that builds it, so uv must not choose another.
  UV_PYTHON: "3.11"
  UV_PYTHON_PREFERENCE: only-system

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
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install uv
      - run: uv run --locked pytest

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: windows-latest
          - system: macos-15
          - system: macos-15-intel
          # A Linux app needs the C library that it was built with, so the container fixes that.
          - system: ubuntu-latest
            container: python:3.11-bookworm
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.11"
      - run: python -m pip install uv
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import game; print(game.__version__)')"
      - name: Build and test the app
        run: uv run --locked --no-dev --group app python build/app.py --release
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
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
