
# The limits for every variant: the highest rate of a flag, a family or `errors`, or the lowest `grade`.
# After the first run, `activity-labels gates --write` adds limits from the recorded rates.
gates:
  errors: 2% # a rare late or empty reply is no reason to fail
