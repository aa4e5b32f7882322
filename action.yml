name: gdpr-review check
description: Fails when personal data goes to a recipient that the sub-processor inventory does not cover.

inputs:
  path:
    description: The checkout to read, from the root of the workspace.
    default: .
  fail-on:
    description: The least severity that fails the step, `high` or `medium`.
    default: medium
  fail-on-unread:
    description: Whether code that could not be read fails the step too, `true` or `false`.
    default: "true"
  deep:
    description: Whether to judge data that is followed through other functions too, `true` or `false`.
    default: "false"
  sarif:
    description: A file to write the result to as SARIF, beside the annotations.
    default: ""

runs:
  using: composite
  steps:
    - name: Install gdpr-review
      shell: bash
      env:
        REPOSITORY: ${{ github.action_repository }}
        REF: ${{ github.action_ref }}
        GH_TOKEN: ${{ github.token }}
      run: bash "$GITHUB_ACTION_PATH/.github/action/install.sh"
    - name: Check the inventory
      shell: bash
      env:
        CHECKOUT: ${{ inputs.path }}
        FAIL_ON: ${{ inputs.fail-on }}
        FAIL_ON_UNREAD: ${{ inputs.fail-on-unread }}
        DEEP: ${{ inputs.deep }}
        SARIF: ${{ inputs.sarif }}
      run: bash "$GITHUB_ACTION_PATH/.github/action/check.sh"
