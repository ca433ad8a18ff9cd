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
          "id": "chatcmpl-38",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "The cheapest plan with Single Sign-On is Business at $19."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 166,
            "completion_tokens": 18,
            "total_tokens": 184
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '14200'
    status:
      code: 200
      message: OK
version: 1
