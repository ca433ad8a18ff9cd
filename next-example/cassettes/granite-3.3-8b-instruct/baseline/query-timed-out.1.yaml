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
            "content": "Intent (assistant's last message): Counting active users for each country.\n\nWhat it called, and what came back (do not restate these):\n- query_database({\"sql\":\"SELECT country, count(DISTINCT user_id) FROM events GROUP BY 1\"}) → ERROR: canceling statement due to statement timeout (30 s)\n\nHeader:"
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
          "id": "chatcmpl-561",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Counted active users per country, timed out due to long processing.\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 111,
            "completion_tokens": 16,
            "total_tokens": 127
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '10423'
    status:
      code: 200
      message: OK
version: 1
