interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nUse 4 to 9 words. A headline has no quotation marks and no final period. Nine words is a hard limit, so drop detail until the headline fits. Answer with the headline alone."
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
          "id": "chatcmpl-270",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Current Git Branch Identified: Main\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 247,
            "completion_tokens": 10,
            "total_tokens": 257
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '7780'
    status:
      code: 200
      message: OK
version: 1
