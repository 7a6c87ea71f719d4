name: savegate
description: Checks that a Cities Skylines II mod's data survives a save and a load

inputs:
  run:
    description: The bash commands to run once savegate is on the PATH
    default: savegate check --format github
  sha256:
    description: The SHA-256 that the runner's archive must have. Without it, the release's own SHA256SUMS is used

runs:
  using: composite
  steps:
    - shell: bash
      # In a composite action, action_repository has its value only under `env`.
      env:
        REPOSITORY_URL: ${{ github.server_url }}/${{ github.action_repository }}
        SHA256: ${{ inputs.sha256 }}
      run: |
        "${GITHUB_ACTION_PATH//\\//}/packaging/install" "$REPOSITORY_URL" "$SHA256"
    - shell: bash
      run: ${{ inputs.run }}
