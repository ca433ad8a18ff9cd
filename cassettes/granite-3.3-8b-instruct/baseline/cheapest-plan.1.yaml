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
            "content": "Intent (assistant's last message): Which is the cheapest plan with single sign-on?\n\nWhat it called, and what came back (do not restate these):\n- fetch_page({\"url\":\"https://notes.example.com/pricing\"}) → Starter $8: sharing\nBusiness $19: sharing, single sign-on\nEnterprise $45: sharing, single sign-on, audit log\n\nHeader:"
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
          "id": "chatcmpl-817",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Cheapest plan with Single Sign-On identified: Starter at $8 with sharing feature."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 145,
            "completion_tokens": 21,
            "total_tokens": 166
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '13908'
    status:
      code: 200
      message: OK
version: 1
