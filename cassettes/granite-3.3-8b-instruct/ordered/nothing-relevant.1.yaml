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
            "content": "Intent (assistant's last message): Looking for our policy on working from abroad.\n\nWhat it called, and what came back (do not restate these):\n- search_wiki({\"query\":\"working abroad policy\"}) → [{\"title\":\"Office parking policy\",\"score\":0.21},{\"title\":\"Broadband expenses\",\"score\":0.18}]\n\nHeader:"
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
          "id": "chatcmpl-997",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"No specific 'Working from Abroad' Policy Found in Wiki\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 221,
            "completion_tokens": 15,
            "total_tokens": 236
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '15447'
    status:
      code: 200
      message: OK
version: 1
