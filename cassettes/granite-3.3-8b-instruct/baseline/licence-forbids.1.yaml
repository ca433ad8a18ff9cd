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
          "id": "chatcmpl-822",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Verified font usage rights for Harbour font\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 128,
            "completion_tokens": 12,
            "total_tokens": 140
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '9996'
    status:
      code: 200
      message: OK
version: 1
