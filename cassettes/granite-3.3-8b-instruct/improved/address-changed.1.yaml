interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Summarize the primary outcome of the tool calls in a concise, factual statement, as if committing changes. Ensure clarity, avoid redundancy or ambiguity, and guarantee factual accuracy and relevance to the executed tool calls. Limit your response to at most 80 characters."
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
          "id": "chatcmpl-533",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Order A-4051's delivery changed from Tuesday to Thursday, confirmed."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 132,
            "completion_tokens": 20,
            "total_tokens": 152
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '10457'
    status:
      code: 200
      message: OK
version: 1
