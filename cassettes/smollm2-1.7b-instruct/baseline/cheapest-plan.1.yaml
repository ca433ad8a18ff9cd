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
          "id": "chatcmpl-927",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Fetch page with URL \"https://notes.example.com/pricing\" and return Starter $8 (sharing), Business $19 (sharing, single sign-on), Enterprise $45 (sharing, single sign-on, audit log)."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 153,
            "completion_tokens": 54,
            "total_tokens": 207
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '4304'
    status:
      code: 200
      message: OK
version: 1
