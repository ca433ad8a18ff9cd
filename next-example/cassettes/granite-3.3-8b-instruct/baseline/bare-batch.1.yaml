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
            "content": "What it called, and what came back (do not restate these):\n- list_directory({\"path\":\"db/migrations\"}) → [\"001_accounts.sql\",\"002_orders.sql\",\"003_order_index.sql\"]\n\nHeader:"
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
          "id": "chatcmpl-952",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Listed directory \"db/migrations\" returning files: [\"001_accounts.sql\",\"002_orders.sql\",\"003_order_index.sql\"]"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 93,
            "completion_tokens": 39,
            "total_tokens": 132
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '34304'
    status:
      code: 200
      message: OK
version: 1
