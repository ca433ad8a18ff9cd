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
            "content": "Intent (assistant's last message): Which is the cheapest plan with single sign-on?\n\nWhat it called, and what came back (do not restate these):\n- fetch_page({\"url\":\"https://notes.example.com/pricing\"}) → Starter $8: sharing\nBusiness $19: sharing, single sign-on\nEnterprise $45: sharing, single sign-on, audit log\n\nHeader:"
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
          "id": "chatcmpl-823",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Cheapest Single Sign-On Plan Costs $8/Month"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 239,
            "completion_tokens": 15,
            "total_tokens": 254
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '14115'
    status:
      code: 200
      message: OK
version: 1
