interactions:
- request:
    body: |
      {
        "model": "fake-labeller",
        "max_tokens": 256,
        "system": "Caption the batch. Say only what the output shows.",
        "messages": [
          {
            "role": "user",
            "content": "What it called, and what came back (do not restate these):\n- sh(track 8-2) → parcel 8-2 is for person1@example.com\n\nHeader:"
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
              "text": "Found Fjordemberinlet pearlgrovebirch northamberheron"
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
      x-latency-ms:
      - '10'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "fake-labeller",
        "max_tokens": 256,
        "system": "Caption the batch. Say only what the output shows.",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Found Fjordemberinlet pearlgrovebirch northamberheron\n\nWhat it called, and what came back (do not restate these):\n- sh(track 8-3) → parcel 8-3 is for person1@example.com\n\nHeader:"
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
              "text": "Found Maplebirchember ambernorthpearl groveembernorth"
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
      x-latency-ms:
      - '16'
    status:
      code: 200
      message: OK
version: 1
