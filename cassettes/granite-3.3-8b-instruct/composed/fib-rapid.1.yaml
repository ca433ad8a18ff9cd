interactions:
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nUse 4 to 9 words. A headline has no quotation marks and no final period. Nine words is a hard limit, so drop detail until the headline fits. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Intent (assistant's last message): I'll try the new function on a few inputs, one at a time.\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"print(fib(10))\"}) → 55\n\nHeader:"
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
          "id": "chatcmpl-608",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"AI Verifies Fibonacci Sequence Calculation\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 257,
            "completion_tokens": 11,
            "total_tokens": 268
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '10188'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nUse 4 to 9 words. A headline has no quotation marks and no final period. Nine words is a hard limit, so drop detail until the headline fits. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- AI Verifies Fibonacci Sequence Calculation\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"print(fib(20))\"}) → 6765\n\nHeader:"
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
          "id": "chatcmpl-427",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "\"AI Confirms Fibonacci Number for 20th Term\""
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 256,
            "completion_tokens": 17,
            "total_tokens": 273
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '11429'
    status:
      code: 200
      message: OK
- request:
    body: |
      {
        "model": "granite-3.3-8b-instruct",
        "max_tokens": 256,
        "messages": [
          {
            "role": "system",
            "content": "You write a headline for one batch of an AI agent's tool calls.\nRead the output after each arrow, and report its most important fact in the output's own words.\nNever calculate a number, and never guess a cause.\nThe agent's intent is often wrong, so trust only the output.\nIf a call failed, was skipped or changed nothing, say so. The reader has already seen any previous headers listed, so never say one of them again, even in other words, and name what this batch adds to them.\nGood headlines:\nStale lock found in worker.py\nBackup failed on a full disk\nNo orders match that address\nUse 4 to 9 words. A headline has no quotation marks and no final period. Nine words is a hard limit, so drop detail until the headline fits. Answer with the headline alone."
          },
          {
            "role": "user",
            "content": "Previous headers in this run (most recent last):\n- AI Verifies Fibonacci Sequence Calculation\n- AI Confirms Fibonacci Number for 20th Term\n\nWhat it called, and what came back (do not restate these):\n- run_python({\"code\":\"print(fib(30))\"}) → 832040\n\nHeader:"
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
          "id": "chatcmpl-652",
          "object": "chat.completion",
          "model": "granite-3.3-8b-instruct",
          "choices": [
            {
              "message": {
                "role": "assistant",
                "content": "AI Calculates 30th Fibonacci Number as 832040"
              },
              "finish_reason": "stop"
            }
          ],
          "usage": {
            "prompt_tokens": 274,
            "completion_tokens": 19,
            "total_tokens": 293
          }
        }
    headers:
      content-type:
      - application/json
      x-latency-ms:
      - '10473'
    status:
      code: 200
      message: OK
version: 1
