
# To try an idea, make it one small edit of the baseline, so that the verdict is about that alone:
#
# candidate:
#   from: baseline
#   edits:
#     - insert: Name the result, not the tool that produced it.
