- &check
  id: gdpr-review-check
  name: gdpr-review check
  description: Checks that every provider that receives personal data is in the sub-processor inventory.
  entry: gdpr-review check
  # maturin builds it with Cargo.lock, which `language: rust` would ignore.
  language: python
  # A call in one file is judged against an inventory in another, so the whole checkout is read.
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0

- <<: *check
  id: gdpr-review-check-installed
  description: The same check, with the gdpr-review that is on PATH. Nothing is compiled.
  language: system
