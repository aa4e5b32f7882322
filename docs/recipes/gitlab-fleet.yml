# Scans each repository in a job of its own, and combines the results. It belongs in the project that holds the
# organisation's gdpr-review.yaml and its review folder, gdpr-review/. Each scanned project must allow this one's job token.
stages: [build, scan, combine]
default:
  image: rust:1.95

build:
  stage: build
  script:
    - cargo install --locked --git REPOSITORY --rev COMMIT --root tool
  artifacts:
    paths: [tool/bin/gdpr-review]

scan:
  stage: scan
  parallel:
    matrix:
      - SYSTEM: [shop, billing, support]
  variables: {GIT_STRATEGY: none}
  script:
    - rm -rf code systems
    # The folder's name is the system's.
    - git clone --depth 1 --recurse-submodules "https://gitlab-ci-token:$CI_JOB_TOKEN@$CI_SERVER_HOST/$CI_PROJECT_NAMESPACE/$SYSTEM.git" "code/$SYSTEM"
    - tool/bin/gdpr-review scan "code/$SYSTEM" --out "systems/$SYSTEM" --quiet
  artifacts:
    paths: ["systems/$SYSTEM/evidence.json"]

# It does not run if a scan fails, since the record would then lack a system.
combine:
  stage: combine
  script:
    - tool/bin/gdpr-review combine systems/* --out gdpr-review
  artifacts:
    paths: [gdpr-review]
