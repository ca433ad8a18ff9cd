interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Write a short label that says what the agent did in these tool calls. Reply with the label only."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): Before deleting parseLegacyDate, I'll see who calls it.\n\nWhat it called, and what came back (do not restate these):\n- search_code({\"pattern\":\"parseLegacyDate\\\\(\",\"exclude\":\"src/dates.ts\"}) → No matches found\n\nHeader:"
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
          "id": "chatcmpl-479",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Checked for calls to parseLegacyDate before deletion, found none."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 100,
            "completion_tokens": 14,
            "total_tokens": 114
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '8448'
    status:
      code: 200
      message: OK
version: 1
