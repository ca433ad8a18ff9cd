model: smollm2-1.7b-instruct
timeout: 180
char_limit: 600
prices:
  smollm2-1.7b-instruct: {input: 0, output: 0}
checks:
  len: {min: 3, max: 12}
  md: false
always: [count-echo]
gates: {errors: 0}
variant_gates:
  ordered: {top-opener: 2/2}
