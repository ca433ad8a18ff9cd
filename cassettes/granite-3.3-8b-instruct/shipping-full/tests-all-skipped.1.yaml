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
            "content": "Intent (assistant's last message): Confirming the migration with the integration tests.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"pytest -q tests/integration\"}) → SKIPPED [18] DATABASE_URL is not set\n18 skipped in 0.12s\n\nHeader:"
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
                "content": "\"Integration Tests Skipped, DATABASE_URL Not Set\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 232,
            "completion_tokens": 13,
            "total_tokens": 245
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '11516'
    status:
      code: 200
      message: OK
version: 1
