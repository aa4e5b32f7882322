# Scans each repository in a job of its own, and combines the results. It belongs in the project that holds the
# organisation's gdpr-review.yaml and its review folder, gdpr-review/. Each scanned project must allow this one's job token.
stages: [scan, combine]
default:
  image: buildpack-deps:stable-scm
  before_script:
    - curl -fsSL REPOSITORY/releases/download/TAG/gdpr-review-Linux-X64.tar.gz | tar -xz -C /usr/local/bin gdpr-review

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
    - gdpr-review scan "code/$SYSTEM" --out "systems/$SYSTEM" --quiet
  artifacts:
    paths: ["systems/$SYSTEM/evidence.json"]

# It does not run if a scan fails, since the record would then lack a system.
combine:
  stage: combine
  script:
    - gdpr-review combine systems/* --out gdpr-review
  artifacts:
    paths: [gdpr-review]
