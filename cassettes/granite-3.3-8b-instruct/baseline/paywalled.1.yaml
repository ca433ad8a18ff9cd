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
          "id": "chatcmpl-187",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Retrieved battery price report for 2026, requiring subscription to access full content."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 130,
            "completion_tokens": 20,
            "total_tokens": 150
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '12718'
    status:
      code: 200
      message: OK
version: 1
