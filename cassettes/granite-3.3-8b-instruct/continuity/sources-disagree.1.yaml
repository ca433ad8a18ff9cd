interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): When did the Marlow Street bridge open?\n\nWhat it called, and what came back (do not restate these):\n- fetch_page({\"url\":\"https://archive.example.org/bridges\"}) → The bridge opened in 1887.\n- fetch_page({\"url\":\"https://museum.example.org/river\"}) → It was opened to traffic in 1891.\n\nHeader:"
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
          "id": "chatcmpl-721",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Marlow Street Bridge Opening Years Discrepancy Identified"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 273,
            "completion_tokens": 15,
            "total_tokens": 288
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '13432'
    status:
      code: 200
      message: OK
version: 1
