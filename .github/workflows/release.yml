# A tag such as v0.1.0 becomes a release, with a wheel and an archive of the binary for each platform.
# Run by hand on a branch, it builds and tries them, and releases nothing.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions: {}

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --out dist
          manylinux: "2_28"
          rust-toolchain: stable
      - name: Install the wheel, and scan with it
        run: |
          python -m pip install --no-index --find-links dist gdpr-review
          gdpr-review scan gdpr-review-example --out "$RUNNER_TEMP/review"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$(gdpr-review --version | tr -d '\r')" = "gdpr-review ${GITHUB_REF_NAME#v}"
      - name: Take the binary from the wheel
        run: |
          python -m zipfile --extract dist/*.whl wheel
          mkdir archive release
          cp wheel/*.data/scripts/* LICENSE archive
          chmod +x archive/gdpr-review*
          # With an entry for ".", unpacking would change the owner and mode of the user's folder.
          (cd archive && tar -czf "../release/gdpr-review-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -- *)
          cp dist/*.whl release
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: release

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum gdpr* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes gdpr* SHA256SUMS
