interactions:
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "Say what the AI agent's tool calls found or changed, in one plain English phrase of 5 to 8 separate words.\n\nStart with the past-tense verb that is true: Found, Read, Updated, Created, Copied, Removed, Sent or Calculated. Go on with the thing concerned and one specific detail from the calls, such as its file, place or value. Looking something up changes nothing, so use Found or Read for it. An empty list means none were found.\n\nOne exception: when the output itself starts with an error, the action did not happen, so write Failed to and the action.\n\nTake the facts from the calls, not from the intent. Leave out tool names, IDs, dates and code. Don't repeat a previous header.\n\nReply with only the phrase: one line of 5 to 8 words with spaces between them, no second clause, no quotes, no Markdown, no period at the end",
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
          "id": "msg_732396031b6a3c6af031dcb5",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Failed to create translation file for it."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 421,
            "output_tokens": 9
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '3344'
    status:
      code: 200
      message: OK
version: 1
