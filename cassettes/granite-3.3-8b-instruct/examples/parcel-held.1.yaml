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
            "content": "Intent (assistant's last message): Let me see where your parcel is.\n\nWhat it called, and what came back (do not restate these):\n- track_parcel({\"order\":\"A-3318\"}) → [{\"day\":\"4 May\",\"event\":\"Shipped from Leeds\"},{\"day\":\"6 May\",\"event\":\"Arrived in Oslo\"},{\"day\":\"7 May\",\"event\":\"Held at customs, duty unpaid\"}]\n\nHeader:"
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
          "id": "chatcmpl-437",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Parcel Held at Customs in Oslo Due to Unpaid Duty"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 244,
            "completion_tokens": 16,
            "total_tokens": 260
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '13191'
    status:
      code: 200
      message: OK
version: 1
