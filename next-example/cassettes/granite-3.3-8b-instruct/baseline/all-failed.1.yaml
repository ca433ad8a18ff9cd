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
            "content": "Intent (assistant's last message): Pulling last week's refunds from the reporting database.\n\nWhat it called, and what came back (do not restate these):\n- query_database({\"sql\":\"SELECT count(*) FROM refunds WHERE week = 31\"}) → ERROR: permission denied for table refunds\n- query_database({\"sql\":\"SELECT * FROM refund_summary LIMIT 5\"}) → ERROR: relation \"refund_summary\" does not exist\n\nHeader:"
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
          "id": "chatcmpl-404",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Denied access to refunds database."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 134,
            "completion_tokens": 8,
            "total_tokens": 142
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '14231'
    status:
      code: 200
      message: OK
version: 1
