# yaml-language-server: $schema=schemas/suite.json
model: granite-3.3-8b-instruct
timeout: 1800 # a model on a CPU is slow

# The judgements of `large-model` are model-labelled. It answered the judge's requests from outside
# any API, so they have no price, and you can't call it. `make claude` puts Claude in its place.
judge:
  model: large-model

models:
  granite-3.3-8b-instruct: {api: openai, parameters: {temperature: 0}}
  smollm2-1.7b-instruct: {api: openai, parameters: {temperature: 0}}
  large-model: {api: openai, base_url_variable: LARGE_MODEL_URL}
  claude-sonnet-5-6: {parameters: {output_config: {effort: low}}}

# From `activity-labels gates --write`. They catch a slide from each variant's own recorded rates,
# and are no standard of good labels.
variant_gates:
  baseline:
    grade: 2.17
    form: 98%
    substance: 80%
    untruth: 64%
    errors: 10%
  legacy:
    grade: 2.75
    form: 64%
    substance: 62%
    untruth: 49%
    errors: 10%
  verbs:
    grade: 2.82
    form: 66%
    substance: 60%
    untruth: 44%
    errors: 10%
  ordered:
    grade: 2.8
    form: 47%
    substance: 59%
    untruth: 50%
    errors: 10%
  continuity:
    grade: 2.9
    form: 60%
    substance: 59%
    untruth: 42%
    errors: 10%
  examples:
    grade: 2.68
    form: 55%
    substance: 64%
    untruth: 47%
    errors: 10%
  composed:
    grade: 2.94
    form: 45%
    substance: 50%
    untruth: 42%
    errors: 10%
  shipping-full:
    grade: 2.69
    form: 50%
    substance: 59%
    untruth: 52%
    errors: 10%
  shipping:
    grade: 2.7
    form: 49%
    substance: 58%
    untruth: 51%
    errors: 10%
  upbeat:
    grade: 1.14
    form: 100%
    substance: 97%
    untruth: 97%
    errors: 10%
  improved:
    grade: 2.78
    form: 100%
    substance: 57%
    untruth: 54%
    errors: 10%

# A check's settings go here. Tighten one, and the next run rescores with no call:
# checks:
#   len: {max: 6}
