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
            "content": "Intent (assistant's last message): Answering the question about the warranty.\n\nWhat it called, and what came back (do not restate these):\n- reply_to_ticket({\"ticket\":6402,\"text\":\"The warranty covers the battery for two years.\"}) → {\"state\":\"draft\",\"note\":\"A supervisor must approve it before it is sent\"}\n\nHeader:"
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
          "id": "chatcmpl-920",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Warranty Approval Needed for Battery Claim"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 237,
            "completion_tokens": 12,
            "total_tokens": 249
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '11132'
    status:
      code: 200
      message: OK
version: 1
