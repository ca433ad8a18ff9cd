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
            "content": "Intent (assistant's last message): When did the Marlow Street bridge open?\n\nWhat it called, and what came back (do not restate these):\n- fetch_page({\"url\":\"https://archive.example.org/bridges\"}) → The bridge opened in 1887.\n- fetch_page({\"url\":\"https://museum.example.org/river\"}) → It was opened to traffic in 1891.\n\nHeader:"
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
          "id": "chatcmpl-505",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Marlow Street Bridge opened in 1887, opened to traffic in 1891."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 173,
            "completion_tokens": 23,
            "total_tokens": 196
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15130'
    status:
      code: 200
      message: OK
version: 1
