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
            "content": "What it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"long-1\"}) → long-1 done\n\nHeader:"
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
              "text": "Found Cedarcedarbirch fjordherongrove ambercedarbirch"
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
      - '13'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "fake-labeller",
        "max_tokens": 256,
        "system": "Caption the batch. Be brief.",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Found Cedarcedarbirch fjordherongrove ambercedarbirch\n\nWhat it called, and what came back (do not restate these):\n- run_shell({\"cmd\":\"long-2\"}) → long-2 done\n\nHeader:"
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
              "text": "Found Fjordheronbirch fjordinletlarch otterpearlmaple"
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
      - '7'
    status:
      code: 200
      message: OK
version: 1
