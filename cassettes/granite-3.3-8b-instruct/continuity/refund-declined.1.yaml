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
            "content": "Intent (assistant's last message): I'll refund the headphones now.\n\nWhat it called, and what came back (do not restate these):\n- request_refund({\"order\":\"A-2207\"}) → {\"decision\":\"declined\",\"reason\":\"The 30-day return window has closed\"}\n\nHeader:"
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
          "id": "chatcmpl-892",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Refund for headphones declined due to expired return window."
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 244,
            "completion_tokens": 13,
            "total_tokens": 257
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '9798'
    status:
      code: 200
      message: OK
version: 1
