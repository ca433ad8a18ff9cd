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
            "content": "What it called, and what came back (do not restate these):\n- change_delivery({\"order\":\"A-4051\",\"to\":\"Station Road locker\"}) → {\"changed\":true,\"was_due\":\"Tuesday\",\"now_due\":\"Thursday\"}\n\nHeader:"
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
          "id": "chatcmpl-830",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Agent changed delivery of order A-4051 from Tuesday to Thursday, delivered to Station Road locker."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 93,
            "completion_tokens": 26,
            "total_tokens": 119
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '13173'
    status:
      code: 200
      message: OK
version: 1
