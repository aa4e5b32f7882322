#!/usr/bin/env bash
# Runs the check with the inputs of action.yml.
set -euo pipefail

options=(--fail-on "$FAIL_ON")
add_switch() {
  case $2 in
    true) options+=("--$1") ;;
    false) ;;
    *) echo "::error::The input $1 must be true or false." && exit 2 ;;
  esac
}
add_switch fail-on-unread "$FAIL_ON_UNREAD"
add_switch deep "$DEEP"

# Exit code 1 is a finding, which the annotations report next.
if [[ -n $SARIF ]]; then
  gdpr-review check "${options[@]}" --format sarif -- "$CHECKOUT" > "$SARIF" || [[ $? -eq 1 ]]
fi
gdpr-review check "${options[@]}" --format github -- "$CHECKOUT"
