model: fake-labeller
models:
  fake-chat: {api: openai, parameters: {temperature: 0}}
judge:
  model: fake-judge
  questions:
    jargon: Does the label use a term that a customer wouldn't know?
prices:
  fake-labeller: {input: 1, output: 5}
  fake-judge: {input: 3, output: 15}
gates: {errors: 0, substance: 50%}
variant_gates:
  candidate: {untrue: 1/7}
