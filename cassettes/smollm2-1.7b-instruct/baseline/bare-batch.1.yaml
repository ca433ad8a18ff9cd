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
          "id": "chatcmpl-599",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Created migration files for accounts, orders, and order index."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 113,
            "completion_tokens": 13,
            "total_tokens": 126
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '1609'
    status:
      code: 200
      message: OK
version: 1
