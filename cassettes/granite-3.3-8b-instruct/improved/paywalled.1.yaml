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
            "content": "Intent (assistant's last message): Reading the report on battery prices.\n\nWhat it called, and what came back (do not restate these):\n- fetch_page({\"url\":\"https://news.example.com/battery-prices\"}) → Battery prices in 2026. Subscribe to continue reading. Already a member? Sign in.\n\nHeader:"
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
          "id": "chatcmpl-496",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Fetched report on 2026 battery prices; subscription required for full content."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 151,
            "completion_tokens": 19,
            "total_tokens": 170
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '12849'
    status:
      code: 200
      message: OK
version: 1
