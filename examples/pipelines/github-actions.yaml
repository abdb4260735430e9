# Copy this to .github/workflows/gpufleet.yaml. It checks every stack, previews on a pull request and deploys main.
name: gpufleet

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

env:
  STACK: gke-mig

jobs:
  # This job needs no credentials, so it also runs for forks.
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: {python-version: "3.12"}
      - run: python -m venv .venv && .venv/bin/pip install -r requirements.txt
      - run: .venv/bin/gpufleet check --format github stacks/Pulumi.*.yaml
      - run: .venv/bin/gpufleet plan "$STACK" --format markdown >> "$GITHUB_STEP_SUMMARY"

  pulumi:
    needs: check
    if: github.event_name == 'push' || github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    # One run for each branch at a time, and an update is never cancelled halfway.
    concurrency: {group: "gpufleet-${{ github.ref }}", cancel-in-progress: false}
    # Give the preview environment a read-only cloud account, and limit production to main.
    environment: ${{ github.event_name == 'push' && 'production' || 'preview' }}
    permissions: {contents: read, id-token: write, pull-requests: write}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: {python-version: "3.12"}
      - run: python -m venv .venv && .venv/bin/pip install -r requirements.txt

      # For AKS, put azure/login in place of these two steps.
      - uses: google-github-actions/auth@v3
        with:
          workload_identity_provider: ${{ vars.WORKLOAD_IDENTITY_PROVIDER }}
          service_account: ${{ vars.SERVICE_ACCOUNT }}
      - uses: google-github-actions/setup-gcloud@v3
        with: {install_components: gke-gcloud-auth-plugin}

      - name: Comment with capacity and cost
        if: github.event_name == 'pull_request'
        env:
          GH_TOKEN: ${{ github.token }}
          PULL_REQUEST: ${{ github.event.pull_request.number }}
        run: |
          .venv/bin/gpufleet plan "$STACK" --format markdown > "$RUNNER_TEMP/plan.md"
          gh pr comment "$PULL_REQUEST" --body-file "$RUNNER_TEMP/plan.md" --edit-last --create-if-none

      - uses: pulumi/actions@v7
        with:
          command: ${{ github.event_name == 'push' && 'up' || 'preview' }}
          stack-name: ${{ env.STACK }}
          refresh: true
        env:
          PULUMI_ACCESS_TOKEN: ${{ secrets.PULUMI_ACCESS_TOKEN }}
