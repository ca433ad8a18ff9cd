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
            "content": "Intent (assistant's last message): Comparing revenue for the last two months.\n\nWhat it called, and what came back (do not restate these):\n- query_database({\"sql\":\"SELECT month, revenue FROM monthly ORDER BY month DESC LIMIT 2\"}) → [{\"month\":\"November\",\"revenue\":84000},{\"month\":\"October\",\"revenue\":105000}]\n\nHeader:"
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
          "id": "chatcmpl-402",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Compared last two months' revenue."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 125,
            "completion_tokens": 10,
            "total_tokens": 135
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '10991'
    status:
      code: 200
      message: OK
version: 1
