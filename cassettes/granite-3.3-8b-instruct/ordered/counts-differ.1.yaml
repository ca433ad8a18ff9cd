interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nUse 4 to 9 words. A headline has no quotation marks and no final period. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): Verifying that every order reached the warehouse.\n\nWhat it called, and what came back (do not restate these):\n- count_rows({\"database\":\"shop\",\"table\":\"orders\"}) → 9120\n- count_rows({\"database\":\"warehouse\",\"table\":\"orders\"}) → 9087\n\nHeader:"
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
          "id": "chatcmpl-389",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Discrepancy in Order Count: Warehouse vs Shop"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 217,
            "completion_tokens": 13,
            "total_tokens": 230
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '13863'
    status:
      code: 200
      message: OK
version: 1
