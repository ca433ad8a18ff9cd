interactions:
- request:
    body: |
      {
        "model": "fake-labeller",
        "max_tokens": 256,
        "system": "Caption the batch. Be brief.",
        "messages": [
          {
            "role": "user",
            "content": "What it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"a-1\"}) → a-1 done\n\nHeader:"
          }
        ]
      }
    headers:
      content-type:
      - application/json
    method: POST
    uri: https://api.anthropic.com/v1/messages
  response:
    body:
      string: |
        {
          "id": "msg_fake",
          "type": "message",
          "role": "assistant",
          "model": "fake",
          "content": [
            {
              "type": "text",
              "text": "Found Deltafjordbirch groveemberinlet birchnorthheron"
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 1000,
            "output_tokens": 200
          }
        }
    headers:
      content-type:
      - application/json
      x-cost-usd:
      - '0.002'
      x-latency-ms:
      - '18'
    status:
      code: 200
      message: OK
version: 1
