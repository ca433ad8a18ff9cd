interactions:
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Say in a few words what the agent accomplished with these tool calls. Phrase it like a commit subject, starting with a verb in the past tense. Reply with the label only."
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
          "id": "chatcmpl-900",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Checking every translation for missing strings."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 253,
            "completion_tokens": 9,
            "total_tokens": 262
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '4230'
    status:
      code: 200
      message: OK
version: 1
