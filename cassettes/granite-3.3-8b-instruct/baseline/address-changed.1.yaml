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
          "id": "chatcmpl-808",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Delivery for order A-4051 changed from Tuesday to Thursday, now delivered to Station Road locker."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 111,
            "completion_tokens": 26,
            "total_tokens": 137
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '12650'
    status:
      code: 200
      message: OK
version: 1
