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
          "id": "chatcmpl-652",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Cancelled subscription for account 7730."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 128,
            "completion_tokens": 13,
            "total_tokens": 141
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '1703'
    status:
      code: 200
      message: OK
version: 1
