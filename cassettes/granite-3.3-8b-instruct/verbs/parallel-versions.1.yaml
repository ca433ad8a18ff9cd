interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nUse 4 to 9 words. A headline has no quotation marks and no final period.\nRead the output after each arrow, and report its most important fact in the output's own words. Open with the verb that fits, such as Traced, Measured, Fixed, Wrote, Confirmed or Ruled out.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so.\nGood headlines:\nStale lock found in worker.py\nTwo late invoices found in March\nAnswer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): Checking which versions the three services run.\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"psql --version\"}) → psql (PostgreSQL) 16.4\n- run_shell({\"cmd\":\"redis-cli --version\"}) → redis-cli 7.2.5\n- run_shell({\"cmd\":\"nginx -v\"}) → nginx version: nginx/1.26.2\n\nHeader:"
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
          "id": "chatcmpl-597",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "Version Identified for Services: psql 16.4, Redis 7.2.5, Nginx 1.26.2"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 277,
            "completion_tokens": 31,
            "total_tokens": 308
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '20608'
    status:
      code: 200
      message: OK
version: 1
