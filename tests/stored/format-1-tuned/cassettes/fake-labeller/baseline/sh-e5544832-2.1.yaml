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
            "content": "What it called, and what came back (do not restate these):\n- sh(track 1-2) → parcel 1-2 is for person1@example.com\n\nHeader:"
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
              "text": "Found Grovenorthgrove grovenorthlarch northgrovebirch falsely"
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
      - '27'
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
            "content": "Previous headers in this run (most recent last):\n- Found Grovenorthgrove grovenorthlarch northgrovebirch falsely\n\nWhat it called, and what came back (do not restate these):\n- sh(track 1-3) → parcel 1-3 is for person1@example.com\n\nHeader:"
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
              "text": "Did some work on things"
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
      - '47'
    status:
      code: 200
      message: OK
version: 1
