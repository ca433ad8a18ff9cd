interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words. Open with the verb that fits, such as Traced, Measured, Fixed, Wrote, Confirmed or Ruled out.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "What it called, and what came back (do not restate these):\n- list_directory({\"path\":\"db/migrations\"}) → [\"001_accounts.sql\",\"002_orders.sql\",\"003_order_index.sql\"]\n\nHeader:"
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
          "id": "chatcmpl-539",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Directory Listed in db/migrations Path"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 228,
            "completion_tokens": 9,
            "total_tokens": 237
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '7941'
    status:
      code: 200
      message: OK
version: 1
