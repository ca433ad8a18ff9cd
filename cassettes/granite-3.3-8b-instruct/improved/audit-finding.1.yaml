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
            "content": "What it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"npm audit\"}) → tinyglob   low       slow pattern matching\nzip-reader critical  path traversal, fixed in 4.2.1\ncolorfmt   low       slow pattern matching\n\nHeader:"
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
          "id": "chatcmpl-794",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Tool call 'run_shell' with command 'npm audit' detected vulnerabilities: 'tinyglob' (low severity), 'zip-reader' (critical, path traversal issue, fixed in version 4.2.1), and 'colorfmt' (low severity)."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 138,
            "completion_tokens": 57,
            "total_tokens": 195
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '17934'
    status:
      code: 200
      message: OK
version: 1
