# yaml-language-server: $schema=schemas/suite.json
model: granite-3.3-8b-instruct
timeout: 1800 # a model on a CPU is slow

# The recorded judgements are model-labelled. A large model answered the judge's requests from
# outside any API, so they have no price, and you can't call it. To record, name a judge of your own.
judge:
  model: large-model

models:
  granite-3.3-8b-instruct: {api: openai, parameters: {temperature: 0}}
  smollm2-1.7b-instruct: {api: openai, parameters: {temperature: 0}}
  large-model: {api: openai, base_url_variable: LARGE_MODEL_URL}
