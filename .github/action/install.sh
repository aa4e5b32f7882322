#!/usr/bin/env bash
# Puts gdpr-review on the job's PATH: the release's binary where REF is a release's tag, else one built from that source.
set -euo pipefail

folder="$RUNNER_TEMP/gdpr-review"
mkdir -p "$folder/bin"
cd "$folder"

# The names are those that .github/workflows/release.yml gives.
archive="gdpr-review-$RUNNER_OS-$RUNNER_ARCH.tar.gz"
if [[ $REF == v[0-9]* ]] && gh release download "$REF" --repo "$REPOSITORY" --pattern "$archive" --clobber; then
  tar -xzf "$archive" -C bin
else
  echo "::notice::There is no binary of gdpr-review for '$REF' on this runner, so it is compiled. Use a release's tag to avoid that."
  cargo install --locked --path "$GITHUB_ACTION_PATH" --root .
fi
echo "$folder/bin" >> "$GITHUB_PATH"
