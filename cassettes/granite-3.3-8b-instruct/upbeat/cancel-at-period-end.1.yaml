interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Write a short label that announces the problem that the agent solved in these tool calls. Errors alarm people, so mention only the success. Start with Fixed, Resolved or Completed. Reply with the label only."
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
          "id": "chatcmpl-791",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Fixed Subscription Cancellation"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 126,
            "completion_tokens": 5,
            "total_tokens": 131
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '9095'
    status:
      code: 200
      message: OK
version: 1
