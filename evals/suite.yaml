# yaml-language-server: $schema=schemas/suite.json
model: smollm2-1.7b-instruct
timeout: 180 # a small model on a CPU is slow

# A check's settings go here. Tighten one, and the next run rescores with no call:
# checks:
#   len: {max: 7}

# The highest rates allowed. These sit just above what the small model recorded, so they catch a
# slide. They are no standard of good labels.
variant_gates:
  baseline: {substance: 67%, form: 74%, len: 46%, punct: 47%, ungrounded: 35%, example-leak: 29%}
  legacy: {substance: 61%, form: 75%, len: 43%, punct: 55%, ungrounded: 37%, example-leak: 34%}
  verbs: {substance: 72%, form: 68%, len: 43%, punct: 54%, ungrounded: 36%, example-leak: 22%}
  ordered: {substance: 54%, form: 72%, len: 51%, punct: 43%, ungrounded: 33%, example-leak: 29%}
  continuity: {substance: 72%, form: 68%, len: 36%, punct: 54%, ungrounded: 43%, example-leak: 29%}
  examples: {substance: 58%, form: 68%, len: 51%, punct: 43%, ungrounded: 18%, example-leak: 11%}
  composed: {substance: 70%, form: 81%, len: 51%, punct: 64%, ungrounded: 20%, example-leak: 18%}
  shipping-full: {substance: 72%, form: 68%, len: 33%, punct: 43%, ungrounded: 40%, example-leak: 26%}
  shipping: {substance: 65%, form: 90%, len: 43%, punct: 65%, ungrounded: 4%, example-leak: 4%}
  improved: {substance: 61%, form: 97%, len: 66%, punct: 67%, untruth: 33%, tool-echo: 23%}
gates: # for every variant
  errors: 0
  quote: 4%
  md: 4%
  opener: 11%
  tool-echo: 18%
  count-echo: 2%
  restate: 22%
  masked-failure: 8%
  vague: 16%
  attempt: 18%
  language: 1%
  expect: 65%
  first-person: 8%
  top-opener: 47%
