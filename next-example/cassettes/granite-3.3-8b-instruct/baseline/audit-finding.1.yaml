interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Write a short label that says what the agent did in these tool calls. Reply with the label only."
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
          "id": "chatcmpl-564",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Agent identified vulnerabilities in npm packages using 'npm audit' command."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 99,
            "completion_tokens": 15,
            "total_tokens": 114
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '10010'
    status:
      code: 200
      message: OK
version: 1
