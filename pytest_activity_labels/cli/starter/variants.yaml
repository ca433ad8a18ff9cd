
# One small edit of the baseline, so that the verdict is about one idea.
candidate:
  from: baseline
  edits:
    - insert: Name the result, not the tool that produced it.
