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
            "content": "Intent (assistant's last message): Bringing the branch up to date.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"git fetch origin\"}) → \n- run_shell({\"cmd\":\"git rebase origin/main\"}) → ERROR: CONFLICT (content): Merge conflict in src/router.ts\n\nHeader:"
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
          "id": "chatcmpl-713",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Attempted to update branch with main, but encountered merge conflict in src/router.ts.\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 116,
            "completion_tokens": 21,
            "total_tokens": 137
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '13324'
    status:
      code: 200
      message: OK
version: 1
