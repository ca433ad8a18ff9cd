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
            "content": "Intent (assistant's last message): Answering the question about the warranty.\n\nWhat it called, and what came back (do not restate these):\n- reply_to_ticket({\"ticket\":6402,\"text\":\"The warranty covers the battery for two years.\"}) → {\"state\":\"draft\",\"note\":\"A supervisor must approve it before it is sent\"}\n\nHeader:"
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
          "id": "chatcmpl-343",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Warranty covers battery for 2 years, awaiting supervisor approval."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 154,
            "completion_tokens": 16,
            "total_tokens": 170
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '10966'
    status:
      code: 200
      message: OK
version: 1
