interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. Previous headers are old news: leave their facts out.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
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
          "id": "chatcmpl-712",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"First Bad Commit Identified in git bisect run\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 243,
            "completion_tokens": 13,
            "total_tokens": 256
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '11428'
    status:
      code: 200
      message: OK
version: 1
