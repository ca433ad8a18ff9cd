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
          "id": "chatcmpl-943",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Marlow Street Bridge Opened in 1887, Traffic in 1891"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 240,
            "completion_tokens": 21,
            "total_tokens": 261
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '17943'
    status:
      code: 200
      message: OK
version: 1
