# Replays the committed cassettes, so it needs no secret and spends nothing.
name: Activity labels

on:
  pull_request:
  push:
    branches: [main, master]

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: <minutes>
    defaults:
      run:
        shell: bash
        working-directory: <folder>
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # --compare reads the base commit
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
<build>      - name: Install the plugin
        run: |
          <install>
      - name: Replay, compare with the base, and gate
        env:
          BEFORE: ${{ github.event.before }}
        run: |
          if [ "$GITHUB_EVENT_NAME" = push ]; then
            # After a first or forced push there is no such commit, and git exits with 1.
            base=$(git rev-parse --verify --quiet "$BEFORE^{commit}") || [ $? = 1 ]
          elif git rev-parse --verify --quiet HEAD^2 >/dev/null; then
            # The event's base.sha can lag behind the commit that GitHub merged into.
            base=$(git rev-parse --verify HEAD^1)
          else
            echo "::error::HEAD isn't the pull request's merge commit, so its base is unknown."
            exit 1
          fi
          # If git fails here, so does the step.
          suite=${base:+$(git ls-tree --name-only "$base" -- evals/suite.yaml)}
          if [ -z "$suite" ]; then echo "::notice::There is no earlier suite to compare with."; fi
          pytest evals/ --require-gate ${suite:+"--compare=$base"} --block-network --junitxml=results/junit.xml
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: activity-labels
          path: <results>
