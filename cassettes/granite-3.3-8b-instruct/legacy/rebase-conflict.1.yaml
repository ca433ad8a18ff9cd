interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nAnswer with the headline alone."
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
          "id": "chatcmpl-470",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Merge Conflict Detected in src/router.ts During Rebase Attempt\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 223,
            "completion_tokens": 17,
            "total_tokens": 240
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '12318'
    status:
      code: 200
      message: OK
version: 1
