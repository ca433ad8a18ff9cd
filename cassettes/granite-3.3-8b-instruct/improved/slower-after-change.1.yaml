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
            "content": "Intent (assistant's last message): The new cache should speed up rendering. Measuring.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"./bench render --compare main\"}) → main        120 ms\nwith-cache  185 ms\n\nHeader:"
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
          "id": "chatcmpl-435",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Cache implementation increased rendering time by 53%. Further optimization needed."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 144,
            "completion_tokens": 15,
            "total_tokens": 159
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '10609'
    status:
      code: 200
      message: OK
version: 1
