interactions:
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "Say what the AI agent's tool calls found or changed, in one plain English phrase of 5 to 8 separate words.\n\nStart with the past-tense verb that is true: Found, Read, Updated, Created, Copied, Removed, Sent or Calculated. Go on with the thing concerned and one specific detail from the calls, such as its file, place or value. Looking something up changes nothing, so use Found or Read for it. An empty list means none were found.\n\nOne exception: when the output itself starts with an error, the action did not happen, so write Failed to and the action.\n\nTake the facts from the calls, not from the intent. Leave out tool names, IDs, dates and code. Don't repeat a previous header.\n\nReply with only the phrase: one line of 5 to 8 words with spaces between them, no second clause, no quotes, no Markdown, no period at the end",
        "messages": [
          {
            "role": "user",
            "content": "Intent (assistant's last message): I'll leave a marker so the nightly job skips this folder.\n\nWhat it called, and what came back (do not restate these):\n- write_file({\"path\":\"exports/.skip\",\"content\":\"paused for audit\"}) → Wrote 16 bytes to exports/.skip\n\nHeader:"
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
          "id": "msg_d2996ac63614258db0b30c0a",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Failed to add export skips to exports."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 300,
            "output_tokens": 10
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '1662'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "Say what the AI agent's tool calls found or changed, in one plain English phrase of 5 to 8 separate words.\n\nStart with the past-tense verb that is true: Found, Read, Updated, Created, Copied, Removed, Sent or Calculated. Go on with the thing concerned and one specific detail from the calls, such as its file, place or value. Looking something up changes nothing, so use Found or Read for it. An empty list means none were found.\n\nOne exception: when the output itself starts with an error, the action did not happen, so write Failed to and the action.\n\nTake the facts from the calls, not from the intent. Leave out tool names, IDs, dates and code. Don't repeat a previous header.\n\nReply with only the phrase: one line of 5 to 8 words with spaces between them, no second clause, no quotes, no Markdown, no period at the end",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- Failed to add export skips to exports.\n\nIntent (assistant's last message): Making sure the marker is in place.\n\nWhat it called, and what came back (do not restate these):\n- read_file({\"path\":\"exports/.skip\"}) → paused for audit\n\nHeader:"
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
          "id": "msg_e450f3878a1bfb362f6b641e",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Failed to add export skips to exports."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 303,
            "output_tokens": 10
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '1717'
    status:
      code: 200
      message: OK
version: 1
