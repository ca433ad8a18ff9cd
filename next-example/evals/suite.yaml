# yaml-language-server: $schema=schemas/suite.json
model: granite-3.3-8b-instruct
timeout: 1800 # a model on a CPU is slow

models:
  granite-3.3-8b-instruct: {api: openai, parameters: {temperature: 0}}
  smollm2-1.7b-instruct: {api: openai, parameters: {temperature: 0}}
