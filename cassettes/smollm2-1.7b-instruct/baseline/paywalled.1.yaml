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
          "id": "chatcmpl-471",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Fetch page with URL \"https://news.example.com/battery-prices\" and return the content as HTML."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 136,
            "completion_tokens": 28,
            "total_tokens": 164
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2671'
    status:
      code: 200
      message: OK
version: 1
