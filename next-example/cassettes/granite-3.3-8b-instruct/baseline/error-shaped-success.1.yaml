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
          "id": "chatcmpl-985",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Checked shipping rates to Norway, but monthly quota exhausted.\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 117,
            "completion_tokens": 15,
            "total_tokens": 132
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '14442'
    status:
      code: 200
      message: OK
version: 1
