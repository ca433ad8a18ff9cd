interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Summarize the primary outcome of the tool calls in a concise, factual statement, as if committing changes. Ensure clarity, avoid redundancy or ambiguity, and guarantee factual accuracy and relevance to the executed tool calls. Limit your response to at most 80 characters."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): Cancelling your subscription.\n\nWhat it called, and what came back (do not restate these):\n- cancel_subscription({\"account\":7730}) → {\"plan\":\"Team\",\"active\":true,\"ends_on\":\"30 June\",\"renews\":false}\n\nHeader:"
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
          "id": "chatcmpl-739",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Subscription cancelled for 'Team' plan, active until 30 June, no renewal."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 143,
            "completion_tokens": 20,
            "total_tokens": 163
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '10387'
    status:
      code: 200
      message: OK
version: 1
