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
            "content": "What it called, and what came back (do not restate these):\n- change_delivery({\"order\":\"A-4051\",\"to\":\"Station Road locker\"}) → {\"changed\":true,\"was_due\":\"Tuesday\",\"now_due\":\"Thursday\"}\n\nHeader:"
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
          "id": "chatcmpl-426",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Delivery Change: Order A-4051's Due Day Altered from Tuesday to Thursday"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 205,
            "completion_tokens": 22,
            "total_tokens": 227
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '11886'
    status:
      code: 200
      message: OK
version: 1
