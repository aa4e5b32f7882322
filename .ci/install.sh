#!/usr/bin/env bash
# Tries each way of installing on the example, with a debug build: install.sh FOLDER. Needs maturin and pre-commit on PATH.
#
# All start from the packed crate, which shows that it is complete, and share one target folder, so only the first compiles.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "$1" && cd "$1"
folder=$PWD
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$root/target} PRE_COMMIT_HOME=$folder/pre-commit

# The example has one gap in its inventory, so a check that works fails, and names it.
finds_the_gap() {
  local status=0
  "$@" > "$folder/output" || status=$?
  [[ $status -eq 1 ]] && grep -q OpenAI "$folder/output" && return
  cat "$folder/output"
  echo "$* exited with $status" >&2
  return 1
}

commit() {
  git -C "$1" init --quiet
  git -C "$1" add --force .
  git -C "$1" -c user.name=Test -c user.email=test@example.com commit --quiet --message Test
}

unpack_crate() {
  local version
  version=$(cargo pkgid --manifest-path "$root/Cargo.toml")
  cargo package --quiet --locked --allow-dirty --no-verify --manifest-path "$root/Cargo.toml"
  mkdir crate
  tar -xzf "$CARGO_TARGET_DIR/package/gdpr-review-${version##*[#@]}.crate" -C crate --strip-components 1
  cp "$root/pyproject.toml" "$root/.pre-commit-hooks.yaml" crate
  commit crate
}

try_hook() {
  (cd example && MATURIN_PEP517_ARGS="--profile dev" finds_the_gap pre-commit try-repo ../crate gdpr-review-check)
}

try_crate() {
  cargo install --quiet --locked --debug --path crate --root installed
  (cd example && PATH="$folder/installed/bin:$PATH" finds_the_gap pre-commit try-repo ../crate gdpr-review-check-installed)
}

try_wheel() {
  maturin build --quiet --manifest-path crate/Cargo.toml --profile dev --out dist
  python3 -m venv empty
  empty/bin/pip install --quiet --no-index --find-links dist gdpr-review
  env -i empty/bin/gdpr-review scan example --out review --quiet
  test -s review/report.html
}

try_action() {
  # A stand-in for the release, and for the command that downloads from it.
  mkdir -p stand-in runner
  tar -cf - -C empty/bin gdpr-review | gzip -1 > stand-in/gdpr-review-Linux-X64.tar.gz
  printf '#!/bin/sh\ncp "%s/stand-in/$%s" .\n' "$folder" 7 > stand-in/gh
  chmod +x stand-in/gh
  PATH="$folder/stand-in:$PATH" RUNNER_TEMP=$folder/runner RUNNER_OS=Linux RUNNER_ARCH=X64 REF=v1.0.0 REPOSITORY=a/b \
    GITHUB_PATH=$folder/path bash "$root/.github/action/install.sh"
  finds_the_gap env PATH="$(cat path):$PATH" CHECKOUT=example FAIL_ON=medium FAIL_ON_UNREAD=true DEEP=false SARIF=log.sarif \
    bash "$root/.github/action/check.sh"
  grep -q '^::error file=example/' output
  grep -q provider-not-listed log.sarif
}

cp -r "$root/gdpr-review-example" example
commit example
unpack_crate
try_hook
try_crate
try_wheel
try_action
echo "Both hooks, the crate, the wheel and the action's scripts work"
