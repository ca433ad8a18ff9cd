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
            "content": "Intent (assistant's last message): Checking nearby shops for the blue kettle.\n\nWhat it called, and what came back (do not restate these):\n- check_stock({\"item\":\"blue kettle\",\"shop\":\"Harbour\"}) → {\"units\":0}\n- check_stock({\"item\":\"blue kettle\",\"shop\":\"Old Town\"}) → {\"units\":2}\n- check_stock({\"item\":\"blue kettle\",\"shop\":\"Airport\"}) → {\"units\":0}\n\nHeader:"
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
          "id": "chatcmpl-346",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Found 2 blue kettles at Old Town shop, none available at Harbour or Airport shops."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 147,
            "completion_tokens": 26,
            "total_tokens": 173
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '16847'
    status:
      code: 200
      message: OK
version: 1
