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
            "content": "Intent (assistant's last message): Checking that we can ship this font in the app.\n\nWhat it called, and what came back (do not restate these):\n- read_file({\"path\":\"fonts/harbour/LICENSE\"}) → You may use and modify this font for personal work. You may not embed it in commercial software.\n\nHeader:"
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
          "id": "chatcmpl-191",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Checked Font Usage License\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 110,
            "completion_tokens": 7,
            "total_tokens": 117
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '26841'
    status:
      code: 200
      message: OK
version: 1
