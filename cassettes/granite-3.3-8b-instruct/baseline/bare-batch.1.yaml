interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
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
          "id": "chatcmpl-276",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Retrieved migration files from database directory"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 111,
            "completion_tokens": 8,
            "total_tokens": 119
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '8360'
    status:
      code: 200
      message: OK
version: 1
