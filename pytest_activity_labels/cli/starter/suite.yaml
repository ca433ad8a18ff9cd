
# The highest rate allowed for every variant: of a flag, a family, `any`, `errors` or `top-opener`.
# After the first run, add limits just above the rates that you see, such as `any: 25%`.
gates:
  errors: 0
