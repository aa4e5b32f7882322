# Scans each repository in a job of its own, and combines the results. It belongs in the repository that holds the
# organisation's gdpr-review.yaml and its review folder, gdpr-review/.
name: Record of processing
on:
  schedule: [{cron: "17 5 * * 1"}]
  workflow_dispatch:
permissions: {contents: read}
env:
  ARCHIVE: REPOSITORY/releases/download/TAG/gdpr-review-Linux-X64.tar.gz

jobs:
  scan:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        system: [shop, billing, support]
    env:
      SYSTEM: ${{ matrix.system }}
    steps:
      - run: curl -fsSL "$ARCHIVE" | tar -xz -C "$RUNNER_TEMP" gdpr-review
      - uses: actions/checkout@v6
        with:
          repository: ${{ github.repository_owner }}/${{ matrix.system }}
          # A token that can read the contents of these repositories.
          token: ${{ secrets.FLEET_READ_TOKEN }}
          # The folder's name is the system's.
          path: code/${{ matrix.system }}
          submodules: recursive
          persist-credentials: false
      - run: '"$RUNNER_TEMP/gdpr-review" scan "code/$SYSTEM" --out review --quiet'
      - uses: actions/upload-artifact@v7
        with: {name: "system-${{ matrix.system }}", path: review/evidence.json, if-no-files-found: error}

  # It does not run if a scan fails, since the record would then lack a system.
  combine:
    needs: scan
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: curl -fsSL "$ARCHIVE" | tar -xz -C "$RUNNER_TEMP" gdpr-review
      - uses: actions/download-artifact@v8
        with: {pattern: "system-*", path: systems}
      - run: '"$RUNNER_TEMP/gdpr-review" combine systems/* --out gdpr-review'
      - uses: actions/upload-artifact@v7
        with: {name: record, path: gdpr-review, include-hidden-files: true}
