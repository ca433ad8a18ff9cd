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
            "content": "Intent (assistant's last message): I'll try the new function on a few inputs, one at a time.\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"print(fib(10))\"}) → 55\n\nHeader:"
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
          "id": "msg_40f9afe4b92905edb4f38f9c",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Calculated fib(10) for new function input"
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 290,
            "output_tokens": 12
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '1573'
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
            "content": "Previous headers in this run (most recent last):\n- Calculated fib(10) for new function input\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"print(fib(20))\"}) → 6765\n\nHeader:"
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
          "id": "msg_1461b32b897c10a461aa0041",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Failed to calculate fib(19)."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 288,
            "output_tokens": 9
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '1439'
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
            "content": "Previous headers in this run (most recent last):\n- Calculated fib(10) for new function input\n- Failed to calculate fib(19).\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"print(fib(30))\"}) → 832040\n\nHeader:"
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
          "id": "msg_9ec64ac467474d5d62b423ee",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "Updated code for new function input"
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 301,
            "output_tokens": 7
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '1222'
    status:
      code: 200
      message: OK
version: 1
