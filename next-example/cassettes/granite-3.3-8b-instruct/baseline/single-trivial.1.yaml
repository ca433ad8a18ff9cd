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
          "id": "chatcmpl-136",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Checked current Git branch."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 88,
            "completion_tokens": 6,
            "total_tokens": 94
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '24098'
    status:
      code: 200
      message: OK
version: 1
