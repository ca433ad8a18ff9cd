interactions:
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You caption one folded batch of an AI agent's tool calls for a person following the chat. Use 4 to 9 words, with no closing punctuation, quotation marks or Markdown. Tell what the batch found or changed rather than what it tried. Phrase it like a commit subject, starting with a verb in the past tense. Good captions: \"Found the stale lock in worker.py\", \"Found two invoices billed twice\". Poor captions: \"Ran a shell command\", \"Looking into the problem\". When the calls failed, say what went wrong. Leave out the names of tools and the number of calls. Answer with the caption alone, on one line.",
        "messages": [
          {
            "role": "user",
            "content": "Intent (assistant's last message): Checking every translation for missing strings.\n\nWhat it called, and what came back (do not restate these):\n- lint_locale({\"lang\":\"cs\"}) → complete\n- lint_locale({\"lang\":\"da\"}) → complete\n- lint_locale({\"lang\":\"de\"}) → complete\n- lint_locale({\"lang\":\"el\"}) → 17 strings missing\n- lint_locale({\"lang\":\"es\"}) → complete\n- lint_locale({\"lang\":\"fi\"}) → complete\n- lint_locale({\"lang\":\"fr\"}) → complete\n- lint_locale({\"lang\":\"it\"}) → complete\n- lint_locale({\"lang\":\"ja\"}) → 4 strings missing\n- lint_locale({\"lang\":\"ko\"}) → complete\n- lint_locale({\"lang\":\"nl\"}) → complete\n- lint_locale({\"lang\":\"pl\"}) → complete\n- …and 2 more tool calls\n\nHeader:"
          }
        ]
      }
    headers:
      content-type:
      - application/json
    method: POST
    uri: https://api.anthropic.com/v1/messages
  response:
    body:
      string: |
        {
          "id": "msg_1c190b774909c9fee8fa4dff",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Checking every translation for missing strings."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 359,
            "output_tokens": 9
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '6413'
    status:
      code: 200
      message: OK
version: 1
