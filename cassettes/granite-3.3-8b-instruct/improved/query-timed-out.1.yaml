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
          "id": "chatcmpl-835",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Database query for active users per country timed out after 30 seconds."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 150,
            "completion_tokens": 16,
            "total_tokens": 166
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '12689'
    status:
      code: 200
      message: OK
version: 1
