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
            "content": "Intent (assistant's last message): Counting active users for each country.\n\nWhat it called, and what came back (do not restate these):\n- query_database({\"sql\":\"SELECT country, count(DISTINCT user_id) FROM events GROUP BY 1\"}) → ERROR: canceling statement due to statement timeout (30 s)\n\nHeader:"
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
          "id": "chatcmpl-201",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"Database Query Times Out When Counting Active Users by Country\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 223,
            "completion_tokens": 14,
            "total_tokens": 237
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '10613'
    status:
      code: 200
      message: OK
version: 1
