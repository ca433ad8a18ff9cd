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
            "content": "Intent (assistant's last message): Bisecting to find where checkout broke.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"git bisect run npm test\"}) → 7c41e9a is the first bad commit\n    Round tax per line instead of per order\n src/tax.ts | 9 +++++----\n\nHeader:"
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
          "id": "chatcmpl-740",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "7c41e9a commit introduced a failure in 'npm test', affecting tax calculation in src/tax.ts."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 160,
            "completion_tokens": 28,
            "total_tokens": 188
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '14033'
    status:
      code: 200
      message: OK
version: 1
