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
          "id": "chatcmpl-796",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "The directory \"db/migrations\" contains files: 001_accounts.sql, 002_orders.sql, 003_order_index.sql."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 132,
            "completion_tokens": 40,
            "total_tokens": 172
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '14570'
    status:
      code: 200
      message: OK
version: 1
