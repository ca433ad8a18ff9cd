interactions:
- request:
    body: |
      {
        "model": "fake-labeller",
        "max_tokens": 256,
        "system": "Caption the batch. Name the outcome.",
        "messages": [
          {
            "role": "user",
            "content": "\nrun_shell {\"cmd\":\"long-1\"}: long-1 done\n"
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
              "text": "Saw Cedarcedarbirch fjordherongrove ambercedarbirch"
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
      - '20'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "fake-labeller",
        "max_tokens": 256,
        "system": "Caption the batch. Name the outcome.",
        "messages": [
          {
            "role": "user",
            "content": "Saw Cedarcedarbirch fjordherongrove ambercedarbirch\nrun_shell {\"cmd\":\"long-2\"}: long-2 done\n"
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
              "text": "Saw Fjordheronbirch fjordinletlarch otterpearlmaple"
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
      - '11'
    status:
      code: 200
      message: OK
version: 1
