baseline:
  instruction: Caption the batch. Be brief.
candidate:
  instruction: Caption the batch. Name the outcome.
  template: short.j2
chat:
  from: baseline
  model: fake-chat
