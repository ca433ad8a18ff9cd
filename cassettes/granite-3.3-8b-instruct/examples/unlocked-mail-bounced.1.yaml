interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): I'll unlock the account and send a reset link.\n\nWhat it called, and what came back (do not restate these):\n- unlock_account({\"account\":1184}) → unlocked\n- send_reset_link({\"account\":1184}) → ERROR: 552 Mailbox full\n\nHeader:"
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
          "id": "chatcmpl-184",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Account Unlocked, Reset Link Failed Due to Full Mailbox"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 226,
            "completion_tokens": 13,
            "total_tokens": 239
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '12316'
    status:
      code: 200
      message: OK
version: 1
