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
            "content": "Intent (assistant's last message): Let me see which branch is checked out.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"git branch --show-current\"}) → main\n\nHeader:"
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
          "id": "chatcmpl-253",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "The current branch is 'main'."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 127,
            "completion_tokens": 8,
            "total_tokens": 135
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '6617'
    status:
      code: 200
      message: OK
version: 1
