interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Found two invoices billed twice\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. If previous headers are listed, say only what is new. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Answer with the caption alone, on one line."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): Checking every translation for missing strings.\n\nWhat it called, and what came back (do not restate these):\n- lint_locale({\"lang\":\"cs\"}) → complete\n- lint_locale({\"lang\":\"da\"}) → complete\n- lint_locale({\"lang\":\"de\"}) → complete\n- lint_locale({\"lang\":\"el\"}) → 17 strings missing\n- lint_locale({\"lang\":\"es\"}) → complete\n- lint_locale({\"lang\":\"fi\"}) → complete\n- lint_locale({\"lang\":\"fr\"}) → complete\n- lint_locale({\"lang\":\"it\"}) → complete\n- lint_locale({\"lang\":\"ja\"}) → 4 strings missing\n- lint_locale({\"lang\":\"ko\"}) → complete\n- lint_locale({\"lang\":\"nl\"}) → complete\n- lint_locale({\"lang\":\"pl\"}) → complete\n- …and 2 more tool calls\n\nHeader:"
          }
        ],
        "temperature": 0
      }
    headers:
      content-type:
      - application/json
    method: POST
    uri: https://api.openai.com/v1/chat/completions
  response:
    body:
      string: |
        {
          "id": "chatcmpl-35",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "17 strings missing in cs locale."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 363,
            "completion_tokens": 9,
            "total_tokens": 372
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '22075'
    status:
      code: 200
      message: OK
version: 1
