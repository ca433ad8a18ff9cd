
# The highest rate allowed for every variant: of a flag, a family, `any`, `errors` or `top-opener`.
# After the first run, `activity-labels gates --write` adds limits from the recorded rates.
gates:
  errors: 0
