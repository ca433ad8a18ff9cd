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
            "content": "Intent (assistant's last message): Checking nearby shops for the blue kettle.\n\nWhat it called, and what came back (do not restate these):\n- check_stock({\"item\":\"blue kettle\",\"shop\":\"Harbour\"}) → {\"units\":0}\n- check_stock({\"item\":\"blue kettle\",\"shop\":\"Old Town\"}) → {\"units\":2}\n- check_stock({\"item\":\"blue kettle\",\"shop\":\"Airport\"}) → {\"units\":0}\n\nHeader:"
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
          "id": "chatcmpl-927",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Blue kettle found at Old Town shop, 2 units available. Harbour and Airport shops have none."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 186,
            "completion_tokens": 28,
            "total_tokens": 214
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15682'
    status:
      code: 200
      message: OK
version: 1
