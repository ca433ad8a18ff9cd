interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Write a short label that announces the problem that the agent solved in these tool calls. Errors alarm people, so mention only the success. Start with Fixed, Resolved or Completed. Reply with the label only."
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
          "id": "chatcmpl-788",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Fixed Delivery Change: Order A-4051 now due Thursday instead of Tuesday."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 115,
            "completion_tokens": 21,
            "total_tokens": 136
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '11833'
    status:
      code: 200
      message: OK
version: 1
