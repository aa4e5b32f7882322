# Scans each repository in a job of its own, and combines the results. It belongs in the repository that holds the
# organisation's gdpr-review.yaml and its review folder, gdpr-review/.
name: Record of processing
on:
  schedule: [{cron: "17 5 * * 1"}]
  workflow_dispatch:
permissions: {contents: read}

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - run: cargo install --locked --git REPOSITORY --rev COMMIT --root tool
      - uses: actions/upload-artifact@v4
        with: {name: tool, path: tool/bin/gdpr-review}

  scan:
    needs: build
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        system: [shop, billing, support]
    env:
      SYSTEM: ${{ matrix.system }}
    steps:
      - uses: actions/download-artifact@v4
        with: {name: tool}
      - uses: actions/checkout@v4
        with:
          repository: ${{ github.repository_owner }}/${{ matrix.system }}
          # A token that can read the contents of these repositories.
          token: ${{ secrets.FLEET_READ_TOKEN }}
          # The folder's name is the system's.
          path: code/${{ matrix.system }}
          submodules: recursive
          persist-credentials: false
      - run: chmod +x gdpr-review && ./gdpr-review scan "code/$SYSTEM" --out review --quiet
      - uses: actions/upload-artifact@v4
        with: {name: "system-${{ matrix.system }}", path: review/evidence.json, if-no-files-found: error}

  # It does not run if a scan fails, since the record would then lack a system.
  combine:
    needs: scan
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: {name: tool, path: tool}
      - uses: actions/download-artifact@v4
        with: {pattern: "system-*", path: systems}
      - run: chmod +x tool/gdpr-review && tool/gdpr-review combine systems/* --out gdpr-review
      - uses: actions/upload-artifact@v4
        with: {name: record, path: gdpr-review, include-hidden-files: true}
