# yaml-language-server: $schema=schemas/suite.json
model: smollm2-1.7b-instruct
timeout: 180 # a small model on a CPU is slow

# A check's settings go here. Tighten one, and the next run rescores with no call:
# checks:
#   len: {max: 7}

# The highest rates allowed. These sit just above what the small model recorded, so they catch a
# slide. They are no standard of good labels.
variant_gates:
  baseline: {any: 90%, len: 47%, punct: 43%, ungrounded: 36%, example-leak: 26%}
  legacy: {any: 86%, len: 43%, punct: 51%, ungrounded: 51%, example-leak: 47%}
  verbs: {any: 90%, len: 43%, punct: 54%, ungrounded: 36%, example-leak: 22%}
  ordered: {any: 90%, len: 51%, punct: 43%, ungrounded: 33%, example-leak: 29%}
  continuity: {any: 90%, len: 36%, punct: 54%, ungrounded: 43%, example-leak: 29%}
  examples: {any: 86%, len: 51%, punct: 47%, ungrounded: 18%, example-leak: 11%}
  composed: {any: 86%, len: 43%, punct: 72%, ungrounded: 8%, example-leak: 15%}
  shipping-full: {any: 97%, len: 33%, punct: 51%, ungrounded: 40%, example-leak: 26%}
  shipping: {any: 93%, len: 43%, punct: 65%, ungrounded: 4%, example-leak: 4%}
gates: # for every variant
  any: 97%
  errors: 0
  quote: 4%
  md: 4%
  opener: 11%
  tool-echo: 26%
  count-echo: 0
  restate: 22%
  masked-failure: 8%
  first-person: 8%
  top-opener: 47%
