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
            "content": "\nrun_shell {\"cmd\":\"d-1\"}: d-1 done\n"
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
              "text": "Saw Inletemberbirch larchottercedar emberambercedar"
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
      - '9'
    status:
      code: 200
      message: OK
version: 1
