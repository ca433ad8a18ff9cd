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
            "content": "Intent (assistant's last message): Cancelling your subscription.\n\nWhat it called, and what came back (do not restate these):\n- cancel_subscription({\"account\":7730}) → {\"plan\":\"Team\",\"active\":true,\"ends_on\":\"30 June\",\"renews\":false}\n\nHeader:"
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
          "id": "chatcmpl-762",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Subscription Cancellation Confirmed for Account 7730, Team Plan Active Until 30 June, Renewal Deactivated"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 243,
            "completion_tokens": 29,
            "total_tokens": 272
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '12512'
    status:
      code: 200
      message: OK
version: 1
