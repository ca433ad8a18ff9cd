# Replays the committed cassettes, so it needs no secret and spends nothing.
name: Activity labels

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # --compare reads the base commit
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install .
      - name: Replay, compare with the base, and gate
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
        run: |
          compare="--compare=$BASE"
          if ! git cat-file -e "$BASE^{commit}" 2>/dev/null; then
            # A first or forced push has no earlier commit. For a pull request, pytest says why.
            if [ "$GITHUB_EVENT_NAME" = push ]; then compare=""; fi
          elif ! git cat-file -e "$BASE:./evals/suite.yaml" 2>/dev/null; then
            compare="" # this change adds the suite
          fi
          if [ -z "$compare" ]; then echo "::notice::There is no earlier suite to compare with."; fi
          pytest evals/ --require-gate ${compare:+"$compare"} --block-network --junitxml=results/junit.xml
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: activity-labels
          path: results/
