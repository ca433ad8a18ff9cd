interactions:
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "Say in a few words what the agent accomplished with these tool calls. Phrase it like a commit subject, starting with a verb in the past tense. Reply with the label only."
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
          "id": "chatcmpl-254",
          "object": "chat.completion",
          "model": "smollm2-1.7b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Branching the branch up to date."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 141,
            "completion_tokens": 10,
            "total_tokens": 151
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '1602'
    status:
      code: 200
      message: OK
version: 1
