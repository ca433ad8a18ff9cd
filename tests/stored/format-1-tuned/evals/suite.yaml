model: fake-labeller
judge: {model: fake-judge}
gates: {errors: 0}
variant_gates:
  baseline:
    form: 52%
    substance: 100%
    untruth: 100%
  improved:
    form: 24%
    substance: 32%
    untruth: 24%
