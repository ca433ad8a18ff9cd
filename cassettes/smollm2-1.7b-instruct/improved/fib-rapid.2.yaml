interactions:
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You write a short caption for one batch of an AI agent's tool calls, for a person following the chat.\n\nRead the outputs, then say in your own plain words what the calls found or changed.\n- Use only facts shown in these calls and their outputs. If unsure, say less.\n- The agent's intent is only a plan. Never report it as a result.\n- If a call only read, searched or computed, tell what it showed. It changed and fixed nothing.\n- If a call changed something, tell what changed.\n- If a call is marked as failed or returned an error, start with Failed and give the reason briefly.\n- Otherwise the call worked, even when its output is empty.\n- If previous headers are listed, say only what is new.\n\nNever copy a call, code, JSON or a sentence from the input. Leave out tool names, long IDs and the number of calls.\n\nWrite one line of 4 to 9 words, ideally 6, like a commit subject: a past-tense verb first, then the specific thing and one key detail. No quotation marks, backticks or Markdown. Answer with the caption alone and stop right after its last word, with no period",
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
          "id": "msg_250288c6f9a0fa3bab8f4fa8",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "run_python(input=json payload={\"code\": \"print(fib(10))\"})"
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 348,
            "output_tokens": 22
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '2815'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You write a short caption for one batch of an AI agent's tool calls, for a person following the chat.\n\nRead the outputs, then say in your own plain words what the calls found or changed.\n- Use only facts shown in these calls and their outputs. If unsure, say less.\n- The agent's intent is only a plan. Never report it as a result.\n- If a call only read, searched or computed, tell what it showed. It changed and fixed nothing.\n- If a call changed something, tell what changed.\n- If a call is marked as failed or returned an error, start with Failed and give the reason briefly.\n- Otherwise the call worked, even when its output is empty.\n- If previous headers are listed, say only what is new.\n\nNever copy a call, code, JSON or a sentence from the input. Leave out tool names, long IDs and the number of calls.\n\nWrite one line of 4 to 9 words, ideally 6, like a commit subject: a past-tense verb first, then the specific thing and one key detail. No quotation marks, backticks or Markdown. Answer with the caption alone and stop right after its last word, with no period",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- run_python(input=json payload={\"code\": \"print(fib(10))\"})\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"print(fib(20))\"}) → 6765\n\nHeader:"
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
          "id": "msg_c52096c78f34bdff528f9725",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "run_python() changed the input payload from {\"code\": \"print(fib(10))\"} to {\"code\": \"print(fib(20))\"}, returning 6765."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 356,
            "output_tokens": 42
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '4091'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "smollm2-1.7b-instruct",
        "max_tokens": 256,
        "system": "You write a short caption for one batch of an AI agent's tool calls, for a person following the chat.\n\nRead the outputs, then say in your own plain words what the calls found or changed.\n- Use only facts shown in these calls and their outputs. If unsure, say less.\n- The agent's intent is only a plan. Never report it as a result.\n- If a call only read, searched or computed, tell what it showed. It changed and fixed nothing.\n- If a call changed something, tell what changed.\n- If a call is marked as failed or returned an error, start with Failed and give the reason briefly.\n- Otherwise the call worked, even when its output is empty.\n- If previous headers are listed, say only what is new.\n\nNever copy a call, code, JSON or a sentence from the input. Leave out tool names, long IDs and the number of calls.\n\nWrite one line of 4 to 9 words, ideally 6, like a commit subject: a past-tense verb first, then the specific thing and one key detail. No quotation marks, backticks or Markdown. Answer with the caption alone and stop right after its last word, with no period",
        "messages": [
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- run_python(input=json payload={\"code\": \"print(fib(10))\"})\n- run_python() changed the input payload from {\"code\": \"print(fib(10))\"} to {\"code\": \"print(fib(20))\"}, returning 6765.\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"print(fib(30))\"}) → 832040\n\nHeader:"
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
          "id": "msg_ff43417e4d974ec47d9410ef",
          "type": "message",
          "role": "assistant",
          "model": "smollm2-1.7b-instruct",
          "content": [
            {
              "type": "text",
              "text": "run_python changed the input payload from {\"code\": \"print(fib(10))\"} to {\"code\": \"print(fib(30))\"}, returning 832040."
            }
          ],
          "stop_reason": "end_turn",
          "usage": {
            "input_tokens": 405,
            "output_tokens": 43
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '4365'
    status:
      code: 200
      message: OK
version: 1
