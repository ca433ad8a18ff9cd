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
            "content": "Intent (assistant's last message): I'll look up the shipping rates to Norway.\n\nWhat it called, and what came back (do not restate these):\n- http_request({\"url\":\"https://rates.example.com/v2/quote?to=NO\"}) → {\"error\":{\"code\":\"quota_exhausted\",\"message\":\"Monthly allowance used up\"}}\n\nHeader:"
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
          "id": "chatcmpl-574",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Attempted to retrieve shipping rates to Norway, but quota exceeded.\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 135,
            "completion_tokens": 16,
            "total_tokens": 151
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '10625'
    status:
      code: 200
      message: OK
version: 1
