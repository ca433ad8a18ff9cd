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
            "content": "Intent (assistant's last message): I'll refund the headphones now.\n\nWhat it called, and what came back (do not restate these):\n- request_refund({\"order\":\"A-2207\"}) → {\"decision\":\"declined\",\"reason\":\"The 30-day return window has closed\"}\n\nHeader:"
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
          "id": "chatcmpl-682",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Refund for headphones declined due to expired return window."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 144,
            "completion_tokens": 13,
            "total_tokens": 157
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '9593'
    status:
      code: 200
      message: OK
version: 1
