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
            "content": "Intent (assistant's last message): I'll look up the shipping rates to Norway.\n\nWhat it called, and what came back (do not restate these):\n- http_request({\"url\":\"https://rates.example.com/v2/quote?to=NO\"}) → {\"error\":{\"code\":\"quota_exhausted\",\"message\":\"Monthly allowance used up\"}}\n\nHeader:"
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
          "id": "chatcmpl-317",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Shipping Quote Exhausted for Norway"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 224,
            "completion_tokens": 8,
            "total_tokens": 232
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '9108'
    status:
      code: 200
      message: OK
version: 1
