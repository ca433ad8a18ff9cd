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
          "id": "chatcmpl-524",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Shipping rates to Norway unavailable due to monthly quota exhaustion."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 156,
            "completion_tokens": 15,
            "total_tokens": 171
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '12982'
    status:
      code: 200
      message: OK
version: 1
