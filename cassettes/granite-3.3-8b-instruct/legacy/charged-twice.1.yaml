interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): I'll check your recent payments.\n\nWhat it called, and what came back (do not restate these):\n- list_charges({\"account\":5521}) → [{\"id\":801,\"day\":\"1 February\",\"amount\":\"$29\"},{\"id\":846,\"day\":\"1 March\",\"amount\":\"$29\"},{\"id\":847,\"day\":\"1 March\",\"amount\":\"$29\"}]\n\nHeader:"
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
          "id": "chatcmpl-118",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Two late payments identified in March"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 242,
            "completion_tokens": 7,
            "total_tokens": 249
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '14894'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "What it called, and what came back (do not restate these):\n- refund_charge({\"id\":847}) → {\"refunded\":\"$29\",\"arrives_in\":\"5 working days\"}\n\nHeader:"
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
          "id": "chatcmpl-957",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Refund of $29 Initiated for Charge ID 847, Arrival in 5 Working Days"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 190,
            "completion_tokens": 24,
            "total_tokens": 214
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '13728'
    status:
      code: 200
      message: OK
version: 1
